import type { Context } from '../../hebrew/sentence.ts';
import { hashText } from './hash.ts';

export const FOLDS = 10;

/**
 * A sentence's fold depends on its letters alone: not on which word is marked, its punctuation, its label
 * or the other sentences.
 */
export function computeFold({ before, target, after }: Context): number {
  return (hashText((before + target + after).replace(/[^\p{L}\p{N}]+/gu, '')) >>> 0) % FOLDS;
}
