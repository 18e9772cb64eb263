import type { NaturalRatio } from '../../mining/views.ts';
import type { RatioGroup } from './views.ts';

export const RATIO_GROUPS: readonly RatioGroup[] = ['balanced', 'unbalanced', 'unknown'];

const BALANCED_WITHIN = 3;
/** A handful of sampled sentences would put nearly any homograph among the unbalanced. */
const LEAST_SAMPLE = 30;

export function classifyRatio(ratio: NaturalRatio | null): RatioGroup {
  if (!ratio || ratio.shares.length < 2 || (ratio.basis === 'sample' && ratio.labelled < LEAST_SAMPLE))
    return 'unknown';
  const shares = ratio.shares.map(({ share }) => share);
  // Rounded, so that 0.9 against 0.3 is 3.
  return Math.fround(Math.max(...shares) / Math.min(...shares)) <= BALANCED_WITHIN
    ? 'balanced'
    : 'unbalanced';
}
