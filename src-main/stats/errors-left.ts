// Estimates how many undecided labels are wrong: the sum of their risks, as the mean of a Poisson count whose own
// uncertainty widens the range. The constants were fitted on real and simulated errors (bench/errors).
import { sum } from 'd3-array';
import { CLASSIFIER } from '../concepts/index.ts';

/** An estimate, within a range that holds at least nine times in ten. */
export interface ErrorsLeft {
  estimate: number;
  low: number;
  high: number;
}

export interface HomographProgress {
  progress: Record<'occurrences' | 'decided' | 'corrected' | 'errorsLeft' | 'errorsSuspected', number>;
  /** By the name of each source that has voted. */
  reliability: Record<string, number>;
}

/**
 * How far the sum of the risks may underestimate the errors, as a multiple of that sum. Decisions test the high risks
 * first, so those narrow first. Without the classifier, a risk is little more than the sources' priors.
 */
const SHORTFALL = { suspected: 0.8, untested: 1.5, unsuspected: 1.8, unclassified: 2.6 };
/** The part of a shortfall that is correlated across homographs. The rest averages out. */
const SHARED_SHORTFALL = 0.8;

/** An error family that no model detects may be this share of a homograph. It decays over so many decisions. */
const UNSEEN_FAMILY = { share: 0.07, decisions: 25 };

/** The least share of the risks' sum that proves real. It is small because random slips are all found early. */
const MIN_REALIZED = { suspected: 0.15, unsuspected: 0.05 };

/** Each tail is 10% and not 5%, since the Poisson noise comes on top of the uncertainty of the mean. */
const POISSON_Z = 1.28;

export function estimateErrorsLeft(homographs: readonly HomographProgress[]): ErrorsLeft {
  const total = (each: (homograph: HomographProgress) => number): number => sum(homographs, each);
  const mean = total(({ progress }) => progress.errorsLeft);
  if (mean <= 0) return { estimate: 0, low: 0, high: 0 };
  const margin = Math.sqrt(
    (SHARED_SHORTFALL * total(computeShortfall)) ** 2 +
      total((homograph) => computeShortfall(homograph) ** 2 + computeUnseenFamily(homograph) ** 2),
  );
  const undecided = total(({ progress }) => progress.occurrences - progress.decided);
  return toRange(mean, total(computeLowerMean), mean + margin, undecided);
}

/** The least and the most that the sum of documents' risks may have to be multiplied by (bench/documents). */
const WORD_RANGE = { low: 0.25, high: 3 };
/** Errors that every source shares with the text have next to no risk. They may be this share of its words. */
const UNSEEN_WORDS = 0.002;

/** For a corpus of documents, from the progress summed over any number of its spellings. */
export function estimateWordErrorsLeft(progress: HomographProgress['progress']): ErrorsLeft {
  const { occurrences, decided, corrected, errorsLeft: mean } = progress;
  if (mean <= 0) return { estimate: 0, low: 0, high: 0 };
  const lowerMean = corrected === 0 ? 0 : WORD_RANGE.low * mean;
  const undecided = occurrences - decided;
  return toRange(mean, lowerMean, WORD_RANGE.high * mean + UNSEEN_WORDS * undecided, undecided);
}

function toRange(mean: number, lowerMean: number, upperMean: number, undecided: number): ErrorsLeft {
  return {
    estimate: Math.round(10 * mean) / 10,
    low: Math.max(0, Math.floor(poissonQuantile(lowerMean, -POISSON_Z))),
    high: Math.min(undecided, Math.ceil(poissonQuantile(upperMean, POISSON_Z))),
  };
}

export function isClassified({ reliability }: Pick<HomographProgress, 'reliability'>): boolean {
  return Object.hasOwn(reliability, CLASSIFIER.name);
}

function computeShortfall(homograph: HomographProgress): number {
  const { errorsLeft, errorsSuspected, decided } = homograph.progress;
  return (
    (decided > 0 ? SHORTFALL.suspected : SHORTFALL.untested) * errorsSuspected +
    (isClassified(homograph) ? SHORTFALL.unsuspected : SHORTFALL.unclassified) *
      (errorsLeft - errorsSuspected)
  );
}

function computeUnseenFamily({ progress: { occurrences, decided, errorsLeft } }: HomographProgress): number {
  // With no risk at all, no sentence is both labelled and undecided.
  if (errorsLeft === 0) return 0;
  return UNSEEN_FAMILY.share * (occurrences - decided) * Math.exp(-decided / UNSEEN_FAMILY.decisions);
}

/** Until an error has been found, the labels may all be right and the models wrong. */
function computeLowerMean({ progress }: HomographProgress): number {
  const { errorsLeft, errorsSuspected, corrected } = progress;
  if (corrected === 0) return 0;
  return MIN_REALIZED.suspected * errorsSuspected + MIN_REALIZED.unsuspected * (errorsLeft - errorsSuspected);
}

/** By the Cornish-Fisher expansion, `z` standard deviations from the mean. */
function poissonQuantile(mean: number, z: number): number {
  return mean + z * Math.sqrt(mean) + (z ** 2 - 1) / 6;
}
