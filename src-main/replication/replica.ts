// A replica is all that one copy of the corpus knows of a homograph, in the form in which another copy merges it.
import { identifyOccurrence, type TextIds } from '../corpus/occurrence-ids.ts';
import { mapAnalyses } from '../concepts/acts.ts';
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Digit, Source } from '../concepts/index.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey, Scope } from '../corpus/scope.ts';
import type { FirstVote } from '../corpus/stores/first-votes.ts';
import type { GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { ChangesetRecord } from '../corpus/stores/imports.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import type { StampedParsing } from '../corpus/stores/parses.ts';
import type { StampedTextMatch } from '../corpus/stores/text-matches.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import type { Sentence } from '../hebrew/sentence.ts';

export type ReplicatedEntry = Omit<Entry, 'homograph' | 'key'>;

/** A vote from a file that keeps no history has no stamp, and counts as a vote of the import that reads it. */
export type ReplicatedVote = Omit<VoteRecord, 'stamp'> & { stamp: string | null };

export interface OccurrenceReplica {
  id: string;
  /** Provenance: the stamps of the changesets that added or listed the occurrence. */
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

export interface SentenceReplica extends OccurrenceReplica {
  sentence: Sentence;
}

export interface InventoryReplica {
  guideline: string | null;
  analyses: (Omit<AnalysisRecord, 'standsFor' | 'mergedInto'> & { holders: string[] })[];
  log: ReplicatedEntry[];
}

/** Uses the digits of the copy that it comes from. */
export interface HomographReplica {
  homograph: string;
  inventory: InventoryReplica;
  /** In chunks, so that a homograph of any size fits in memory. */
  occurrences: Iterable<SentenceReplica[]>;
}

/** What every step of merging a copy works with. */
export interface MergeContext {
  corpus: Corpus;
  changeset: Changeset;
  /** Of both copies' documents. Null for homograph sentences. */
  format: DocumentFormatName | null;
  /** The other copy's changesets, by stamp. */
  foreignChangesets: ReadonlyMap<string, ChangesetRecord>;
  /** Stages a source. Returns its name in this copy, which differs if a source of another kind has taken it. */
  addSource: (source: Source) => string;
  /** The replicas hold acts from the journal. */
  isRecovery: boolean;
}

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

/** The replica of an occurrence in an open corpus. */
export interface LocalReplica extends OccurrenceReplica {
  key: OccurrenceKey;
  votes: VoteRecord[];
  log: Entry[];
}

/** An occurrence that has just been added, under the changeset `holder` if that is another copy's. */
export function buildNewReplica(key: OccurrenceKey, id: string, holder?: ChangesetRecord): LocalReplica {
  const holders = holder ? [holder.stamp] : [];
  return { key, id, holders, votes: [], log: [], goldLines: new Map(), finds: [], parsings: [] };
}

/** In the order of their arrival. */
export function loadSentenceReplicas(corpus: Corpus, scope: Scope): (LocalReplica & SentenceReplica)[] {
  const historyOf = loadHistories(corpus, scope);
  return corpus.occurrences
    .load(scope)
    .map(({ key, id, sentence }) => ({ key, id, sentence, ...historyOf(key) }));
}

/** Loads the whole scope in a few queries, and returns a lookup by key. */
export function loadHistories(
  corpus: Corpus,
  scope: Scope,
): (key: OccurrenceKey) => Omit<LocalReplica, 'key' | 'id'> {
  const holders = corpus.provenance.loadOccurrenceStamps(scope);
  const votes = corpus.votes.loadHistory(scope);
  const firstVotes = corpus.firstVotes.load(scope);
  const entries = corpus.log.load(scope);
  const goldLines = corpus.goldLines.loadStates(scope);
  const finds = corpus.textMatches.loadHistory(scope);
  const parsings = corpus.parses.loadHistory(scope);
  // Exported folders are not replicated.
  const exports = corpus.goldFolders
    .list()
    .flatMap(({ source, role }) => (role === 'exported' ? [source] : []));
  return (key) => ({
    holders: holders.get(key) ?? [],
    votes: votes.get(key) ?? [],
    firstVote: firstVotes.get(key),
    log: entries.get(key) ?? [],
    goldLines: new Map([...(goldLines.get(key) ?? [])].filter(([source]) => !exports.includes(source))),
    finds: finds.get(key) ?? [],
    parsings: parsings.get(key) ?? [],
  });
}

/** From the other copy's digit for an analysis to this copy's. */
export type DigitMapping = (theirs: Digit) => Digit;

/** Gives the analyses the digits, and the sources the names, that they have in this copy. */
export function localizeReplica<Replica extends OccurrenceReplica>(
  replica: Replica,
  mapDigit: DigitMapping,
  resolveName: (source: Source) => string,
): Replica {
  const mapAnswer = <Name extends string | null>(answer: Digit | Name): Digit | Name =>
    typeof answer === 'number' ? mapDigit(answer) : answer;
  const mapLineState = ({ added, removed, editedAt, seen }: GoldLineState): GoldLineState => ({
    added: added.map((line) => ({ ...line, digit: mapDigit(line.digit) })),
    removed: removed.map((line) => ({ ...line, digit: mapDigit(line.digit) })),
    editedAt,
    seen: seen && seen.map(mapDigit),
  });
  const { votes, firstVote, log, goldLines, parsings } = replica;
  return {
    ...replica,
    votes: votes.map(({ source, answer, probabilities, ...vote }) => ({
      ...vote,
      source: { ...source, name: resolveName(source) },
      answer: mapAnswer(answer),
      probabilities:
        probabilities &&
        Object.fromEntries(Object.entries(probabilities).map(([digit, p]) => [mapDigit(Number(digit)), p])),
    })),
    firstVote: firstVote && { ...firstVote, answer: mapAnswer(firstVote.answer) },
    log: log.map((entry) => renumberEntry(entry, mapDigit)),
    goldLines: new Map(
      [...goldLines].map(([name, state]) => [resolveName({ name, kind: 'gold' }), mapLineState(state)]),
    ),
    parsings: parsings.map((parsing) => ({
      ...parsing,
      source: resolveName({ name: parsing.source, kind: 'parser' }),
    })),
  };
}

export function renumberEntry(entry: ReplicatedEntry, mapDigit: DigitMapping): ReplicatedEntry {
  return { ...entry, act: mapAnalyses(entry.act, mapDigit) };
}

/** The ids of the text as first imported. Where duplicates were joined, the occurrence's id says which that was. */
export function identifyFirstText(
  homograph: string,
  { id, sentence, log }: Pick<SentenceReplica, 'id' | 'sentence' | 'log'>,
): TextIds {
  const edited = log.flatMap(({ act }) => (act.kind === 'text' ? [act.was, act.value] : []));
  const present = identifyOccurrence(homograph, sentence);
  const texts = [...edited.map((text) => identifyOccurrence(homograph, text)), present];
  return texts.find((text) => text.id === id || text.formerId === id) ?? texts[0] ?? present;
}

/** The vote that supersedes all of a source's others. */
export function findLatestVote(votes: readonly VoteRecord[], sourceName: string): VoteRecord | undefined {
  return votes
    .filter(({ source }) => source.name === sourceName)
    .sort(comparePrecedence)
    .at(-1);
}
