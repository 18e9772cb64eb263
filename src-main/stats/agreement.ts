// Inter-annotator agreement, corrected for chance.
import { sum } from 'd3-array';
import type { Reading } from '../concepts/index.ts';
import { countValues } from '../util/count-values.ts';

/** One sentence's answers, by tagger: a "unit" in Krippendorff's terms. */
export type AgreementUnit = ReadonlyMap<string, Reading>;

export interface PairAgreement {
  first: string;
  second: string;
  /** The sentences that both answered, and those on which they gave the same answer. */
  shared: number;
  agreed: number;
  expectedByChance: number;
  /** Null where the agreement expected by chance is total, which leaves kappa undefined. */
  cohenKappa: number | null;
}

/** The number of pairs with the same reading, one drawn from each list. */
function countMatchingPairs(first: readonly Reading[], second: readonly Reading[]): number {
  const counts = new Map(countValues(second));
  return sum(first, (reading) => counts.get(reading));
}

/** The pairs of readings that differ, with the weight that they have in the coincidence matrix. */
function computeDisagreement(readings: readonly Reading[]): number {
  return (readings.length ** 2 - countMatchingPairs(readings, readings)) / (readings.length - 1);
}

/**
 * Krippendorff's alpha for nominal data. Chance disagreement is taken within each homograph, since no tagger
 * could confuse two words' analyses; with one homograph this is the usual formula. Null where it is undefined.
 */
export function krippendorffAlpha(homographs: readonly (readonly AgreementUnit[])[]): number | null {
  const pairable = homographs.map((units) =>
    units.filter(({ size }) => size > 1).map((unit) => [...unit.values()]),
  );
  const observed = sum(pairable.flat(), computeDisagreement);
  const expected = sum(pairable, (units) => computeDisagreement(units.flat()));
  return expected > 0 ? 1 - observed / expected : null;
}

/** Cohen's kappa for each two taggers who share a sentence, again with chance taken within each homograph. */
export function pairwiseKappa(homographs: readonly (readonly AgreementUnit[])[]): PairAgreement[] {
  const pairs = new Map<string, Omit<PairAgreement, 'cohenKappa'>>();
  for (const units of homographs) {
    const margins = new Map<Omit<PairAgreement, 'cohenKappa'>, [Reading[], Reading[]]>();
    for (const unit of units) {
      for (const [first, a] of unit) {
        for (const [second, b] of unit.entries().filter(([name]) => first < name)) {
          const name = JSON.stringify([first, second]);
          const pair = pairs.get(name) ?? { first, second, shared: 0, agreed: 0, expectedByChance: 0 };
          const margin = margins.get(pair) ?? [[], []];
          pairs.set(name, pair);
          margins.set(pair, margin);
          pair.shared++;
          pair.agreed += Number(a === b);
          margin[0].push(a);
          margin[1].push(b);
        }
      }
    }
    for (const [pair, [a, b]] of margins) pair.expectedByChance += countMatchingPairs(a, b) / a.length;
  }
  return [...pairs.values()]
    .map((pair) => {
      const { shared, agreed, expectedByChance: expected } = pair;
      return { ...pair, cohenKappa: shared > expected ? (agreed - expected) / (shared - expected) : null };
    })
    .sort((a, b) => b.shared - a.shared);
}
