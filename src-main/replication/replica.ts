// All that a copy knows of one homograph, as it travels to another: from a corpus file, or in JSONL.
import { mapAnalyses } from '../concepts/acts.ts';
import type { Digit, Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { StampedTextMatch } from '../corpus/stores/text-matches.ts';
import type { FirstVote } from '../corpus/stores/first-votes.ts';
import type { GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { ChangesetRecord } from '../corpus/stores/imports.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import type { StampedParsing } from '../corpus/stores/parses.ts';
import type { OccurrenceKey, Scope } from '../corpus/scope.ts';
import type { VoteRecord } from '../corpus/stores/votes.ts';
import type { Sentence } from '../hebrew/sentence.ts';

export type ReplicatedEntry = Omit<Entry, 'homograph' | 'key'>;

/** Without a stamp, it is from a file that keeps no history, and the import that reads it casts it. */
export type ReplicatedVote = Omit<VoteRecord, 'stamp'> & { stamp: string | null };

export interface OccurrenceReplica {
  id: string;
  sentence: Sentence;
  /** The stamps of the intakes that brought or listed it. */
  holders: string[];
  votes: ReplicatedVote[];
  firstVote?: FirstVote | undefined;
  /** In the order of the other copy's log. */
  log: ReplicatedEntry[];
  /** By the gold folder's source name. */
  goldLines: ReadonlyMap<string, GoldLineState>;
  finds: StampedTextMatch[];
  parsings: StampedParsing[];
}

export interface InventoryReplica {
  guideline: string | null;
  analyses: (Omit<AnalysisRecord, 'standsFor' | 'mergedInto'> & { holders: string[] })[];
  log: ReplicatedEntry[];
}

/** Its digits are the other copy's. */
export interface HomographReplica {
  homograph: string;
  inventory: InventoryReplica;
  /** In runs, so that a homograph of any size fits in memory. */
  occurrences: Iterable<OccurrenceReplica[]>;
}

/** The other copy's intakes, by stamp. */
export type Guests = ReadonlyMap<string, ChangesetRecord>;

export function loadInventoryReplica(corpus: Corpus, homograph: string): InventoryReplica {
  const holders = corpus.provenance.loadAnalysisStamps(homograph);
  return {
    guideline: corpus.inventory.loadGuideline(homograph),
    analyses: corpus.inventory
      .listRecords(homograph)
      .map((record) => ({ ...record, holders: holders.get(record.digit) ?? [] })),
    log: corpus.log.loadInventoryEntries(homograph),
  };
}

export interface LocalReplica extends OccurrenceReplica {
  key: OccurrenceKey;
  votes: VoteRecord[];
  log: Entry[];
}

/** In the order of their arrival. */
export function loadOccurrenceReplicas(corpus: Corpus, scope: Scope): LocalReplica[] {
  const holders = corpus.provenance.loadOccurrenceStamps(scope);
  const votes = corpus.votes.loadHistory(scope);
  const firstVotes = corpus.firstVotes.load(scope);
  const entries = corpus.log.load(scope);
  const goldLines = corpus.goldLines.loadStates(scope);
  const finds = corpus.textMatches.loadHistory(scope);
  const parsings = corpus.parses.loadHistory(scope);
  // An export is this copy's own affair.
  const exports = corpus.goldFolders
    .list()
    .flatMap(({ source, role }) => (role === 'exported' ? [source] : []));
  return corpus.occurrences.load(scope).map(({ key, id, sentence }) => ({
    key,
    id,
    sentence,
    holders: holders.get(key) ?? [],
    votes: votes.get(key) ?? [],
    firstVote: firstVotes.get(key),
    log: entries.get(key) ?? [],
    goldLines: new Map([...(goldLines.get(key) ?? [])].filter(([source]) => !exports.includes(source))),
    finds: finds.get(key) ?? [],
    parsings: parsings.get(key) ?? [],
  }));
}

export type Renumber = (theirs: Digit) => Digit;

export function renumbered(carried: OccurrenceReplica, digitOf: Renumber): OccurrenceReplica {
  const line = <Line extends { digit: Digit }>(own: Line): Line => ({ ...own, digit: digitOf(own.digit) });
  const trace = ({ added, removed, editedAt, seen }: GoldLineState): GoldLineState => ({
    added: added.map(line),
    removed: removed.map(line),
    editedAt,
    seen: seen && seen.map(digitOf),
  });
  const { firstVote } = carried;
  return {
    ...carried,
    votes: carried.votes.map(({ answer, probabilities, ...vote }) => ({
      ...vote,
      answer: typeof answer === 'number' ? digitOf(answer) : answer,
      probabilities:
        probabilities &&
        Object.fromEntries(Object.entries(probabilities).map(([digit, p]) => [digitOf(Number(digit)), p])),
    })),
    firstVote:
      typeof firstVote?.answer === 'number' ? { ...firstVote, answer: digitOf(firstVote.answer) } : firstVote,
    log: carried.log.map((entry) => renumberedEntry(entry, digitOf)),
    goldLines: new Map([...carried.goldLines].map(([source, own]) => [source, trace(own)])),
  };
}

/** With its sources under the names that they have in this copy. */
export function renamed(carried: OccurrenceReplica, nameOf: (source: Source) => string): OccurrenceReplica {
  return {
    ...carried,
    votes: carried.votes.map((vote) => ({ ...vote, source: { ...vote.source, name: nameOf(vote.source) } })),
    goldLines: new Map(
      [...carried.goldLines].map(([name, trace]) => [nameOf({ name, kind: 'gold' }), trace]),
    ),
    parsings: carried.parsings.map((parsing) => ({
      ...parsing,
      source: nameOf({ name: parsing.source, kind: 'parser' }),
    })),
  };
}

export function renumberedEntry(entry: ReplicatedEntry, digitOf: Renumber): ReplicatedEntry {
  return { ...entry, act: mapAnalyses(entry.act, digitOf) };
}
