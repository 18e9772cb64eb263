import type { NaturalRatio } from '../../mining/views.ts';
import type { RatioGroup } from './views.ts';

export const RATIO_GROUPS: readonly RatioGroup[] = ['balanced', 'unbalanced', 'unknown'];

const MAX_BALANCED_RATIO = 3;
/** With fewer sampled labels than this, noise would make nearly any homograph look unbalanced. */
const MIN_SAMPLE = 30;

export function classifyRatio(ratio: NaturalRatio | null): RatioGroup {
  if (!ratio || ratio.shares.length < 2 || (ratio.basis === 'sample' && ratio.labelled < MIN_SAMPLE))
    return 'unknown';
  const shares = ratio.shares.map(({ share }) => share);
  // Rounded, so that 0.9 against 0.3 is 3.
  const skew = Math.fround(Math.max(...shares) / Math.min(...shares));
  return skew <= MAX_BALANCED_RATIO ? 'balanced' : 'unbalanced';
}
