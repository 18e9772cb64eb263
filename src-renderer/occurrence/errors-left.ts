// The estimate of the errors left, in words.
import type { ProgressSummary } from '../../src-main/api/types.ts';
import { RECENT_DECISIONS } from '../../src-main/concepts/index.ts';
import {
  estimateErrorsLeft,
  estimateWordErrorsLeft,
  isClassified,
  type ErrorsLeft,
} from '../../src-main/stats/errors-left.ts';
import { plural, say, verbatim } from '../i18n/say.ts';
import { sumProgress } from '../state/progress.ts';
import { hasDocuments } from '../state/store.ts';

/** With fewer recent decisions, the hit rate says too little to show. */
const FEWEST_RECENT = 5;
/** With more errors among the latest decisions, stopping is not advised, whatever the risks say. */
const MOST_RECENT_ERRORS = 2;

export function describeRange({ low, high }: ErrorsLeft): string {
  return say`${low} to ${high}`;
}

export function describeErrorsLeft(homographs: readonly ProgressSummary[]): string {
  const left = hasDocuments()
    ? estimateWordErrorsLeft(sumProgress(homographs))
    : estimateErrorsLeft(homographs);
  const count = Math.round(left.estimate);
  const range = verbatim(describeRange(left));
  if (left.high === 0) return say`no unread labels to check`;
  if (homographs.every(({ progress }) => progress.decided === 0))
    return say`${range} errors: a rough guess, until you decide`;
  if (count === 0) return say`under 1 error expected (${range})`;
  return plural(count, say`about 1 error left (${range})`, say`about ${count} errors left (${range})`);
}

function countRecent(homographs: readonly ProgressSummary[]): { count: number; total: number } {
  const recent = homographs
    .flatMap((homograph) => homograph.recent)
    .sort((a, b) => b.position - a.position)
    .slice(0, RECENT_DECISIONS);
  return { count: recent.filter(({ wasError }) => wasError).length, total: recent.length };
}

export function describeHitRate(homographs: readonly ProgressSummary[]): string | null {
  const { count, total } = countRecent(homographs);
  if (total < FEWEST_RECENT) return null;
  return plural(
    count,
    say`1 of your last ${total} was an error`,
    say`${count} of your last ${total} were errors`,
  );
}

/** The learner suspects no unread label, and the expert's own latest decisions bear it out. */
export function isWorthStopping(homographs: readonly ProgressSummary[]): boolean {
  const isQuiet = (word: ProgressSummary): boolean =>
    isClassified(word) && word.progress.errorsSuspected === 0;
  if (!homographs.every(isQuiet)) return false;
  const { count, total } = countRecent(homographs);
  return total >= FEWEST_RECENT && count <= MOST_RECENT_ERRORS;
}
