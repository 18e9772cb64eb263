// Inter-annotator agreement, corrected for chance.
import { sum } from 'd3-array';
import type { Reading } from '../concepts/index.ts';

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

class ReadingCounts extends Map<Reading, number> {
  add(reading: Reading): void {
    this.set(reading, (this.get(reading) ?? 0) + 1);
  }

  /** The number of pairs with the same reading, one drawn from each. */
  countMatchingPairs(other: ReadingCounts): number {
    return sum(this, ([reading, count]) => count * (other.get(reading) ?? 0));
  }
}

/**
 * Krippendorff's alpha for nominal data. Chance disagreement is taken within each homograph, since no tagger
 * could confuse two words' analyses; with one homograph this is the usual formula. Null where it is undefined.
 */
export function krippendorffAlpha(homographs: readonly (readonly AgreementUnit[])[]): number | null {
  let observed = 0;
  let expected = 0;
  for (const units of homographs) {
    const all = new ReadingCounts();
    for (const unit of units.filter(({ size }) => size > 1)) {
      const own = new ReadingCounts();
      for (const reading of unit.values()) [own, all].forEach((counts) => counts.add(reading));
      observed += (unit.size ** 2 - own.countMatchingPairs(own)) / (unit.size - 1);
    }
    const total = sum(all.values());
    if (total > 0) expected += (total ** 2 - all.countMatchingPairs(all)) / (total - 1);
  }
  return expected > 0 ? 1 - observed / expected : null;
}

/** Cohen's kappa for each two taggers who share a sentence, again with chance taken within each homograph. */
export function pairwiseKappa(homographs: readonly (readonly AgreementUnit[])[]): PairAgreement[] {
  const pairs = new Map<string, Omit<PairAgreement, 'cohenKappa'>>();
  for (const units of homographs) {
    const margins = new Map<Omit<PairAgreement, 'cohenKappa'>, [ReadingCounts, ReadingCounts]>();
    for (const unit of units) {
      for (const [first, a] of unit) {
        for (const [second, b] of unit.entries().filter(([name]) => first < name)) {
          const name = JSON.stringify([first, second]);
          const pair = pairs.get(name) ?? { first, second, shared: 0, agreed: 0, expectedByChance: 0 };
          const margin = margins.get(pair) ?? [new ReadingCounts(), new ReadingCounts()];
          pairs.set(name, pair);
          margins.set(pair, margin);
          pair.shared++;
          pair.agreed += Number(a === b);
          margin[0].add(a);
          margin[1].add(b);
        }
      }
    }
    for (const [pair, [a, b]] of margins) pair.expectedByChance += a.countMatchingPairs(b) / sum(a.values());
  }
  return [...pairs.values()]
    .map((pair) => {
      const { shared, agreed, expectedByChance: expected } = pair;
      return { ...pair, cohenKappa: shared > expected ? (agreed - expected) / (shared - expected) : null };
    })
    .sort((a, b) => b.shared - a.shared);
}
