import { app, protocol, type Session, type WebContents } from 'electron';
import { createPageServer, RENDERER_FOLDER } from '../page.ts';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://magiah`;

/** An AppImage's start script adds the switch unasked, where the system forbids user namespaces. */
export function isSandboxed(): boolean {
  return !app.commandLine.hasSwitch('no-sandbox');
}

/** Call before `ready`, so that it covers every session and page that will ever exist. */
export function harden(): void {
  // This call would erase the switch, and with it the cause to warn the user.
  if (isSandboxed()) app.enableSandbox();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('session-created', restrictSession);
  app.on('web-contents-created', (_event, contents) => confine(contents));
}

/** Call after `ready`. */
export function servePage(): void {
  const files = createPageServer(RENDERER_FOLDER);
  protocol.handle(SCHEME, (request) => files.fetch(request));
}

function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  // Switched off, the spellchecker would still download a dictionary for each language in its list.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  allowOnly(session, [`${ORIGIN}/`]);
}

/** Cancels every request and redirect whose address starts otherwise. It replaces the session's earlier rule. */
export function allowOnly(session: Session, prefixes: string[]): void {
  session.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !prefixes.some((prefix) => url.startsWith(prefix)) }),
  );
}

function confine(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
