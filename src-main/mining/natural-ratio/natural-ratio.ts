// How often each reading occurs in natural text. docs/mining.md gives the reasons for each rule.
import { sum } from 'd3-array';
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { wilsonInterval } from '../../stats/intervals.ts';
import { totalWeight, weighSamples, type Weighted } from './sample-weights.ts';
import { loadSampledSentences } from './sampled-sentences.ts';
import type { NaturalRatio } from '../views.ts';

/** From the uniform sample's labels alone; else as the analyses state it. */
export function computeNaturalRatio(corpus: Corpus, homograph: string): NaturalRatio | null {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const digits = analyses.map(({ digit }) => digit);
  const weighted = weighSamples(loadSampledSentences(corpus, homograph));
  const kept = weighted.filter(({ sentence }) => !sentence.isExcluded);
  return estimate(kept, digits) ?? stated(analyses);
}

function estimate(weighted: readonly Weighted[], digits: readonly Digit[]): NaturalRatio | null {
  const labelled = weighted.filter(({ sentence }) => sentence.label !== null);
  if (labelled.length === 0) return null;
  const total = totalWeight(labelled);
  // Kish's effective size, which is the plain count where the weights are equal.
  const size = total ** 2 / sum(labelled.map(({ weight }) => weight ** 2));
  // A sentence that was skipped, or that left the taggers unsure, could have any reading.
  const open = 1 - total / totalWeight(weighted);
  return {
    basis: 'sample',
    labelled: labelled.length,
    shares: digits.map((digit) => {
      const share = totalWeight(labelled.filter(({ sentence }) => sentence.label === digit)) / total;
      const { low, high } = wilsonInterval(share, size);
      return { digit, share, low: low * (1 - open), high: high * (1 - open) + open };
    }),
  };
}

/** One analysis may leave its share unsaid, and gets the rest. */
function stated(analyses: readonly { digit: Digit; naturalShare: number | null }[]): NaturalRatio | null {
  const given = analyses.flatMap(({ naturalShare }) => naturalShare ?? []);
  if (given.length === 0 || given.length < analyses.length - 1) return null;
  const shares = analyses.map(({ digit, naturalShare }) => {
    const share = naturalShare ?? Math.max(0, 1 - sum(given));
    return { digit, share, low: share, high: share };
  });
  return { basis: 'stated', labelled: 0, shares };
}
