import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Digit } from '../src-main/concepts/index.ts';
import { toContext, parseMarked, type Context, type Sentence } from '../src-main/hebrew/sentence.ts';

export const CHALLENGE_SETS = ['challenge-2020', 'challenge-2023'] as const;
export type ChallengeSet = (typeof CHALLENGE_SETS)[number];

export interface ChallengeHomograph {
  form: string;
  /** Each analysis's pointed form, in NFC, in the order of `digits`. */
  pointed: string[];
  digits: Digit[];
  examples: { sentence: Sentence; context: Context; label: Digit }[];
}

/** A path in the folder of published data sets, which are no part of the project. */
export function dataPath(...parts: string[]): string {
  const path = join(process.env.MAGIAH_DATA ?? join(import.meta.dirname, '../../shared/data'), ...parts);
  if (!existsSync(path))
    throw new Error(`${path} is missing. Set MAGIAH_DATA to the folder of the data sets.`);
  return path;
}

/** Reads a published set as it is, duplicate lines included, in the order of its names. */
export function readChallengeSet(set: ChallengeSet): ChallengeHomograph[] {
  return readdirSync(dataPath(set))
    .sort()
    .map((form) => {
      const files = readdirSync(dataPath(set, form)).sort();
      return {
        form,
        pointed: files.map((file) => basename(file, '.txt').normalize('NFC')),
        digits: files.map((_, index) => index + 1),
        examples: files.flatMap((file, index) =>
          readSentences(dataPath(set, form, file)).map((sentence) => ({
            sentence,
            context: toContext(sentence, form),
            label: index + 1,
          })),
        ),
      };
    });
}

function readSentences(path: string): Sentence[] {
  return new TextDecoder()
    .decode(readFileSync(path))
    .split(/\r?\n/)
    .flatMap((line) => parseMarked(line) ?? []);
}
