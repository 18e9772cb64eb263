import { softmax } from '../../stats/vectors.ts';

/** The model is surer than it should be on text unlike its own. */
const TEMPERATURE = 1.4;

/** How far the two estimates are believed. Both come from the scores alone, so errors feed on themselves. */
const TRUST_IN_LEANING = 0.8;
const TRUST_IN_SHARES = 0.9;

/** With few contexts, shares stay near even and the leaning near none. */
const PSEUDO_COUNT = 2;
const ROUNDS = 20;

type Rows = readonly (readonly number[])[];

/**
 * From one homograph's raw scores, a row for each context and a column for each analysis, to probabilities
 * in the same shape. It uses no labels. Pass all of the homograph's contexts at once.
 *
 * Training takes each form's frequency out of its score, but some leaning towards one analysis is left.
 * Subtracting the mean score would remove that only from a balanced set: in natural text it hands much of
 * the common reading to the rare one. So the leaning and the analyses' shares are estimated together, by
 * expectation maximization (for the shares, as in Saerens, Latinne and Decaestecker 2002).
 */
export function probabilitiesFromScores(scores: Rows): number[][] {
  let offsets = (scores[0] ?? []).map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const chances = withOffsets(scores, offsets);
    const counts = offsets.map((_, k) => chances.reduce((total, row) => total + row[k]!, PSEUDO_COUNT));
    offsets = leaningOf(scores, chances, counts).map(
      (leaning, k) => TRUST_IN_SHARES * Math.log(counts[k]!) - (TRUST_IN_LEANING * leaning) / TEMPERATURE,
    );
  }
  return withOffsets(scores, offsets);
}

function withOffsets(scores: Rows, offsets: readonly number[]): number[][] {
  const logits = new Float64Array(offsets.length);
  return scores.map((row) => {
    row.forEach((score, k) => (logits[k] = score / TEMPERATURE + offsets[k]!));
    return [...softmax(logits)];
  });
}

/** Each analysis's mean score, were the contexts of all analyses equally many. */
function leaningOf(scores: Rows, chances: Rows, counts: readonly number[]): number[] {
  const leaning = counts.map(() => 0);
  scores.forEach((row, i) => {
    const weight = chances[i]!.reduce((total, chance, k) => total + chance / counts[k]!, 0) / counts.length;
    row.forEach((score, k) => (leaning[k]! += weight * score));
  });
  return leaning;
}
