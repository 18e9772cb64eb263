// How many of the undecided labels are wrong. The widths were fitted on real and simulated errors (docs/risk.md).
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
 * By how many times their sum the risks may fall short. Decisions test the high risks, so those become sure first.
 * Without the classifier, risk is little more than the sources' reputations.
 */
const SHORTFALL = { suspected: 0.8, untested: 1.5, unsuspected: 1.8, unclassified: 2.6 };
/** The part of a shortfall that all homographs have together. The rest of it averages out. */
const SHARED = 0.8;

/** A family that no signal points to may be this share of a homograph. The fear fades over so many decisions. */
const UNSEEN_FAMILY = { share: 0.07, decisions: 25 };

/** The least share of the risks' sum that comes true. It is small because random slips are all found early. */
const LEAST_TRUE = { suspected: 0.15, unsuspected: 0.05 };

/** Chance in the count comes on top of doubt about its mean, so each tail of it is 10% and not 5%. */
const POISSON_Z = 1.28;

export function estimateErrorsLeft(homographs: readonly HomographProgress[]): ErrorsLeft {
  const total = (each: (homograph: HomographProgress) => number): number => sum(homographs.map(each));
  const mean = total(({ progress }) => progress.errorsLeft);
  if (mean <= 0) return { estimate: 0, low: 0, high: 0 };
  const margin = Math.sqrt(
    (SHARED * total(shortfall)) ** 2 +
      total((homograph) => shortfall(homograph) ** 2 + unseenFamily(homograph) ** 2),
  );
  const undecided = total(({ progress }) => progress.occurrences - progress.decided);
  return {
    estimate: Math.round(10 * mean) / 10,
    low: Math.max(0, Math.floor(poissonQuantile(total(leastMean), -POISSON_Z))),
    high: Math.min(undecided, Math.ceil(poissonQuantile(mean + margin, POISSON_Z))),
  };
}

export function isClassified({ reliability }: Pick<HomographProgress, 'reliability'>): boolean {
  return Object.hasOwn(reliability, CLASSIFIER.name);
}

function shortfall(homograph: HomographProgress): number {
  const { errorsLeft, errorsSuspected, decided } = homograph.progress;
  return (
    (decided > 0 ? SHORTFALL.suspected : SHORTFALL.untested) * errorsSuspected +
    (isClassified(homograph) ? SHORTFALL.unsuspected : SHORTFALL.unclassified) *
      (errorsLeft - errorsSuspected)
  );
}

function unseenFamily({ progress: { occurrences, decided, errorsLeft } }: HomographProgress): number {
  // With no risk at all, no sentence is both labelled and undecided.
  if (errorsLeft === 0) return 0;
  return UNSEEN_FAMILY.share * (occurrences - decided) * Math.exp(-decided / UNSEEN_FAMILY.decisions);
}

/** Until an error has been found, the labels may all be right and the models wrong. */
function leastMean({ progress: { errorsLeft, errorsSuspected, corrected } }: HomographProgress): number {
  if (corrected === 0) return 0;
  return LEAST_TRUE.suspected * errorsSuspected + LEAST_TRUE.unsuspected * (errorsLeft - errorsSuspected);
}

/** By the Cornish-Fisher expansion, `z` standard deviations from the mean. */
function poissonQuantile(mean: number, z: number): number {
  return mean + z * Math.sqrt(mean) + (z ** 2 - 1) / 6;
}
