import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The corpus on Electron's command line, which also holds switches and, from a checkout, the app's folder. */
export function findCorpusArgument(argv: string[], appPath: string): string | undefined {
  return (
    argv
      .slice(1)
      .filter((argument) => !argument.startsWith('-'))
      // Linux desktops may pass a URL.
      .map((argument) => (argument.startsWith('file:') ? fileURLToPath(argument) : resolve(argument)))
      .findLast((path) => path !== appPath)
  );
}
