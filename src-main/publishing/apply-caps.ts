// Which sentences a set of caps leaves out. It depends on their ids and neighbours alone, so all copies agree.
import type { Cap } from '../concepts/index.ts';
import type { Side } from '../hebrew/sentence.ts';
import { shuffleWithSeed } from '../util/seeded-sample.ts';

export interface Cappable {
  id: string;
  neighbours: Record<Side, string>;
}

const SEED = 'cap';
const ROUNDING = 1e-9;

export const exceedsShare = (count: number, share: number, total: number): boolean =>
  count > share * total + ROUNDING;

/**
 * What is left of one analysis's sentences, in their order, once every cap holds. Leaving a sentence out raises
 * every other neighbour's share, so they go one at a time, and only for a cap that is broken at that time.
 */
export function applyCaps<Item extends Cappable>(items: readonly Item[], caps: readonly Cap[]): Item[] {
  const tallies = caps.map((cap) => ({ ...cap, count: 0 }));
  const talliesOf = ({ neighbours }: Item) => tallies.filter(({ side, word }) => neighbours[side] === word);
  const atStake = items.filter((item) => talliesOf(item).length > 0);
  const lots = shuffleWithSeed(atStake, SEED).map((item, lot) => ({
    item,
    lot,
    under: talliesOf(item),
  }));
  for (const { under } of lots) for (const tally of under) tally.count++;
  const piles = [
    ...Map.groupBy(lots, ({ under }) => under.map((tally) => tallies.indexOf(tally)).join()).values(),
  ];

  const dropped = new Set<Item>();
  const isBroken = ({ count, share }: (typeof tallies)[number]): boolean =>
    exceedsShare(count, share, items.length - dropped.size);
  // A sentence that mends two caps at once goes first, and otherwise the one with the last lot.
  const urgency = (pile: typeof lots): number => {
    const top = pile.at(-1);
    const mends = top?.under.filter(isBroken).length ?? 0;
    return top && mends > 0 ? mends * lots.length + top.lot : 0;
  };
  while (tallies.some(isBroken)) {
    const top = piles.reduce((best, pile) => (urgency(pile) > urgency(best) ? pile : best)).pop();
    if (!top) break;
    dropped.add(top.item);
    for (const tally of top.under) tally.count--;
  }
  return items.filter((item) => !dropped.has(item));
}
