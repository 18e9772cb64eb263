// The one module that knows where it is. The bundle keeps it as deep as it lies here, and moves the others.
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';

/** A file that ships with the app. */
export function bundledPath(...parts: string[]): string {
  return join(import.meta.dirname, '../..', ...parts);
}

/** A thread's entry, by its path in `src-main/`: `.ts` when running from source, `.js` in the bundle. */
export function workerEntry(name: `${string}worker`): URL {
  // Not `new URL(…, import.meta.url)`, which Vite rewrites as an asset in the window's tests.
  return pathToFileURL(join(import.meta.dirname, '..', name + extname(import.meta.url)));
}

/** Where this user's settings, sample and caches live. `MAGIAH_HOME` gathers them in one folder. */
export function userPath(kind: 'config' | 'data' | 'cache', ...parts: string[]): string {
  const home = process.env.MAGIAH_HOME;
  // Absolute, since Electron takes no other path for its profile.
  return resolve(home ? join(home, kind) : envPaths('magiah', { suffix: '' })[kind], ...parts);
}
