import type { ByteReader } from './byte-reader.ts';

export const MOST_DIMENSIONS = 4096;
export const LONGEST_WORD = 4096;

export interface WordVectors {
  dimensions: number;
  byWord: ReadonlyMap<string, Float32Array>;
}

/** What each format's reader is given. */
export interface VectorFile {
  path: string;
  bytes: ByteReader;
  wanted: ReadonlySet<string>;
  /** The wanted word that a word of the file stands for. Undefined if none, or if a better match came earlier. */
  claim: (word: string) => string | undefined;
}
