// The built-in diacritizer's probabilities for the words of pointed text.
import { sum } from 'd3-array';
import { softmax } from '../../stats/vectors.ts';
import { memoize } from '../../util/memoize.ts';
import { scoreForms } from '../built-in/encoding.ts';
import type { BuiltInModel } from '../built-in/index.ts';
import { TEMPERATURE } from '../built-in/prior.ts';
import { toWordWindows } from '../built-in/tokens.ts';
import { countOutside, type LabelledPassage, type Spelling, type TargetProbabilities } from './passages.ts';

const PSEUDO_COUNT = 1;

export async function diacritizeWords(
  model: BuiltInModel,
  passages: readonly LabelledPassage[],
): Promise<TargetProbabilities> {
  const windows = passages.flatMap((passage) =>
    toWordWindows(passage, (index) => passage.words[index]?.isTarget ?? false),
  );
  const encodings = await model.encodeWindows(windows);
  const embed = memoize(({ names }: Spelling) => model.embedForms(names));
  const targets = passages.flatMap(({ words, fold }) =>
    words.flatMap((word) => (word?.isTarget ? { spelling: word.spelling, fold } : [])),
  );
  const rows = targets.flatMap(({ spelling, fold }, row) =>
    applyPrior(spelling, fold, scoreForms(encodings[row]!, embed(spelling))),
  );
  return new Float32Array(rows);
}

/**
 * Most spellings occur too seldom for their analyses' shares to be estimated from the scores, as `prior.ts` does, so
 * the prior is the text's own use of them in other folds. Bare letters say nothing that could be scored: they keep
 * their share of that use, and the pointings divide the rest.
 */
function applyPrior(spelling: Spelling, fold: number, scores: readonly number[]): number[] {
  const isBare = spelling.names.map((name) => name === spelling.form);
  const counts = scores.map((_, at) => countOutside(spelling, at, fold) + PSEUDO_COUNT);
  const total = sum(counts);
  const pointedShare = sum(counts, (count, at) => (isBare[at] ? 0 : count)) / total;
  const logits = counts.map((count, at) =>
    isBare[at] ? -Infinity : Math.log(count) + scores[at]! / TEMPERATURE,
  );
  const pointed = softmax(new Float64Array(logits));
  return counts.map((count, at) => (isBare[at] ? count / total : pointedShare * pointed[at]!));
}
