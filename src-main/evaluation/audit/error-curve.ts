import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import { loadHomographView, loadHomographViews } from '../../review/overview.ts';
import { estimateErrorsLeft } from '../../stats/errors-left.ts';
import type { ErrorCurve } from './views.ts';

const POINTS = 100;
/** The forecast goes this far down the queue, or as far again as the expert has read. */
const FORECAST_SHARE = 0.05;
const FORECAST_AT_LEAST = 50;

/** The running total of the finds, at no more than `POINTS` places. */
function runningTotal(finds: readonly number[], start: ErrorCurve['found'][number]): ErrorCurve['found'] {
  const stride = Math.ceil(finds.length / POINTS);
  const points = [start];
  let { errors } = start;
  finds.forEach((find, index) => {
    errors += find;
    if ((index + 1) % stride === 0 || index === finds.length - 1)
      points.push({ read: start.read + index + 1, errors });
  });
  return points;
}

export function computeErrorCurve(corpus: Corpus, homograph: string | undefined): ErrorCurve {
  return corpus.read(() => {
    const words =
      homograph === undefined ? loadHomographViews(corpus) : [loadHomographView(corpus, homograph)];
    const occurrences = sum(words.map(({ progress }) => progress.occurrences));
    const finds = corpus.concordance.listDecisionOutcomes(homograph).map(Number);
    const limit = Math.max(Math.ceil(FORECAST_SHARE * occurrences), finds.length, FORECAST_AT_LEAST);
    return {
      found: runningTotal(finds, { read: 0, errors: 0 }),
      forecast: runningTotal(corpus.assessments.listQueueRisks(homograph, limit), {
        read: finds.length,
        errors: sum(finds),
      }),
      errorsLeft: estimateErrorsLeft(words),
      occurrences,
    };
  });
}
