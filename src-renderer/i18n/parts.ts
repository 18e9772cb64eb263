// Each part holds one screen's texts, in English and in Hebrew. A key with a count is the plural, and `_one`
// beside it the singular. `isolate` goes round users' own text. Hebrew instructions are worded without a gender.
import * as concepts from './texts/concepts.ts';
import * as models from './texts/models.ts';
import * as review from './texts/review.ts';
import * as shell from './texts/shell.ts';
import * as start from './texts/start.ts';
import * as statistics from './texts/statistics.ts';
import * as transfer from './texts/transfer.ts';

export const PARTS = [concepts, models, review, shell, start, statistics, transfer] as const;

type Merged<Parts> = Parts extends readonly [{ en: infer First }, ...infer Rest]
  ? First & Merged<Rest>
  : unknown;
export type Texts = Merged<typeof PARTS>;
