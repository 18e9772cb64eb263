// Train, development and test splits.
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
const SMALLEST_DIVIDED = 3;

/**
 * The groups take their turns by lot, and each goes to the first split that has room for all of it. A lot depends
 * on the seed and the id alone, so a correction moves only the few sentences at the edge of a split.
 */
export function assignSplits(
  members: readonly SplitItem[],
  { seed, dev, test }: Pick<PublishSettings, 'seed' | 'dev' | 'test'>,
): Map<string, Split> {
  const strata = [...Map.groupBy(members, ({ stratum }) => stratum)];
  const roomFor = (share: number): Map<string, number> =>
    new Map(
      strata.map(([stratum, { length }]) => {
        const least = share > 0 && length >= SMALLEST_DIVIDED ? 1 : 0;
        return [stratum, Math.max(least, Math.round(share * length))];
      }),
    );
  const heldOut = [
    { split: 'test', room: roomFor(test) },
    { split: 'dev', room: roomFor(dev) },
  ] as const;

  const splits = new Map<string, Split>();
  // A group's lot is that of one fixed member. The best of its members' would put large groups in test too often.
  const groups = Array.from(Map.groupBy(members, ({ group }) => group).values(), (group) => ({
    id: group.map(({ id }) => id).reduce((a, b) => (a < b ? a : b)),
    group,
  }));
  for (const { group } of shuffleWithSeed(groups, `${seed} split`)) {
    const needs = [...Map.groupBy(group, ({ stratum }) => stratum)];
    const home = heldOut.find(({ room }) =>
      needs.every(([stratum, { length }]) => length <= (room.get(stratum) ?? 0)),
    );
    for (const { id, stratum } of group) {
      home?.room.set(stratum, (home.room.get(stratum) ?? 0) - 1);
      splits.set(id, home?.split ?? 'train');
    }
  }
  return splits;
}
