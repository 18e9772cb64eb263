// A diacritizer's probabilities for the words of pointed text.
import { sum } from 'd3-array';
import { isPointed } from '../../hebrew/points.ts';
import { softmax } from '../../stats/vectors.ts';
import { memoize } from '../../util/memoize.ts';
import { scoreForms } from '../built-in/encoding.ts';
import type { BuiltInModel } from '../built-in/index.ts';
import { toWordWindows } from '../built-in/tokens.ts';
import { countOutside, type LabelledPassage, type Spelling, type TargetProbabilities } from './passages.ts';

const TEMPERATURE = 1.4;
const PSEUDO_COUNT = 1;

/** For each target in turn, a log score for each of its analyses. */
type Scores = number[][];

export async function scoreWithBuiltIn(
  model: BuiltInModel,
  passages: readonly LabelledPassage[],
): Promise<Scores> {
  const windows = passages.flatMap((passage) =>
    toWordWindows(passage, (index) => passage.words[index]?.isTarget ?? false),
  );
  const encodings = await model.encodeWindows(windows);
  const embed = memoize(({ names }: Spelling) => model.embedForms(names));
  return listTargets(passages).map(({ spelling }, row) => scoreForms(encodings[row]!, embed(spelling)));
}

/**
 * Most spellings occur too seldom for their analyses' shares to be estimated from the scores, as `prior.ts` does, so
 * the prior is the text's own use of them in other folds. Bare letters say nothing that could be scored: they keep
 * their share of that use, and the pointings divide the rest.
 */
export function applyPrior(passages: readonly LabelledPassage[], scores: Scores): TargetProbabilities {
  const listBare = memoize(({ names }: Spelling) => names.map((name) => !isPointed(name)));
  const rows = listTargets(passages).flatMap(({ spelling, fold }, row) => {
    const isBare = listBare(spelling);
    const counts = isBare.map((_, at) => countOutside(spelling, at, fold) + PSEUDO_COUNT);
    const total = sum(counts);
    const pointedShare = sum(counts, (count, at) => (isBare[at] ? 0 : count)) / total;
    const logits = counts.map((count, at) =>
      isBare[at] ? -Infinity : Math.log(count) + scores[row]![at]! / TEMPERATURE,
    );
    const pointed = softmax(new Float64Array(logits));
    return counts.map((count, at) => (isBare[at] ? count / total : pointedShare * pointed[at]!));
  });
  return new Float32Array(rows);
}

function listTargets(passages: readonly LabelledPassage[]): { spelling: Spelling; fold: number }[] {
  return passages.flatMap(({ words, fold }) =>
    words.flatMap((word) => (word?.isTarget ? { spelling: word.spelling, fold } : [])),
  );
}
