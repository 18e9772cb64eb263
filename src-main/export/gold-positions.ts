// Finds the file and line from which a gold folder's vote was imported.
import type { GoldPosition, Vote } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { VoteRecord } from '../corpus/stores/votes.ts';
import { toFailure } from '../util/errors.ts';
import { toDigits, haveSameDigits } from '../gold/rules/base.ts';
import { locateFolder } from '../gold/sync/locate.ts';
import { computeThreeWayMerge } from '../gold/sync/three-way-merge.ts';
import type { Positions } from '../gold/sync/positions.ts';
import { say } from '../i18n/say.ts';

export interface PlacedVote {
  vote: Vote;
  positions: readonly GoldPosition[];
}

export class GoldPositionFinder {
  readonly warnings = new Set<string>();
  readonly #corpus: Corpus;
  readonly #withdrawn: ReadonlySet<string>;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#withdrawn = new Set(
      corpus.imports.listWithdrawnFlags().flatMap(([stamp, isWithdrawn]) => (isWithdrawn ? stamp : [])),
    );
  }

  /** Places one of each occurrence's votes: that of the folder which had the sentence first. */
  find(
    homograph: string,
    votes: ReadonlyMap<OccurrenceKey, readonly Vote[]>,
  ): Map<OccurrenceKey, PlacedVote> {
    const history = this.#corpus.votes.loadHistory({ keys: [...votes.keys()] });
    const chosen = [...votes].flatMap(([key, some]) => {
      const casts = (history.get(key) ?? []).sort((a, b) => (a.stamp < b.stamp ? -1 : 1));
      const [vote] = casts.flatMap((cast) => some.filter((one) => this.#repeats(cast, one)));
      return vote
        ? [{ key, vote, casts: casts.filter((cast) => cast.positions && this.#repeats(cast, vote)) }]
        : [];
    });

    // The latest import counts. But a copy that was imported with corrections in it has shifted lines, and it is
    // known by lacking some of the wrong ones.
    const byImport = Map.groupBy(
      chosen.flatMap(({ casts }) => casts),
      ({ stamp }) => stamp,
    );
    const coverageOf = ({ stamp }: VoteRecord): number => byImport.get(stamp)?.length ?? 0;
    const onDisk = new Map<string, Positions>();
    return new Map(
      chosen.map(({ key, vote, casts }) => {
        const { name } = vote.source;
        const stored = casts.sort((a, b) => coverageOf(a) - coverageOf(b)).at(-1)?.positions;
        if (!stored && !onDisk.has(name)) onDisk.set(name, this.#readFolder(name, homograph));
        return [key, { vote, positions: stored ?? onDisk.get(name)?.get(key) ?? [] }];
      }),
    );
  }

  #repeats(cast: VoteRecord, vote: Vote): boolean {
    return (
      cast.source.name === vote.source.name &&
      !cast.isEcho &&
      !this.#withdrawn.has(cast.stamp) &&
      haveSameDigits(toDigits(cast), toDigits(vote))
    );
  }

  /** An import before corpus format 3 stored no positions, so they are worked out from the folder as it is now. */
  #readFolder(source: string, homograph: string): Positions {
    const folder = this.#corpus.goldFolders.list().find((known) => known.source === source);
    if (!folder) return new Map();
    try {
      return computeThreeWayMerge(this.#corpus, locateFolder(this.#corpus, folder.path, 'sync'), homograph)
        .positions;
    } catch (error) {
      const { kind, message } = toFailure(error);
      if (kind !== 'user') throw error;
      this.warnings.add(say`Some rows have no file and line. ${message}`);
      return new Map();
    }
  }
}
