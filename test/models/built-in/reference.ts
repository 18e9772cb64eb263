import { readFileSync } from 'node:fs';
import type { Context } from '../../../src-main/hebrew/sentence.ts';
import type { Window } from '../../../src-main/models/built-in/tokens.ts';

interface Reference {
  cases: { context: Context; window: Window; vectorStart: number[]; scores: number[] }[];
  scoredForms: string[];
  tokenFeatures: Record<string, string[]>;
  formFeatures: Record<string, string[]>;
}

/** Written by training/fixture.py. */
export const reference = JSON.parse(
  readFileSync(new URL('reference.json', import.meta.url), 'utf8'),
) as Reference;
