// Errors found against sentences read, which helps the expert to judge when to stop and audit.
import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import { findTotals, loadHomographView, loadHomographViews } from '../../review/overview.ts';
import type { ProgressSummary } from '../../review/views.ts';
import { estimateErrorsLeft, estimateWordErrorsLeft } from '../../stats/errors-left.ts';
import type { ErrorCurve } from './views.ts';

const MAX_POINTS = 100;
/** The forecast covers this share of the sentences, or as many as the expert has read, whichever is more. */
const FORECAST_SHARE = 0.05;
const MIN_FORECAST = 50;
/** Five days' reading. A long text's share would dwarf what has been read. */
const MAX_FORECAST = 10_000;

/** Cumulative sums of the errors, thinned to at most `MAX_POINTS` points. */
function accumulate(increments: readonly number[], start: ErrorCurve['found'][number]): ErrorCurve['found'] {
  const stride = Math.ceil(increments.length / MAX_POINTS);
  const points = [start];
  let { errors } = start;
  increments.forEach((increment, index) => {
    errors += increment;
    if ((index + 1) % stride === 0 || index === increments.length - 1)
      points.push({ read: start.read + index + 1, errors });
  });
  return points;
}

export function computeErrorCurve(corpus: Corpus, homograph: string | undefined): ErrorCurve {
  return corpus.read(() => {
    const totals = findTotals(corpus);
    const homographs: ProgressSummary[] =
      homograph === undefined
        ? totals
          ? [totals]
          : loadHomographViews(corpus)
        : [loadHomographView(corpus, homograph)];
    const [whole] = homographs;
    const occurrences = sum(homographs, ({ progress }) => progress.occurrences);
    const increments = corpus.concordance.listDecisionOutcomes(homograph).map(Number);
    const limit = Math.max(
      Math.min(Math.ceil(FORECAST_SHARE * occurrences), totals ? MAX_FORECAST : Infinity),
      increments.length,
      MIN_FORECAST,
    );
    return {
      found: accumulate(increments, { read: 0, errors: 0 }),
      forecast: accumulate(corpus.assessments.listQueueRisks(homograph, limit), {
        read: increments.length,
        errors: sum(increments),
      }),
      errorsLeft: totals && whole ? estimateWordErrorsLeft(whole.progress) : estimateErrorsLeft(homographs),
      occurrences,
    };
  });
}
