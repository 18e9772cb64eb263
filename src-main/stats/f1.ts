import type { Answer, Digit, Reading } from '../concepts.ts';

export interface AnalysisScore {
  digit: Digit;
  precision: number;
  recall: number;
  f1: number;
  /** How many occurrences have this label. */
  support: number;
}

/**
 * Scores a source's answers against the labels. "Other", "unsure" and no answer are misses. An analysis
 * that labels nothing stays out of the mean, and a ratio of nothing is 0.
 */
export function scoreAnalyses(
  digits: readonly Digit[],
  pairs: readonly { label: Reading; answer: Answer | null }[],
): { macroF1: number; analyses: AnalysisScore[] } {
  const analyses = digits.map((digit) => {
    const answered = pairs.filter(({ answer }) => answer === digit);
    const hits = answered.filter(({ label }) => label === digit).length;
    const support = pairs.filter(({ label }) => label === digit).length;
    return {
      digit,
      precision: ratio(hits, answered.length),
      recall: ratio(hits, support),
      f1: ratio(2 * hits, answered.length + support),
      support,
    };
  });
  const supported = analyses.filter(({ support }) => support > 0);
  const total = supported.reduce((sum, { f1 }) => sum + f1, 0);
  return { macroF1: ratio(total, supported.length), analyses };
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
