// Finds the file and line from which a gold folder's vote was imported.
import type { GoldPosition, Vote } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { VoteRecord } from '../corpus/stores/votes.ts';
import { toDigits, haveSameDigits } from '../gold/rules/base.ts';
import { locateFolder } from '../gold/folder/locate.ts';
import type { Positions } from '../gold/folder/positions.ts';
import { mergeHomograph } from '../gold/folder/homograph-merge.ts';
import { say } from '../i18n/say.ts';
import { toFailure } from '../util/errors.ts';

interface LocatedVote {
  vote: Vote;
  positions: readonly GoldPosition[];
}

export class GoldPositionFinder {
  readonly warnings = new Set<string>();
  readonly #corpus: Corpus;
  readonly #withdrawnStamps: ReadonlySet<string>;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    this.#withdrawnStamps = new Set(
      corpus.imports.listWithdrawnFlags().flatMap(([stamp, isWithdrawn]) => (isWithdrawn ? stamp : [])),
    );
  }

  /** Locates one vote for each occurrence: that of the folder which had the sentence first. */
  find(
    homograph: string,
    votes: ReadonlyMap<OccurrenceKey, readonly Vote[]>,
  ): Map<OccurrenceKey, LocatedVote> {
    const history = this.#corpus.votes.loadHistory({ keys: [...votes.keys()] });
    const chosen = [...votes].flatMap(([key, candidates]) => {
      const records = (history.get(key) ?? []).sort((a, b) => (a.stamp < b.stamp ? -1 : 1));
      const [vote] = records.flatMap((record) => candidates.filter((vote) => this.#isRecordOf(record, vote)));
      return vote
        ? [
            {
              key,
              vote,
              records: records.filter((record) => record.positions && this.#isRecordOf(record, vote)),
            },
          ]
        : [];
    });

    // Line numbers come from the import that holds the most of these votes, the latest if several do. An import
    // with fewer was of a partly corrected folder, whose lines have shifted.
    const byImport = Map.groupBy(
      chosen.flatMap(({ records }) => records),
      ({ stamp }) => stamp,
    );
    const coverageOf = ({ stamp }: VoteRecord): number => byImport.get(stamp)?.length ?? 0;
    const onDisk = new Map<string, Positions>();
    return new Map(
      chosen.map(({ key, vote, records }) => {
        const { name } = vote.source;
        const stored = records.sort((a, b) => coverageOf(a) - coverageOf(b)).at(-1)?.positions;
        if (!stored && !onDisk.has(name)) onDisk.set(name, this.#readPositionsFromDisk(name, homograph));
        return [key, { vote, positions: stored ?? onDisk.get(name)?.get(key) ?? [] }];
      }),
    );
  }

  #isRecordOf(record: VoteRecord, vote: Vote): boolean {
    return (
      record.source.name === vote.source.name &&
      !record.isEcho &&
      !this.#withdrawnStamps.has(record.stamp) &&
      haveSameDigits(toDigits(record), toDigits(vote))
    );
  }

  /** An import before corpus format 3 stored no positions, so they are worked out from the folder as it is now. */
  #readPositionsFromDisk(source: string, homograph: string): Positions {
    const folder = this.#corpus.goldFolders.list().find((known) => known.source === source);
    if (!folder) return new Map();
    try {
      return mergeHomograph(this.#corpus, locateFolder(this.#corpus, folder.path, 'sync'), homograph)
        .positions;
    } catch (error) {
      const { kind, message } = toFailure(error);
      if (kind !== 'user') throw error;
      this.warnings.add(say`Some rows have no file and line. ${message}`);
      return new Map();
    }
  }
}
