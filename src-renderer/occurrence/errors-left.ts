// The estimate of the errors left, in words.
import type { HomographView } from '../../src-main/api/types.ts';
import { RECENT_DECISIONS } from '../../src-main/concepts/index.ts';
import { estimateErrorsLeft, isClassified, type ErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { t } from '../i18n/i18n.ts';

/** Fewer say too little to be worth reading. */
const FEWEST_RECENT = 5;
/** With more errors among the latest decisions, stopping is not advised, whatever the risks say. */
const MOST_RECENT_ERRORS = 2;

export function describeRange({ low, high }: ErrorsLeft): string {
  return t('errorsLeft.range', { low, high });
}

export function describeErrorsLeft(homographs: readonly HomographView[]): string {
  const left = estimateErrorsLeft(homographs);
  const values = { count: Math.round(left.estimate), range: describeRange(left) };
  if (left.high === 0) return t('errorsLeft.none');
  if (homographs.every(({ progress }) => progress.decided === 0)) return t('errorsLeft.guess', values);
  return t(values.count === 0 ? 'errorsLeft.few' : 'errorsLeft.about', values);
}

function countRecent(homographs: readonly HomographView[]): { count: number; total: number } {
  const recent = homographs
    .flatMap((homograph) => homograph.recent)
    .sort((a, b) => b.position - a.position)
    .slice(0, RECENT_DECISIONS);
  return { count: recent.filter(({ wasError }) => wasError).length, total: recent.length };
}

export function describeHitRate(homographs: readonly HomographView[]): string | null {
  const recent = countRecent(homographs);
  return recent.total < FEWEST_RECENT ? null : t('errorsLeft.hitRate', recent);
}

/** The learner suspects no unread label, and the expert's own latest decisions bear it out. */
export function isWorthStopping(homographs: readonly HomographView[]): boolean {
  const isQuiet = (word: HomographView): boolean => isClassified(word) && word.progress.errorsSuspected === 0;
  if (!homographs.every(isQuiet)) return false;
  const { count, total } = countRecent(homographs);
  return total >= FEWEST_RECENT && count <= MOST_RECENT_ERRORS;
}
