// Which answer counts where a tagger has given two to one sentence.
import type { ImportOverrides, KeptAnswers } from './interpretation.ts';
import { appliesToFile } from './overrides.ts';
import type { Choice } from './questions.ts';

export function findKeptAnswers({ keep = [] }: ImportOverrides, path: string): KeptAnswers | undefined {
  return keep.findLast((override) => appliesToFile(override, path))?.answers;
}

/** Takes the texts for keeping the new answers and the old ones. */
export const offerKeeping = (file: string, [ofNew, ofOld]: [string, string]): [Choice, Choice] => [
  { value: 'new', text: ofNew, overrides: { keep: [{ file, answers: 'new' }] } },
  { value: 'old', text: ofOld, overrides: { keep: [{ file, answers: 'old' }] } },
];
