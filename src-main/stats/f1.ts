// Precision, recall and macro F1, as scikit-learn computes them with `zero_division=0`.
import { mean } from 'd3-array';
import type { Answer, Digit, Reading } from '../concepts/index.ts';

export interface LabelledAnswer {
  label: Reading;
  answer: Answer | null;
  /** The pair's weight: 1 by default, and not necessarily whole. */
  count?: number;
}

export interface AnalysisScore {
  digit: Digit;
  precision: number;
  recall: number;
  f1: number;
  /** How many occurrences have this label. */
  support: number;
}

/** "Other", "unsure" and no answer are misses. An analysis with no support stays out of the macro mean. */
export function scoreAnalyses(
  digits: readonly Digit[],
  pairs: readonly LabelledAnswer[],
): { macroF1: number; analyses: AnalysisScore[] } {
  const analyses = digits.map((digit) => {
    let answered = 0;
    let hits = 0;
    let support = 0;
    for (const { label, answer, count = 1 } of pairs) {
      if (answer === digit) answered += count;
      if (label === digit) support += count;
      if (label === digit && answer === digit) hits += count;
    }
    return {
      digit,
      precision: ratio(hits, answered),
      recall: ratio(hits, support),
      f1: ratio(2 * hits, answered + support),
      support,
    };
  });
  const supported = analyses.filter(({ support }) => support > 0);
  return { macroF1: mean(supported, ({ f1 }) => f1) ?? 0, analyses };
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
