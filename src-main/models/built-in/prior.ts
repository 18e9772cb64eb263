import { softmax } from '../../stats/vectors.ts';

const CENTRING = 0.5;

/**
 * From one homograph's raw scores, a row for each context and a column for each analysis, to probabilities
 * in the same shape. Pass all of the homograph's contexts at once.
 */
export function probabilitiesFromScores(scores: readonly (readonly number[])[]): number[][] {
  const means = (scores[0] ?? []).map(
    (_, k) => scores.reduce((total, row) => total + row[k]!, 0) / scores.length,
  );
  return scores.map((row) => [
    ...softmax(Float64Array.from(row, (score, k) => score - CENTRING * means[k]!)),
  ]);
}
