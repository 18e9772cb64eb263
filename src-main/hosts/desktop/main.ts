import { mkdirSync } from 'node:fs';
import { app, Menu, type BrowserWindow } from 'electron';
import { Api } from '../../api/api.ts';
import type { MenuSection } from '../../api/types.ts';
import { userPath } from '../../paths.ts';
import { WINDOW_SHOWN } from '../electron-process.ts';
import { stopSignal } from '../stop.ts';
import { corpusAmong } from './arguments.ts';
import { pickPaths } from './dialogs.ts';
import { answerRequests, notify } from './ipc.ts';
import { menuTemplate } from './menu.ts';
import { harden, ORIGIN, servePage } from './security.ts';
import { createWindow } from './window.ts';

/** A second launch hands this to the first, whose copy of the other's `argv` Chromium has reordered. */
interface Handover {
  corpus: string | undefined;
}

let window: BrowserWindow | undefined;
let waitingCorpus = corpusAmong(process.argv, app.getAppPath());

// The lock lives in this folder, so each MAGIAH_HOME has its own instance.
const profile = userPath('data', 'electron');
mkdirSync(profile, { recursive: true });
app.setPath('userData', profile);

if (app.requestSingleInstanceLock({ corpus: waitingCorpus } satisfies Handover)) {
  harden();
  app.on('second-instance', (_event, _argv, _folder, handover) =>
    bringForward((handover as Handover).corpus),
  );
  // macOS may send this before `ready`.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    bringForward(path);
  });
  app.on('window-all-closed', () => app.quit());
  // Awaiting here would deadlock: `ready` waits for this module to finish.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      console.error(String(error));
      app.exit(1);
    });
} else {
  console.log(WINDOW_SHOWN);
  app.quit();
}

async function start(): Promise<void> {
  servePage();
  const api = new Api('window');
  window = createWindow();
  connect(window, api);
  closeBeforeExit(window, api);
  await window.loadURL(`${ORIGIN}/`);
  window.show();
  console.log(WINDOW_SHOWN);
}

function connect(window: BrowserWindow, api: Api): void {
  const { webContents } = window;
  const setMenu = (sections: MenuSection[]) => {
    const template = menuTemplate(sections, process.platform, (command) =>
      notify(webContents, 'command', command),
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  setMenu([]);
  answerRequests(webContents, {
    call: (name, input) => api.answer(name, input),
    pickPaths: (request) => pickPaths(window, request),
    setMenu,
    takeFile() {
      const path = waitingCorpus;
      waitingCorpus = undefined;
      return path;
    },
  });
}

function closeBeforeExit(window: BrowserWindow, api: Api): void {
  app.on('will-quit', (event) => {
    event.preventDefault();
    void api.close().finally(() => app.exit());
  });
  // Windows sends no `will-quit` when the user logs out.
  window.on('session-end', () => void api.close());
  stopSignal().addEventListener('abort', () => app.quit());
}

function bringForward(corpus: string | undefined): void {
  waitingCorpus = corpus ?? waitingCorpus;
  if (!window || window.isDestroyed()) return;
  notify(window.webContents, 'fileWaiting');
  if (window.isMinimized()) window.restore();
  window.focus();
}
