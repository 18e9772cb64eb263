import { join } from 'node:path';
import { BrowserWindow, dialog } from 'electron';

/** Hidden until its page has loaded, so that it never flashes white. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 840,
    minWidth: 800,
    minHeight: 560,
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      webSecurity: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Electron obeys `beforeunload` without a word to the user.
  window.webContents.on('will-prevent-unload', () => void offerToCloseUnsaved(window));
  return window;
}

/** Not the synchronous dialog, which would hold up the very writes that it warns of. */
async function offerToCloseUnsaved(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your last decisions are not saved yet.',
    buttons: ['Stay', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
  });
  if (response === 1) window.destroy();
}
