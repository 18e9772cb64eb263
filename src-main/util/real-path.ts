import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** The one spelling of a path, with links followed and in the disk's own case. It need not exist yet. */
export function toCanonicalPath(given: string): string {
  const path = resolve(given);
  if (!existsSync(path))
    return dirname(path) === path ? path : join(toCanonicalPath(dirname(path)), basename(path));
  try {
    return realpathSync.native(path);
  } catch {
    // Windows cannot name the volume of some RAM disks and virtual drives.
    return realpathSync(path);
  }
}

/** Whether one canonical path is the other, or lies inside it. The root of a drive ends in a separator already. */
export function isWithin(inner: string, outer: string): boolean {
  return join(inner, sep).startsWith(join(outer, sep));
}
