// Which answer counts where a tagger has given two to one sentence.
import { resolve } from 'node:path';
import type { ImportOverrides, KeptAnswers } from './interpretation.ts';
import type { Choice } from './questions.ts';

export function findKeptAnswers({ keep = [] }: ImportOverrides, path: string): KeptAnswers | undefined {
  return keep.findLast(({ file = path }) => resolve(file) === resolve(path))?.answers;
}

/** Takes the texts for keeping the new answers and the old ones. */
export const offerKeeping = (file: string, [ofNew, ofOld]: [string, string]): [Choice, Choice] => [
  { value: 'new', text: ofNew, overrides: { keep: [{ file, answers: 'new' }] } },
  { value: 'old', text: ofOld, overrides: { keep: [{ file, answers: 'old' }] } },
];
