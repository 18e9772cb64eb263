import type { Probabilities } from '../../src-main/concepts/index.ts';
import { voteOutOfFold, type Example } from '../../src-main/models/linear/cross-validation.ts';
import { addLexicalFeatures } from '../../src-main/models/lexical/features.ts';

/** Votes on every example from the words around its target, out of fold. Null without two labelled analyses. */
export function classifyLexically(examples: readonly Example[]): Probabilities[] | null {
  return voteOutOfFold(examples, { sparse: addLexicalFeatures });
}
