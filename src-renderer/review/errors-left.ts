// The estimate of the errors left, in words.
import type { HomographView } from '../../src-main/api/types.ts';
import { RECENT_DECISIONS } from '../../src-main/concepts.ts';
import { estimateErrorsLeft, isClassified, type ErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { t } from '../i18n/i18n.ts';

/** Fewer say too little to be worth reading. */
const FEWEST_RECENT = 5;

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

export function describeHitRate(homographs: readonly HomographView[]): string | null {
  const recent = homographs
    .flatMap((homograph) => homograph.recent)
    .sort((a, b) => b.position - a.position)
    .slice(0, RECENT_DECISIONS);
  const count = recent.filter(({ wasError }) => wasError).length;
  return recent.length < FEWEST_RECENT ? null : t('errorsLeft.hitRate', { count, total: recent.length });
}

/** The learner has read every word's sentences and all decisions, and suspects no label that is still unread. */
export function isWorthStopping(homographs: readonly HomographView[]): boolean {
  return homographs.every(
    (word) => isClassified(word) && !word.isOutdated && word.progress.errorsSuspected === 0,
  );
}
