// Stratified group splits for training, development and test.
import { min } from 'd3-array';
import { shuffleWithSeed } from '../util/seeded-sample.ts';
import type { PublishSettings, Split } from './views.ts';

export interface SplitItem {
  id: string;
  /** Each stratum is divided in the same shares, as far as the groups allow. */
  stratum: string;
  /** A group is never divided. */
  group: unknown;
}

/** A stratum of this size has a sentence in every split that is asked for. */
const MIN_DIVIDED_SIZE = 3;

/**
 * Takes the groups in a seeded order, and puts each in the first held-out split that has room for all of it. The order
 * depends only on the seed and the ids, so a correction moves only the few sentences at the edge of a split.
 */
export function assignSplits(
  items: readonly SplitItem[],
  { seed, dev, test }: Pick<PublishSettings, 'seed' | 'dev' | 'test'>,
): Map<string, Split> {
  const strata = [...Map.groupBy(items, ({ stratum }) => stratum)];
  const computeQuotas = (share: number): Map<string, number> =>
    new Map(
      strata.map(([stratum, { length }]) => {
        const least = share > 0 && length >= MIN_DIVIDED_SIZE ? 1 : 0;
        return [stratum, Math.max(least, Math.round(share * length))];
      }),
    );
  const heldOut = [
    { split: 'test', quotas: computeQuotas(test) },
    { split: 'dev', quotas: computeQuotas(dev) },
  ] as const;

  const splits = new Map<string, Split>();
  // A group is shuffled by its lowest id. Placing it with its first-drawn member would favour large groups for test.
  const groups = Array.from(Map.groupBy(items, ({ group }) => group).values(), (group) => ({
    id: min(group, ({ id }) => id) ?? '',
    group,
  }));
  for (const { group } of shuffleWithSeed(groups, `${seed} split`)) {
    const needs = [...Map.groupBy(group, ({ stratum }) => stratum)];
    const destination = heldOut.find(({ quotas }) =>
      needs.every(([stratum, { length }]) => length <= (quotas.get(stratum) ?? 0)),
    );
    for (const { id, stratum } of group) {
      destination?.quotas.set(stratum, (destination.quotas.get(stratum) ?? 0) - 1);
      splits.set(id, destination?.split ?? 'train');
    }
  }
  return splits;
}
