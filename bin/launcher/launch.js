import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Something that the user must install or mend, said in one line. */
export class LaunchError extends Error {}

/** @param {() => Promise<void>} main */
export function launch(main) {
  main().catch((error) => {
    const isLibraryMissing = error?.code === 'ERR_MODULE_NOT_FOUND' && /find package/.test(error.message);
    if (isLibraryMissing) console.error(`${error.message}. Run "npm ci" first.`);
    else console.error(error instanceof LaunchError ? error.message : error);
    process.exit(1);
  });
}
