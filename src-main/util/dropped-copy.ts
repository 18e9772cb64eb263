import { isWithin, toCanonicalPath } from './file-system.ts';
import { userPath } from './paths.ts';

/** Whether a canonical path is a browser's copy of a dropped file, which is deleted once it is imported. */
export function isDroppedCopy(path: string): boolean {
  return isWithin(path, toCanonicalPath(userPath('cache', 'dropped')));
}
