// Assigns sentences to taggers, with an overlap for measuring agreement.

export interface AssignmentRules<Item> {
  taggers: readonly string[];
  /** The share of the sentences that go to two taggers. */
  overlap: number;
  /** The most that one tagger gets. */
  size: number;
  mayRead: (tagger: string, item: Item) => boolean;
}

interface Workload<Item> {
  tagger: string;
  assigned: Item[];
  /** How many of the items are shared with another tagger: in all, and with each. */
  shared: number;
  partners: Map<string, number>;
}

const EPSILON = 1e-9;

/**
 * Assigns the items greedily, in order, while any tagger has room. Workloads stay even, and all pairs of taggers share
 * about equally many items, so that each pair's agreement can be measured.
 */
export function assignToTaggers<Item>(
  items: readonly Item[],
  { taggers, overlap, size, mayRead }: AssignmentRules<Item>,
): Map<string, Item[]> {
  const workloads = taggers.map((tagger): Workload<Item> => ({
    tagger,
    assigned: [],
    shared: 0,
    partners: new Map(),
  }));
  let assignedCount = 0;
  let sharedCount = 0;
  for (const item of items) {
    const available = workloads
      .filter(({ tagger, assigned }) => assigned.length < size && mayRead(tagger, item))
      .sort((a, b) => a.assigned.length - b.assigned.length);
    const isShared = sharedCount + 0.5 <= overlap * (assignedCount + 1) + EPSILON;
    if (isShared) available.sort((a, b) => a.shared - b.shared);
    const [first, ...others] = available;
    if (!first) continue;
    first.assigned.push(item);
    assignedCount++;

    const countSharedWith = ({ tagger }: Workload<Item>): number => first.partners.get(tagger) ?? 0;
    const [second] = isShared ? others.sort((a, b) => countSharedWith(a) - countSharedWith(b)) : [];
    if (!second) continue;
    second.assigned.push(item);
    for (const workload of [first, second]) workload.shared++;
    sharedCount++;
    second.partners.set(first.tagger, countSharedWith(second) + 1);
    first.partners.set(second.tagger, countSharedWith(second) + 1);
  }
  return new Map(workloads.map(({ tagger, assigned }) => [tagger, assigned]));
}
