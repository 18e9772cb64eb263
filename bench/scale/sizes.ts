import { join, resolve } from 'node:path';

export interface Size {
  sentences: number;
  homographs: number;
  /** A file of this size's own. */
  path(name: string): string;
}

/** Ten times the sentences are about three times the homographs, each about three times as large. */
export function parseSizes(folder: string | undefined): [small: Size, large: Size] {
  if (folder === undefined) throw new Error('Name a folder with 8 GB free.');
  process.env.MAGIAH_HOME = resolve(folder, 'home');
  const sizeOf = (sentences: number, homographs: number): Size => ({
    sentences,
    homographs,
    path: (name) => join(resolve(folder), `${sentences}-${name}`),
  });
  return [sizeOf(150_000, 25), sizeOf(1_500_000, 79)];
}
