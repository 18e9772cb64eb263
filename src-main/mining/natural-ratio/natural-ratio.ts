// How often each reading occurs in natural text. bench/README.md gives the reason for each rule.
import { sum } from 'd3-array';
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { wilsonInterval } from '../../stats/intervals.ts';
import type { NaturalRatio } from '../views.ts';
import { sumWeights, weighSamples, type Weighted } from './sample-weights.ts';
import { loadSampledSentences } from './sampled-sentences.ts';

/** Estimated from the uniform sample's labels alone, or else the shares that the analyses state. */
export function computeNaturalRatio(corpus: Corpus, homograph: string): NaturalRatio | null {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const digits = analyses.map(({ digit }) => digit);
  const weighted = weighSamples(loadSampledSentences(corpus, homograph));
  const kept = weighted.filter(({ sentence }) => !sentence.isExcluded);
  return estimateFromSample(kept, digits) ?? toStatedRatio(analyses);
}

function estimateFromSample(weighted: readonly Weighted[], digits: readonly Digit[]): NaturalRatio | null {
  const labelled = weighted.filter(({ sentence }) => sentence.label !== null);
  if (labelled.length === 0) return null;
  const total = sumWeights(labelled);
  // Kish's effective size, which is the plain count where the weights are equal.
  const size = total ** 2 / sum(labelled, ({ weight }) => weight ** 2);
  // A sentence that was skipped, or that left the taggers unsure, could have any reading.
  const open = 1 - total / sumWeights(weighted);
  return {
    basis: 'sample',
    labelled: labelled.length,
    shares: digits.map((digit) => {
      const share = sumWeights(labelled.filter(({ sentence }) => sentence.label === digit)) / total;
      const { low, high } = wilsonInterval(share, size);
      return { digit, share, low: low * (1 - open), high: high * (1 - open) + open };
    }),
  };
}

/** One analysis may have no stated share, and gets the remainder. */
function toStatedRatio(
  analyses: readonly { digit: Digit; naturalShare: number | null }[],
): NaturalRatio | null {
  const given = analyses.flatMap(({ naturalShare }) => naturalShare ?? []);
  if (given.length === 0 || given.length < analyses.length - 1) return null;
  const shares = analyses.map(({ digit, naturalShare }) => {
    const share = naturalShare ?? Math.max(0, 1 - sum(given));
    return { digit, share, low: share, high: share };
  });
  return { basis: 'stated', labelled: 0, shares };
}
