// What decisions add to the pooled model's risks: within a spelling, and by kind of doubt across spellings.
import { rollup } from 'd3-array';
import { LARGEST_READ_BATCH, type Reading } from '../../concepts/index.ts';
import { countValues } from '../../util/count-values.ts';
import { fitSparseLogistic, logit, sigmoid } from '../sparse-logistic.ts';

export interface SpellingWord {
  consensus: Reading;
  /** Null where it is undecided, excluded or in conflict. */
  verdict: Reading | null;
  isDecided: boolean | number;
  /** Its risk and its likeliest other reading, by the pooled model. */
  prior: number;
  rival: Reading | null;
  before: string;
  after: string;
}

export interface DecidedDoubt<Kinds = string> {
  prior: number;
  kinds: Kinds;
  wasError: boolean | number;
  batch: string;
  /** The same for the words of one spelling that have the same label. */
  family: string;
}

/** The prior variance of a feature's weight, by the group that its name starts with. */
const VARIANCES: Record<string, number> = {
  label: 8,
  rival: 3,
  before: 1.5,
  after: 1.5,
  both: 4,
  // The first decisions are on the riskiest few. Without a wide weight of their own, those would move every risk.
  top: 4,
  band: 0.3,
  all: 0.2,
  text: 0.3,
  outvoted: 0.2,
  objector: 0.15,
  check: 0.5,
  fault: 3,
  difference: 1.5,
  detail: 0.7,
};
const groupOf = (feature: string): string => feature.slice(0, feature.indexOf(':'));

/** One error says less of a frequent spelling's other places. With so many of them, it says half as much. */
const FREQUENT = 30;

/** Shifts of the log-odds are rounded to this, so that one more decision rewrites few risks. */
const SHIFT_STEP = 0.125;

export function shiftRisk(risk: number, shift: number): number {
  const rounded = Math.round(shift / SHIFT_STEP) * SHIFT_STEP;
  return rounded === 0 ? risk : sigmoid(logit(risk) + rounded);
}

/** `occurrences` counts all of the spelling's words. Returns a word's risk, and its likeliest other reading. */
export function learnSpelling(
  words: readonly SpellingWord[],
  occurrences: number,
): (word: SpellingWord) => { risk: number; favoured: Reading | null } {
  const listFeatures = ({ consensus, rival, before, after }: SpellingWord): string[] => [
    `label:${consensus}`,
    ...(rival === null ? [] : [`rival:${consensus} ${rival}`]),
    `before:${consensus} ${before}`,
    `after:${consensus} ${after}`,
    `both:${consensus} ${before} ${after}`,
  ];
  const decided = words.filter(({ verdict }) => verdict !== null);
  const computeShift = fitSparseLogistic(
    decided.map((word) => ({
      offset: logit(word.prior),
      features: listFeatures(word),
      outcome: word.verdict !== word.consensus,
      weight: 1,
    })),
    (feature) =>
      VARIANCES[groupOf(feature)]! / (/^(label|rival)/.test(feature) ? 1 + occurrences / FREQUENT : 1),
  );
  const corrections = rollup(
    decided.filter(({ verdict, consensus }) => verdict !== consensus),
    (some) => countValues(some.map(({ verdict }) => verdict))[0]![0],
    ({ consensus }) => consensus,
  );
  return (word) => {
    const risk = word.isDecided ? word.prior : shiftRisk(word.prior, computeShift(listFeatures(word)));
    return {
      risk,
      favoured: risk > 2 * word.prior ? (corrections.get(word.consensus) ?? word.rival) : word.rival,
    };
  };
}

const BANDS = [0.03, 0.15, 0.5];

/** Returns what the decisions add to the log-odds of a doubt with this risk and these kinds. */
export function learnKinds(
  decided: readonly DecidedDoubt<readonly string[]>[],
): (risk: number, kinds: readonly string[]) => number {
  const listFeatures = (risk: number, kinds: readonly string[]): string[] => [
    'all:',
    risk < BANDS.at(-1)! ? `band:${BANDS.findIndex((top) => risk < top)}` : 'top:',
    ...kinds,
  ];
  const familySizes = new Map(countValues(decided.map(({ family }) => family)));
  // A long list of corrections alone, such as errata, leaves out the labels that were found right.
  const batchWeights = rollup(
    decided,
    (some) => (some.every(({ wasError }) => wasError) ? Math.min(1, LARGEST_READ_BATCH / some.length) : 1),
    ({ batch }) => batch,
  );
  const computeShift = fitSparseLogistic(
    decided.map(({ prior, kinds, wasError, batch, family }) => ({
      offset: logit(prior),
      features: listFeatures(prior, kinds),
      outcome: Boolean(wasError),
      // However many places of one spelling are decided, they count as two cases at most.
      weight: (batchWeights.get(batch)! * 2) / (1 + familySizes.get(family)!),
    })),
    (feature) => VARIANCES[groupOf(feature)]!,
  );
  return (risk, kinds) => computeShift(listFeatures(risk, kinds));
}
