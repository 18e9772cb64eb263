import { sum } from 'd3-array';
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
export function estimateProbabilities(scores: Rows): number[][] {
  let offsets = (scores[0] ?? []).map(() => 0);
  const chances = new Float64Array(offsets.length);
  const chancesOf = (row: readonly number[]): Float64Array => {
    for (let k = 0; k < chances.length; k++) chances[k] = row[k]! / TEMPERATURE + offsets[k]!;
    return softmax(chances);
  };
  for (let round = 0; round < ROUNDS; round++) {
    const counts = offsets.map(() => PSEUDO_COUNT);
    // For each analysis, the sum of the scores of the contexts that are thought to have it.
    const totals = offsets.map(() => new Float64Array(offsets.length));
    for (const row of scores) {
      chancesOf(row);
      for (let own = 0; own < chances.length; own++) {
        counts[own]! += chances[own]!;
        for (let k = 0; k < chances.length; k++) totals[own]![k]! += chances[own]! * row[k]!;
      }
    }
    offsets = counts.map((count, k) => {
      // The analysis's mean score, were the contexts of all analyses equally many.
      const leaning = sum(totals.map((total, own) => total[k]! / counts[own]!)) / counts.length;
      return TRUST_IN_SHARES * Math.log(count) - (TRUST_IN_LEANING * leaning) / TEMPERATURE;
    });
  }
  return scores.map((row) => [...chancesOf(row)]);
}
