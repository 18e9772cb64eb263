import type { Context } from '../../hebrew/sentence.ts';
import { hashText } from './hash.ts';

export const FOLDS = 10;

/**
 * A hash of the sentence's letters, so equal sentences share a fold and cannot leak their label. It does not depend
 * on which word is the target, on punctuation, on the label or on the other sentences.
 */
export function computeFold({ before, target, after }: Context): number {
  return computeTextFold(before + target + after);
}

export function computeTextFold(text: string): number {
  return (hashText(text.replace(/[^\p{L}\p{N}]+/gu, '')) >>> 0) % FOLDS;
}
