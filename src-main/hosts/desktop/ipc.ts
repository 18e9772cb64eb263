import { ipcMain, type WebContents } from 'electron';
import type { Notices, Requests } from './channels.ts';
import { ORIGIN } from './security.ts';

/** The only IPC entry point. It answers only the top frame of this window, while that shows our own page. */
export function answerRequests(window: WebContents, handlers: Requests): void {
  for (const name of Object.keys(handlers) as (keyof Requests)[]) {
    ipcMain.handle(name, ({ senderFrame }, ...args: unknown[]): unknown => {
      if (senderFrame !== window.mainFrame || senderFrame.origin !== ORIGIN) {
        throw new Error(`"${name}" was asked by something other than Magiah's window.`);
      }
      return Reflect.apply(handlers[name], undefined, args);
    });
  }
}

export function notify<Name extends keyof Notices>(
  window: WebContents,
  name: Name,
  ...args: Notices[Name]
): void {
  window.send(name, ...args);
}
