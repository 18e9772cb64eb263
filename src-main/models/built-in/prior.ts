import { sum } from 'd3-array';
import { softmax } from '../../stats/vectors.ts';

/** Temperature scaling: the model is overconfident on text unlike its training data. */
export const TEMPERATURE = 1.4;

/** Both estimates are multiplied by less than 1, since they come from the scores alone and their errors compound. */
const BIAS_SHRINKAGE = 0.8;
const SHARES_SHRINKAGE = 0.9;

/** With few contexts, the shares stay near even and the bias near zero. */
const PSEUDO_COUNT = 2;
const ITERATIONS = 20;

type Rows = readonly (readonly number[])[];

/**
 * Turns one homograph's raw scores, a row for each context and a column for each analysis, into probabilities in the
 * same shape. It uses no labels. Pass all of the homograph's contexts at once.
 *
 * Training takes each form's frequency out of its score, but some bias towards one analysis is left. Subtracting the
 * mean score would remove that only from a balanced set: in natural text it hands much of the common reading to the
 * rare one. So the bias and the analyses' shares are estimated together, by expectation maximization (for the shares,
 * as in Saerens, Latinne and Decaestecker 2002).
 */
export function estimateProbabilities(scores: Rows): number[][] {
  let offsets = (scores[0] ?? []).map(() => 0);
  const probabilities = new Float64Array(offsets.length);
  const predict = (row: readonly number[]): Float64Array => {
    for (let k = 0; k < probabilities.length; k++) probabilities[k] = row[k]! / TEMPERATURE + offsets[k]!;
    return softmax(probabilities);
  };
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const counts = offsets.map(() => PSEUDO_COUNT);
    // For each analysis, the sum of the scores of the contexts that are thought to have it.
    const totals = offsets.map(() => new Float64Array(offsets.length));
    for (const row of scores) {
      predict(row);
      for (let own = 0; own < probabilities.length; own++) {
        counts[own]! += probabilities[own]!;
        for (let k = 0; k < probabilities.length; k++) totals[own]![k]! += probabilities[own]! * row[k]!;
      }
    }
    offsets = counts.map((count, k) => {
      // The analysis's mean score, were the contexts of all analyses equally many.
      const bias = sum(totals, (total, own) => total[k]! / counts[own]!) / counts.length;
      return SHARES_SHRINKAGE * Math.log(count) - (BIAS_SHRINKAGE * bias) / TEMPERATURE;
    });
  }
  return scores.map((row) => [...predict(row)]);
}
