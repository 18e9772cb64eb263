// Adds to a corpus what it lacks of another copy's replicas. Every part is a set union, so the merge is commutative and
// idempotent. A `SentenceMerger` or a `WordMerger` says which occurrence here each of theirs is.
import type { DocumentFormatName } from '../concepts/documents.ts';
import { CLASSIFIER, type Source } from '../concepts/index.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { Entry, NewEntry } from '../corpus/stores/log.ts';
import { isRevoting } from '../corpus/stores/parser-votes.ts';
import type { StampedRun } from '../corpus/stores/parses.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import { applyTextEdits } from '../state/apply-edits.ts';
import { applySourceActs, computeWithdrawals } from '../state/source-acts.ts';
import { GoldReconciler } from './gold-reconciler.ts';
import { mergeInventory } from './merge-inventory.ts';
import { mergeParserRuns, mergeParsings } from './merge-parses.ts';
import {
  findLatestVote,
  type DigitMapping,
  type InventoryReplica,
  type LocalReplica,
  type MergeContext,
  type OccurrenceReplica,
  type ReplicatedVote,
} from './replica.ts';
import type { MergeReport } from './views.ts';

/** Corpora that were built apart may have a few sentences in common by chance. */
const MIN_SHARE_IF_RELATED = 0.1;

const compareStamps = (a: { stamp: string }, b: { stamp: string }): number => (a.stamp < b.stamp ? -1 : 1);

/** What concerns the whole of the copy that is merged. */
interface OtherCopy {
  format: DocumentFormatName | null;
  changesets: readonly ChangesetRecord[];
  sourceActs: readonly SourceAct[];
  isRecovery?: boolean;
}

export class ReplicaMerger {
  readonly context: MergeContext;
  readonly #modelRunStamps: ReadonlySet<string>;
  readonly #sourceActs: readonly SourceAct[];
  readonly #newSourceActCount: number;
  readonly #gold: GoldReconciler;
  /** The homographs whose parsers' votes must be derived again, by this copy's mappings. */
  readonly #reparsed = new Set<string>();
  readonly #newEntries: Entry[] = [];
  #deriveEntries = (): NewEntry[] => [];
  readonly #warnings: string[] = [];
  readonly #sharesChangeset: boolean;
  readonly #occurrenceCounts: Record<'ours' | 'theirs' | 'shared', number>;
  readonly #sourceNames = new Map<string, string>();

  constructor(
    corpus: Corpus,
    changeset: Changeset,
    { format, changesets: foreignChangesets, sourceActs, isRecovery = false }: OtherCopy,
  ) {
    const byStamp = new Map(foreignChangesets.map((record) => [record.stamp, record]));
    const addSource = this.#addSource.bind(this);
    this.context = { corpus, changeset, format, foreignChangesets: byStamp, addSource, isRecovery };
    const ownChangesets = corpus.imports.listChangesets();
    this.#sharesChangeset = ownChangesets.some(({ stamp }) => byStamp.has(stamp));
    this.#occurrenceCounts = { ours: corpus.counts.loadTotalProgress().occurrences, theirs: 0, shared: 0 };
    const changesets = [...ownChangesets, ...foreignChangesets];
    this.#modelRunStamps = new Set(changesets.flatMap(({ kind, stamp }) => (kind === 'run' ? [stamp] : [])));
    this.#sourceActs = sourceActs;
    const ownActs = corpus.imports.listSourceActs();
    const toStamps = (acts: readonly SourceAct[]): Set<string> => new Set(acts.map(({ stamp }) => stamp));
    this.#newSourceActCount = toStamps(sourceActs).difference(toStamps(ownActs)).size;
    const allActs = [...ownActs, ...sourceActs].sort(compareStamps);
    this.#gold = new GoldReconciler(this.context, new Set(computeWithdrawals(allActs).keys()));
  }

  mergeInventory(homograph: string, inventory: InventoryReplica): DigitMapping {
    const { mapDigit, newEntries, warnings } = mergeInventory(this.context, homograph, inventory);
    this.#warnings.push(...warnings);
    for (const entry of newEntries) this.#newEntries.push(entry);
    return mapDigit;
  }

  /** Counts occurrences of the other copy, and those of them that this copy has too. */
  countOverlap(theirs: number, shared: number): void {
    this.#occurrenceCounts.theirs += theirs;
    this.#occurrenceCounts.shared += shared;
  }

  /** The changeset that a new occurrence is added under. */
  findFirstHolder({ holders }: OccurrenceReplica): ChangesetRecord | undefined {
    return holders.flatMap((stamp) => this.context.foreignChangesets.get(stamp) ?? [])[0];
  }

  /** `derive` runs once the other copy's log is staged. */
  addDerivedEntries(derive: () => NewEntry[]): void {
    this.#deriveEntries = derive;
  }

  /** Call it once every replica is added. */
  finish(parserRuns: readonly StampedRun[] = []): Pick<MergeReport, 'rulings' | 'isUnrelated' | 'warnings'> {
    const { corpus, changeset } = this.context;
    mergeParserRuns(this.context, parserRuns);
    // In their original order, so that a log batch stays together and the undo stack is as it was.
    const entries = this.#newEntries.sort((a, b) => a.position - b.position);
    changeset.stage(entries, (entry) => changeset.addEntry(entry));
    const links = this.#deriveEntries();
    changeset.stage(links, (entry) => changeset.addEntry(entry));
    changeset.onPublish(() => {
      for (const sourceAct of this.#sourceActs) corpus.imports.addSourceAct(sourceAct);
      this.#gold.save();
      applySourceActs(corpus);
      for (const homograph of this.#reparsed) corpus.parses.markStale(homograph);
      corpus.imports.noteMerged(changeset.id);
      const edits = [...entries, ...links].filter(({ act }) => ['text', 'undo', 'redo'].includes(act.kind));
      applyTextEdits(corpus, [...new Set(edits.flatMap(({ key }) => key ?? []))]);
    });
    const { ours, theirs, shared } = this.#occurrenceCounts;
    const isUnrelated = !this.#sharesChangeset && shared < MIN_SHARE_IF_RELATED * Math.min(ours, theirs);
    return { rulings: this.#newSourceActCount, isUnrelated, warnings: this.#warnings };
  }

  #addSource(source: Source): string {
    const { corpus, changeset } = this.context;
    const label = `${source.kind} ${source.name}`;
    let name = this.#sourceNames.get(label);
    if (name === undefined) {
      this.#sourceNames.set(label, (name = corpus.votes.names.resolve(source)));
      changeset.addSource({ name, kind: source.kind });
    }
    return name;
  }

  /** `theirs` must be localized. */
  mergeOccurrence(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const { corpus, changeset, foreignChangesets } = this.context;
    const { key } = ours;
    const stamped = theirs.votes.filter((vote): vote is VoteRecord => vote.stamp !== null);
    if (mergeParsings(this.context, homograph, ours, theirs)) this.#reparsed.add(homograph);
    const newVotes = this.#gold.reconcile(homograph, ours, { ...theirs, votes: stamped });
    for (const vote of newVotes) {
      const foreign = foreignChangesets.get(vote.stamp);
      if (!foreign || this.#isOutdatedModelVote(ours, vote)) continue;
      // This copy derives the vote again from the parse, by its own mappings.
      if (isRevoting(foreign) && ours.parsings.some(({ source }) => source === vote.source.name)) continue;
      if (vote.source.kind === 'parser') this.#reparsed.add(homograph);
      changeset.addForeignVote(homograph, key, vote, foreign);
      ours.votes.push(vote);
    }
    for (const vote of theirs.votes) if (vote.stamp === null) this.#addUnstampedVote(homograph, ours, vote);
    // Our first vote may still be in force, and about to be replaced by a later run of theirs.
    const [first] = [ours.firstVote, theirs.firstVote].flatMap((vote) => vote ?? []).sort(compareStamps);
    // A text has millions of votes, so a word's first one is stored apart only where a later run answers otherwise.
    const isOutvoted = ({ source, answer }: VoteRecord): boolean =>
      source.name === CLASSIFIER.name && answer !== first?.answer;
    if (first && (this.context.format === null || ours.votes.some(isOutvoted)))
      corpus.firstVotes.add(changeset.id, key, first);

    if (theirs.holders.length === 0) changeset.mentionOccurrence(homograph, key);
    for (const stamp of theirs.holders.filter((each) => !ours.holders.includes(each)))
      changeset.mentionOccurrence(homograph, key, foreignChangesets.get(stamp));
    for (const match of theirs.finds) {
      const intake = foreignChangesets.get(match.intake ?? '')?.stamp;
      corpus.textMatches.add(changeset, key, { ...match, intake });
    }

    const logged = new Set(ours.log.map(({ id }) => id));
    for (const entry of theirs.log)
      if (!logged.has(entry.id)) this.#newEntries.push({ ...entry, homograph, key });
  }

  /** Only the latest of a model's runs is kept. */
  #isOutdatedModelVote({ votes }: LocalReplica, vote: VoteRecord): boolean {
    if (!this.#modelRunStamps.has(vote.stamp)) return false;
    const rivals = votes.filter(
      ({ source, stamp }) => source.name === vote.source.name && this.#modelRunStamps.has(stamp),
    );
    return rivals.some((rival) => comparePrecedence(rival, vote) > 0);
  }

  /** A file without history may be older than the source's votes here, so it replaces none of them. */
  #addUnstampedVote(homograph: string, { key, votes }: LocalReplica, vote: ReplicatedVote): void {
    const { source, answer, probabilities } = vote;
    const latest = findLatestVote(votes, source.name);
    const isRepeat = latest?.answer === answer && latest.probabilities === null && probabilities === null;
    if (!latest || isRepeat) this.context.changeset.addVote(homograph, key, source, answer, probabilities);
  }
}
