// Shares sentences out among taggers.

export interface AssignmentRules<Item> {
  taggers: readonly string[];
  /** The share of the sentences that go to two taggers. */
  overlap: number;
  /** The most that one tagger gets. */
  size: number;
  mayRead: (tagger: string, item: Item) => boolean;
}

interface Hand<Item> {
  tagger: string;
  held: Item[];
  /** How many of them another tagger has too: in all, and by that tagger. */
  shared: number;
  partners: Map<string, number>;
}

const ROUNDING = 1e-9;

/**
 * Takes the items in their order for as long as anyone has room. The hands stay level, and every pair of taggers
 * shares about as many as any other, so that each pair's agreement can be measured.
 */
export function assignToTaggers<Item>(
  items: readonly Item[],
  { taggers, overlap, size, mayRead }: AssignmentRules<Item>,
): Map<string, Item[]> {
  const hands = taggers.map((tagger): Hand<Item> => ({ tagger, held: [], shared: 0, partners: new Map() }));
  let dealt = 0;
  let shared = 0;
  for (const item of items) {
    const open = hands
      .filter(({ tagger, held }) => held.length < size && mayRead(tagger, item))
      .sort((a, b) => a.held.length - b.held.length);
    const isShared = shared + 0.5 <= overlap * (dealt + 1) + ROUNDING;
    if (isShared) open.sort((a, b) => a.shared - b.shared);
    const [first, ...others] = open;
    if (!first) continue;
    first.held.push(item);
    dealt++;

    const inCommon = ({ tagger }: Hand<Item>): number => first.partners.get(tagger) ?? 0;
    const [second] = isShared ? others.sort((a, b) => inCommon(a) - inCommon(b)) : [];
    if (!second) continue;
    second.held.push(item);
    for (const hand of [first, second]) hand.shared++;
    shared++;
    second.partners.set(first.tagger, inCommon(second) + 1);
    first.partners.set(second.tagger, inCommon(second) + 1);
  }
  return new Map(hands.map(({ tagger, held }) => [tagger, held]));
}
