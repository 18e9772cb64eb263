// Errors found against sentences read, which helps the expert to judge when to stop and audit.
import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import { loadHomographView, loadHomographViews } from '../../review/overview.ts';
import { estimateErrorsLeft } from '../../stats/errors-left.ts';
import type { ErrorCurve } from './views.ts';

const MAX_POINTS = 100;
/** The forecast covers this share of the sentences, or as many as the expert has read, whichever is more. */
const FORECAST_SHARE = 0.05;
const MIN_FORECAST = 50;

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
    const homographs =
      homograph === undefined ? loadHomographViews(corpus) : [loadHomographView(corpus, homograph)];
    const occurrences = sum(homographs, ({ progress }) => progress.occurrences);
    const increments = corpus.concordance.listDecisionOutcomes(homograph).map(Number);
    const limit = Math.max(Math.ceil(FORECAST_SHARE * occurrences), increments.length, MIN_FORECAST);
    return {
      found: accumulate(increments, { read: 0, errors: 0 }),
      forecast: accumulate(corpus.assessments.listQueueRisks(homograph, limit), {
        read: increments.length,
        errors: sum(increments),
      }),
      errorsLeft: estimateErrorsLeft(homographs),
      occurrences,
    };
  });
}
