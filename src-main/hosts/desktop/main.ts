import { mkdirSync } from 'node:fs';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { Api } from '../../api/api.ts';
import type { MenuSection } from '../../api/types.ts';
import { say, setLanguage } from '../../i18n/say.ts';
import type { Language } from '../../i18n/translator.ts';
import { toFailure } from '../../util/errors.ts';
import { userPath } from '../../util/paths.ts';
import { WINDOW_SHOWN } from '../electron-process.ts';
import { stopSignal } from '../stop.ts';
import { findCorpusArgument } from './arguments.ts';
import { pickPaths } from './dialogs.ts';
import { fetchWithChromium } from './downloads.ts';
import { answerRequests, notify } from './ipc.ts';
import { buildMenuTemplate } from './menu.ts';
import { acceptsNoSandbox } from './questions.ts';
import { harden, isSandboxed, ORIGIN, servePage } from './security.ts';
import { createWindow } from './window.ts';

/** A second launch hands this to the first, whose copy of the other's `argv` Chromium has reordered. */
interface SecondInstanceData {
  corpus: string | undefined;
}

let window: BrowserWindow | undefined;
let waitingCorpus: string | undefined;
/** Unknown until the settings have been read. */
let language: Language | undefined;

// Awaiting here would deadlock: `ready` waits for this module to finish.
launch().catch(failToStart);

/** Everything before the first `await` must happen before Electron's `ready`. */
async function launch(): Promise<void> {
  waitingCorpus = findCorpusArgument(process.argv, app.getAppPath());
  // The lock lives in this folder, so each MAGIAH_HOME has its own instance.
  const profile = userPath('data', 'electron');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock({ corpus: waitingCorpus } satisfies SecondInstanceData)) {
    console.log(WINDOW_SHOWN);
    app.quit();
    return;
  }

  harden();
  app.on('second-instance', (_event, _argv, _folder, data) =>
    bringForward((data as SecondInstanceData).corpus),
  );
  // macOS may send this before `ready`.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    bringForward(path);
  });
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  await start();
}

/** Whoever started the app by its icon has no terminal to read. */
async function failToStart(error: unknown): Promise<void> {
  // Quitting while the page loads fails its load too.
  if (window?.isDestroyed()) return;
  console.error(toFailure(error).message);
  // Before `ready`, Linux shows no box and the system's language is unknown.
  await app.whenReady();
  setLanguage(language ?? findSystemLanguage());
  dialog.showErrorBox(say`Magiah could not start.`, toFailure(error).message);
  app.exit(1);
}

async function start(): Promise<void> {
  const api = new Api('window', fetchWithChromium);
  await adoptUsersLanguage(api);
  if (!isSandboxed() && !(await acceptsNoSandbox())) {
    app.quit();
    return;
  }
  // Linux has no defaults for these.
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  servePage();
  window = createWindow();
  connect(window, api);
  closeBeforeExit(window, api);
  await window.loadURL(`${ORIGIN}/`);
  window.show();
  console.log(WINDOW_SHOWN);
}

/** Sets the language of dialogs and menus until the window names its own. */
async function adoptUsersLanguage(api: Api): Promise<void> {
  const { preferences } = await api.call('app.state', {});
  language = preferences.language === 'system' ? findSystemLanguage() : preferences.language;
  setLanguage(language);
}

function findSystemLanguage(): Language {
  return app.getLocale().startsWith('he') ? 'he' : 'en';
}

function connect(window: BrowserWindow, api: Api): void {
  const { webContents } = window;
  let shownSections: MenuSection[] = [];
  const setMenu = (sections: MenuSection[]) => {
    shownSections = sections;
    const template = buildMenuTemplate(sections, process.platform, (command) =>
      notify(webContents, 'command', command),
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  setMenu([]);
  answerRequests(webContents, {
    async call(name, input) {
      const reply = await api.answer(name, input);
      // The window may have sent its own items before it named their language.
      if (name === 'app.speak') setMenu(shownSections);
      return reply;
    },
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
