// Leaves sentences out until every cap holds. The choice depends only on ids and neighbours, so all copies agree.
import { greatest } from 'd3-array';
import type { Cap } from '../concepts/index.ts';
import type { Side } from '../hebrew/sentence.ts';
import { shuffleWithSeed } from '../util/seeded-sample.ts';

export interface Cappable {
  id: string;
  neighbours: Record<Side, string>;
}

const SEED = 'cap';
const EPSILON = 1e-9;

export const exceedsShare = (count: number, share: number, total: number): boolean =>
  count > share * total + EPSILON;

/**
 * The sentences of one analysis that remain, in their order. Dropping a sentence raises every other neighbour's share,
 * so they are dropped greedily, one at a time, and only for a cap that is exceeded at that moment.
 */
export function applyCaps<Item extends Cappable>(items: readonly Item[], caps: readonly Cap[]): Item[] {
  const tallies = caps.map((cap, index) => ({ ...cap, index, count: 0 }));
  const findTallies = ({ neighbours }: Item) => tallies.filter(({ side, word }) => neighbours[side] === word);
  const capped = items.filter((item) => findTallies(item).length > 0);
  const shuffled = shuffleWithSeed(capped, SEED).map((item, place) => ({
    item,
    place,
    capTallies: findTallies(item),
  }));
  for (const { capTallies } of shuffled) for (const tally of capTallies) tally.count++;
  // One stack for each combination of caps.
  const byCaps = Map.groupBy(shuffled, ({ capTallies }) => capTallies.map(({ index }) => index).join());
  const stacks = [...byCaps.values()];

  const dropped = new Set<Item>();
  const isExceeded = ({ count, share }: (typeof tallies)[number]): boolean =>
    exceedsShare(count, share, items.length - dropped.size);
  // A sentence under two exceeded caps is dropped first; otherwise, the last in the shuffled order.
  const computeUrgency = (stack: typeof shuffled): number => {
    const top = stack.at(-1);
    const exceeded = top?.capTallies.filter(isExceeded).length ?? 0;
    return top && exceeded > 0 ? exceeded * shuffled.length + top.place : 0;
  };
  while (tallies.some(isExceeded)) {
    const top = greatest(stacks, computeUrgency)?.pop();
    if (!top) break;
    dropped.add(top.item);
    for (const tally of top.capTallies) tally.count--;
  }
  return items.filter((item) => !dropped.has(item));
}
