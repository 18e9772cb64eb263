// On Windows, Node 24's `rmSync` skips a path with Hebrew letters in it, or crashes. `unlinkSync` and `rmdirSync` do not.
import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { skipIfInUse } from './in-use.ts';

/** Deletes a file or a link, if it is there. */
export function removeFile(path: string): void {
  ignoreMissing(() => unlinkSync(path));
}

/** Deletes a folder with all that it holds, or a file, if it is there. Links are deleted and never followed. */
export function removeTree(path: string): void {
  ignoreMissing(() => {
    if (lstatSync(path).isDirectory()) {
      for (const name of readdirSync(path)) removeTree(join(path, name));
      rmdirSync(path);
    } else {
      unlinkSync(path);
    }
  });
}

/** For a draft, a lock or an old backup. One that another program has open stays for a later tidying. */
export function removeLeftover(path: string): void {
  skipIfInUse(() => removeTree(path));
}

function ignoreMissing(remove: () => void): void {
  try {
    remove();
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
