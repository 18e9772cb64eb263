// Adds to a corpus what it lacks of another copy's replicas. Every part is a set union, so the merge is commutative and
// idempotent.
import { sum } from 'd3-array';
import type { Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { isRevoting } from '../corpus/stores/parser-votes.ts';
import type { StampedRun } from '../corpus/stores/parses.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import { applyTextEdits } from '../state/apply-edits.ts';
import { applySourceActs, computeWithdrawals } from '../state/source-acts.ts';
import { GoldReconciler } from './gold-reconciler.ts';
import { mergeInventory } from './merge-inventory.ts';
import { ParseMerger } from './parse-merger.ts';
import { linkEditedLines, type UnsharedOccurrences } from './link-edited-lines.ts';
import {
  findLatestVote,
  loadOccurrenceReplicas,
  renameSources,
  renumberAnalyses,
  type OccurrenceReplica,
  type ReplicatedVote,
  type ForeignChangesets,
  type LocalReplica,
  type HomographReplica,
} from './replica.ts';

/** Corpora that were built apart may have a few sentences in common by chance. */
const MIN_SHARE_IF_RELATED = 0.1;

const compareStamps = (a: { stamp: string }, b: { stamp: string }): number => (a.stamp < b.stamp ? -1 : 1);

export class ReplicaMerger {
  /** How many of the other copy's source acts are new here. */
  readonly newSourceActs: number;
  readonly #corpus: Corpus;
  readonly #changeset: Changeset;
  readonly #foreignChangesets: ForeignChangesets;
  readonly #modelRunStamps: ReadonlySet<string>;
  readonly #sourceActs: readonly SourceAct[];
  readonly #gold: GoldReconciler;
  readonly #parses: ParseMerger;
  readonly #newEntries: Entry[] = [];
  readonly #unshared: UnsharedOccurrences[] = [];
  readonly #isRecovery: boolean;
  readonly #sharesChangeset: boolean;
  readonly #occurrenceCounts: Record<'ours' | 'theirs' | 'shared', number>;
  readonly #sourceNames = new Map<string, string>();

  constructor(
    corpus: Corpus,
    changeset: Changeset,
    foreignChangesets: readonly ChangesetRecord[],
    sourceActs: readonly SourceAct[],
    { isRecovery = false } = {},
  ) {
    this.#isRecovery = isRecovery;
    this.#corpus = corpus;
    this.#changeset = changeset;
    this.#foreignChangesets = new Map(foreignChangesets.map((record) => [record.stamp, record]));
    const ownChangesets = corpus.imports.listChangesets();
    this.#sharesChangeset = ownChangesets.some(({ stamp }) => this.#foreignChangesets.has(stamp));
    const sizes = corpus.inventory.listForms().map((form) => corpus.counts.loadProgress(form).occurrences);
    this.#occurrenceCounts = { ours: sum(sizes), theirs: 0, shared: 0 };
    const changesets = [...ownChangesets, ...foreignChangesets];
    this.#modelRunStamps = new Set(changesets.flatMap(({ kind, stamp }) => (kind === 'run' ? [stamp] : [])));
    this.#sourceActs = sourceActs;
    const ownActs = corpus.imports.listSourceActs();
    const toStamps = (acts: readonly SourceAct[]): Set<string> => new Set(acts.map(({ stamp }) => stamp));
    this.newSourceActs = toStamps(sourceActs).difference(toStamps(ownActs)).size;
    const allActs = [...ownActs, ...sourceActs].sort(compareStamps);
    this.#gold = new GoldReconciler(corpus, new Set(computeWithdrawals(allActs).keys()), isRecovery);
    this.#parses = new ParseMerger(corpus, changeset, this.#foreignChangesets, (source) =>
      this.#addSource(source),
    );
  }

  add({ homograph, inventory, occurrences }: HomographReplica): void {
    const { mapDigit, newEntries } = mergeInventory(this.#corpus, this.#changeset, this.#foreignChangesets, {
      homograph,
      inventory,
    });
    for (const entry of newEntries) this.#newEntries.push(entry);
    const byAnyId = this.#corpus.occurrences.loadKeysById(homograph);
    const byOwnId = this.#corpus.occurrences.loadKeysByOwnId(homograph);
    const [onlyOurs, onlyTheirs] = [new Set(byOwnId.values()), new Set<OccurrenceKey>()];
    const ourCount = onlyOurs.size;
    for (const chunk of occurrences) {
      // A file without history may have a sentence's text as it was edited here.
      const findKey = ({ id, holders }: OccurrenceReplica): OccurrenceKey | undefined =>
        byOwnId.get(id) ?? (holders.length === 0 ? byAnyId.get(id) : undefined);
      const known = loadOccurrenceReplicas(this.#corpus, {
        keys: chunk.flatMap((replica) => findKey(replica) ?? []),
      });
      this.#occurrenceCounts.theirs += chunk.length;
      this.#occurrenceCounts.shared += known.length;
      const local = new Map(known.map((ours) => [ours.key, ours]));
      this.#changeset.stage(chunk, (replica) => {
        const theirs = renameSources(renumberAnalyses(replica, mapDigit), (source) =>
          this.#addSource(source),
        );
        const ours = local.get(findKey(replica) ?? 0) ?? this.#addOccurrence(homograph, theirs);
        if (!local.has(ours.key)) onlyTheirs.add(ours.key);
        onlyOurs.delete(ours.key);
        byOwnId.set(replica.id, ours.key);
        local.set(ours.key, ours);
        this.#mergeOccurrence(homograph, ours, theirs);
      });
    }
    if (onlyOurs.size > 0 && onlyTheirs.size > 0)
      this.#unshared.push({
        homograph,
        ours: [...onlyOurs],
        theirs: [...onlyTheirs],
        shared: ourCount - onlyOurs.size,
      });
  }

  addParserRuns(runs: readonly StampedRun[]): void {
    this.#parses.addRuns(runs);
  }

  /** Whether the replicas so far share no import with the corpus, and hardly a sentence. */
  get isUnrelated(): boolean {
    const { ours, theirs, shared } = this.#occurrenceCounts;
    return !this.#sharesChangeset && shared < MIN_SHARE_IF_RELATED * Math.min(ours, theirs);
  }

  /** Call it once every replica is added. */
  finish(): void {
    const corpus = this.#corpus;
    // In their original order, so that a log batch stays together and the undo stack is as it was.
    const entries = this.#newEntries.sort((a, b) => a.position - b.position);
    this.#changeset.stage(entries, (entry) => this.#changeset.addEntry(entry));
    const links = this.#unshared.flatMap((unshared) =>
      linkEditedLines(corpus, unshared, { isRecovery: this.#isRecovery }),
    );
    this.#changeset.stage(links, (entry) => this.#changeset.addEntry(entry));
    this.#changeset.onPublish(() => {
      for (const sourceAct of this.#sourceActs) corpus.imports.addSourceAct(sourceAct);
      this.#gold.save();
      applySourceActs(corpus);
      this.#parses.markStale();
      corpus.imports.noteMerged(this.#changeset.id);
      const edits = [...entries, ...links].filter(({ act }) => ['text', 'undo', 'redo'].includes(act.kind));
      applyTextEdits(corpus, [...new Set(edits.flatMap(({ key }) => key ?? []))]);
    });
  }

  /** Returns the source's name in this copy, which differs if a source of another kind has taken it. */
  #addSource(source: Source): string {
    const label = `${source.kind} ${source.name}`;
    let name = this.#sourceNames.get(label);
    if (name === undefined) {
      this.#sourceNames.set(label, (name = this.#corpus.votes.names.resolve(source)));
      this.#changeset.addSource({ name, kind: source.kind });
    }
    return name;
  }

  #addOccurrence(homograph: string, { id, sentence, holders }: OccurrenceReplica): LocalReplica {
    const [first] = holders.flatMap((stamp) => this.#foreignChangesets.get(stamp) ?? []);
    const key = this.#changeset.addOccurrence({ ...identifyOccurrence(homograph, sentence), id }, first);
    return {
      key,
      id,
      sentence,
      holders: first ? [first.stamp] : [],
      votes: [],
      log: [],
      goldLines: new Map(),
      finds: [],
      parsings: [],
    };
  }

  #mergeOccurrence(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const changeset = this.#changeset;
    const { key } = ours;
    const stamped = theirs.votes.flatMap(({ stamp, ...vote }) =>
      stamp === null ? [] : [{ ...vote, stamp }],
    );
    this.#parses.mergeOccurrence(homograph, ours, theirs);
    const newVotes = this.#gold.reconcile(homograph, ours, { ...theirs, votes: stamped });
    for (const vote of newVotes) {
      const foreign = this.#foreignChangesets.get(vote.stamp);
      if (!foreign || !this.#isCurrentRun(ours, vote)) continue;
      // This copy derives the vote again from the parse, by its own mappings.
      if (isRevoting(foreign) && ours.parsings.some(({ source }) => source === vote.source.name)) continue;
      if (vote.source.kind === 'parser') this.#parses.noteChanged(homograph);
      changeset.addForeignVote(homograph, key, vote, foreign);
      ours.votes.push(vote);
    }
    for (const vote of theirs.votes) if (vote.stamp === null) this.#addUnstampedVote(homograph, ours, vote);
    // Our first vote may still be in force, and about to be replaced by a later run of theirs.
    const [first] = [ours.firstVote, theirs.firstVote].flatMap((vote) => vote ?? []).sort(compareStamps);
    if (first) this.#corpus.firstVotes.add(changeset.id, key, first);

    if (theirs.holders.length === 0) changeset.mentionOccurrence(homograph, key);
    for (const stamp of theirs.holders.filter((each) => !ours.holders.includes(each)))
      changeset.mentionOccurrence(homograph, key, this.#foreignChangesets.get(stamp));
    for (const match of theirs.finds)
      this.#corpus.textMatches.add(changeset, key, {
        ...match,
        intake: this.#foreignChangesets.get(match.intake ?? '')?.stamp,
      });

    const logged = new Set(ours.log.map(({ id }) => id));
    for (const entry of theirs.log)
      if (!logged.has(entry.id)) this.#newEntries.push({ ...entry, homograph, key });
  }

  /** False for a model's vote that a later run has replaced. */
  #isCurrentRun({ votes }: LocalReplica, vote: VoteRecord): boolean {
    if (!this.#modelRunStamps.has(vote.stamp)) return true;
    const rivals = votes.filter(
      ({ source, stamp }) => source.name === vote.source.name && this.#modelRunStamps.has(stamp),
    );
    return !rivals.some((rival) => comparePrecedence(rival, vote) > 0);
  }

  /** A file without history may be older than the source's votes here, so it replaces none of them. */
  #addUnstampedVote(
    homograph: string,
    { key, votes }: LocalReplica,
    { source, answer, probabilities }: ReplicatedVote,
  ): void {
    const latest = findLatestVote(votes, source.name);
    const isRepeat = latest?.answer === answer && latest.probabilities === null && probabilities === null;
    if (!latest || isRepeat) this.#changeset.addVote(homograph, key, source, answer, probabilities);
  }
}
