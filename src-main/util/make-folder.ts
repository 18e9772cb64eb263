import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Makes a folder that the user named, with its parents, and returns the first that it made. It may be a memory
 * stick's root, for which Windows refuses even a recursive `mkdirSync`.
 */
export function makeFolder(path: string): string | undefined {
  return dirname(path) === path ? undefined : mkdirSync(path, { recursive: true });
}
