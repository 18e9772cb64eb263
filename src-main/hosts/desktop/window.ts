import { BrowserWindow } from 'electron';
import { bundledPath } from '../../util/paths.ts';
import { wantsToCloseUnsaved, wantsToEndHang, wantsToQuitAfterCrash } from './questions.ts';

/** Hidden until its page has loaded, so that it never flashes white. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 840,
    minWidth: 800,
    minHeight: 560,
    show: false,
    webPreferences: {
      preload: bundledPath('dist-main/hosts/desktop/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      webSecurity: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Electron obeys `beforeunload` without a word to the user.
  window.webContents.on('will-prevent-unload', () => {
    void wantsToCloseUnsaved(window).then((closes) => closes && window.destroy());
  });
  recoverFromFaults(window);
  return window;
}

/** The corpus and its jobs live in this process, so a reloaded page goes on where the last one stopped. */
function recoverFromFaults(window: BrowserWindow): void {
  const { webContents } = window;
  let hang: AbortController | undefined;
  let isOurCrash = false;

  async function offerToEndHang(): Promise<void> {
    hang = new AbortController();
    const ends = await wantsToEndHang(window, hang.signal);
    hang = undefined;
    if (!ends) return;
    isOurCrash = true;
    webContents.forcefullyCrashRenderer();
    webContents.reload();
  }

  async function offerToReopen(reason: string): Promise<void> {
    if (await wantsToQuitAfterCrash(window, reason)) window.destroy();
    else webContents.reload();
  }

  webContents.on('unresponsive', () => {
    if (!hang) void offerToEndHang();
  });
  webContents.on('responsive', () => hang?.abort());
  webContents.on('did-finish-load', () => (isOurCrash = false));
  webContents.on('render-process-gone', (_event, { reason }) => {
    hang?.abort();
    if (!isOurCrash && reason !== 'clean-exit') void offerToReopen(reason);
    isOurCrash = false;
  });
}
