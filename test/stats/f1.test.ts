import { expect, test } from 'vitest';
import { scoreAnalyses } from '../../src-main/stats/f1.ts';

const pairsOf = (labels, answers) => labels.map((label, i) => ({ label, answer: answers[i] }));

test("matches scikit-learn's precision_recall_fscore_support", () => {
  const { macroF1, analyses } = scoreAnalyses([1, 2, 3], pairsOf([1, 1, 1, 2, 2, 3], [1, 1, 2, 2, 1, 1]));
  expect(analyses).toEqual([
    { digit: 1, precision: 1 / 2, recall: 2 / 3, f1: 4 / 7, support: 3 },
    { digit: 2, precision: 1 / 2, recall: 1 / 2, f1: 1 / 2, support: 2 },
    { digit: 3, precision: 0, recall: 0, f1: 0, support: 1 },
  ]);
  expect(macroF1).toBeCloseTo(0.357143, 6);
});

test('"other", "unsure" and no vote are misses', () => {
  const { analyses } = scoreAnalyses([1], pairsOf([1, 1, 1, 1], [1, 'other', 'unsure', null]));
  expect(analyses[0]).toMatchObject({ precision: 1, recall: 1 / 4 });
});

test('an analysis given where the label is "other" costs precision', () => {
  expect(scoreAnalyses([1], pairsOf([1, 'other'], [1, 1])).analyses[0]).toMatchObject({ precision: 1 / 2 });
});

test('an analysis that labels nothing stays out of the mean', () => {
  expect(scoreAnalyses([1, 2], pairsOf([1, 1], [1, 2])).macroF1).toBe(2 / 3);
  expect(scoreAnalyses([1, 2], []).macroF1).toBe(0);
});
