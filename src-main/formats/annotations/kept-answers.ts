// Which answer counts where a tagger has given two to one sentence.
import { resolve } from 'node:path';
import { say } from '../../i18n/say.ts';
import type { ImportOverrides, KeptAnswers } from './interpretation.ts';
import type { Doubt } from './questions.ts';

export function findKeptAnswers({ keep = [] }: ImportOverrides, path: string): KeptAnswers | undefined {
  return keep.findLast(({ file = path }) => resolve(file) === resolve(path))?.answers;
}

type Choice = Doubt<string>['choices'][number];

export const offerKeeping = (file: string): [later: Choice, earlier: Choice] => [
  { value: 'new', text: say`The later ones`, overrides: { keep: [{ file, answers: 'new' }] } },
  { value: 'old', text: say`The earlier ones`, overrides: { keep: [{ file, answers: 'old' }] } },
];
