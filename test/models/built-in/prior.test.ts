import { describe, expect, it } from 'vitest';
import { estimateProbabilities } from '../../../src-main/models/built-in/prior.ts';

/** Scores for two analyses whose margins spread evenly, as a bell, around +4 and -4, plus a bias. */
function scoresFor(first: number, second: number, bias: number): number[][] {
  const margins = (count: number, centre: number) =>
    Array.from({ length: count }, (_, i) => centre + 1.2 * Math.log((i + 0.5) / (count - i - 0.5)));
  return [...margins(first, 4), ...margins(second, -4)].map((margin) => [margin + bias, 0]);
}

function shareChoosing(analysis: number, rows: number[][]): number {
  return rows.filter((row) => row[analysis]! > 0.5).length / rows.length;
}

describe('probabilities from scores', () => {
  it('win back a reading that the model leans against', () => {
    const scores = scoresFor(500, 500, 3);
    expect(scores.slice(500).filter(([margin]) => margin! < 0).length / 500).toBeLessThan(0.72);
    const chances = estimateProbabilities(scores);
    expect(shareChoosing(0, chances.slice(0, 500))).toBeGreaterThan(0.85);
    expect(shareChoosing(1, chances.slice(500))).toBeGreaterThan(0.85);
  });

  it('do not hand the common reading to the rare one in skewed text', () => {
    const chances = estimateProbabilities(scoresFor(970, 30, 0));
    expect(shareChoosing(0, chances.slice(0, 970))).toBeGreaterThan(0.98);
    expect(shareChoosing(1, chances.slice(970))).toBeGreaterThan(0.5);
  });

  it('invent no second reading where there is one only', () => {
    expect(shareChoosing(0, estimateProbabilities(scoresFor(1000, 0, 0)))).toBeGreaterThan(0.98);
  });

  it('follow the scores of a lone context', () => {
    expect(estimateProbabilities([[0, 6, 1]])[0]![1]).toBeGreaterThan(0.8);
  });

  it('depend only on differences within a context', () => {
    const scores = scoresFor(30, 10, 1);
    const shifted = estimateProbabilities(scores.map((row, i) => row.map((score) => score + 1000 * i)));
    estimateProbabilities(scores).forEach((row, i) => expect(shifted[i]![0]).toBeCloseTo(row[0]!, 6));
  });

  it('sum to 1, and take no contexts or one analysis', () => {
    const [row] = estimateProbabilities([[900, -900, 3]]);
    expect(row!.reduce((total, chance) => total + chance)).toBeCloseTo(1);
    expect(estimateProbabilities([])).toEqual([]);
    expect(estimateProbabilities([[-2], [5]])).toEqual([[1], [1]]);
  });
});
