// What the main process must ask by itself, since the page cannot.
import { dialog, type BrowserWindow, type MessageBoxOptions } from 'electron';
import { say } from '../../i18n/say.ts';

/** The first button is the harmless one, which Enter and Escape both press. */
function warning(message: string, detail: string, buttons: [string, string]): MessageBoxOptions {
  return { type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0, noLink: true };
}

/** Not the synchronous dialog, which would hold up the very writes that it warns of. */
export async function wantsToCloseUnsaved(window: BrowserWindow): Promise<boolean> {
  const question = warning(
    say`Your last decisions are not saved yet.`,
    say`Wait until the status bar says that they are saved.`,
    [say`Stay`, say`Close anyway`],
  );
  return (await dialog.showMessageBox(window, question)).response === 1;
}

export async function wantsToQuitAfterCrash(window: BrowserWindow, reason: string): Promise<boolean> {
  const question = warning(
    say`The window stopped unexpectedly (${reason}).`,
    say`Every decision that was shown as saved is safe.`,
    [say`Reopen the window`, say`Quit`],
  );
  return (await dialog.showMessageBox(window, question)).response === 1;
}

/** `signal` takes the question back. */
export async function wantsToEndHang(window: BrowserWindow, signal: AbortSignal): Promise<boolean> {
  const question = warning(
    say`The window is not responding.`,
    say`Every decision that was shown as saved is safe.`,
    [say`Wait`, say`Reopen the window`],
  );
  return (await dialog.showMessageBox(window, { ...question, signal })).response === 1;
}

export async function acceptsNoSandbox(): Promise<boolean> {
  const question = warning(
    say`Magiah was started without Chromium's sandbox.`,
    say`An AppImage does that where the system forbids user namespaces, as Ubuntu does. The window shows only Magiah's own page, but a flaw in Chromium could then reach your files.`,
    [say`Quit`, say`Open without the sandbox`],
  );
  return (await dialog.showMessageBox(question)).response === 1;
}
