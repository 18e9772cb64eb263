// Compares a parser with a treebank on some fields, allowing for the conventions that show in any of several scopes.
import { memoize } from '../../util/memoize.ts';
import { Correspondence, type Scope } from './correspondence.ts';

export interface Sides<Side> {
  parsed: Side;
  gold: Side;
  /** The token's. */
  spelling: string;
}

export interface Pair<Side> extends Sides<Side> {
  count: number;
}

/** The names of the groups that a pair is in. */
type Grouping<Side> = (sides: Sides<Side>) => string | string[];

export class Comparison<Side> {
  readonly #read: (side: Side, field: string) => string;
  readonly #scopes: { scope: Scope; load: (sides: Sides<Side>, field: string) => Correspondence[] }[];

  /** `scopes` go from wide to narrow. The narrow ones need `isForeign`. */
  constructor(
    pairs: readonly Pair<Side>[],
    read: (side: Side, field: string) => string,
    isForeign: boolean,
    scopes: readonly [Scope, Grouping<Side>][],
  ) {
    this.#read = read;
    const used = scopes.filter(([scope]) => isForeign || scope === 'all' || scope === 'tag');
    this.#scopes = used.map(([scope, grouping]) => {
      const listGroups = (sides: Sides<Side>): string[] => [grouping(sides)].flat();
      const members = pairs.flatMap((pair) => listGroups(pair).map((group) => ({ group, pair })));
      const groups = Map.groupBy(members, ({ group }) => group);
      const observe = (group: string, field: string) =>
        (groups.get(group) ?? []).map(({ pair }) => ({
          ...pair,
          parsed: read(pair.parsed, field),
          gold: read(pair.gold, field),
        }));
      const load = memoize((group: string) =>
        memoize((field: string) => new Correspondence(observe(group, field))),
      );
      return {
        scope: isForeign ? scope : 'strict',
        load: (sides, field) => listGroups(sides).map((group) => load(group)(field)),
      };
    });
  }

  agrees(sides: Sides<Side>, field = ''): boolean {
    const [parsed, gold] = [this.#read(sides.parsed, field), this.#read(sides.gold, field)];
    return (
      parsed === gold ||
      this.#scopes.some(({ scope, load }) =>
        load(sides, field).some((each) => each.isConvention(parsed, gold, scope)),
      )
    );
  }

  /** The treebank's usual value for the parser's, by the narrowest scope in which that is a convention. */
  translate(sides: Sides<Side>, field = ''): string {
    const parsed = this.#read(sides.parsed, field);
    for (const { scope, load } of this.#scopes.toReversed()) {
      for (const correspondence of load(sides, field)) {
        const gold = correspondence.findCommonest(parsed);
        if (gold !== undefined && correspondence.isConvention(parsed, gold, scope)) return gold;
      }
    }
    return parsed;
  }
}
