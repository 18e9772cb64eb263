// Adds to a corpus what it lacks of another copy's replicas. Every part is a set union, so the merge is commutative and
// idempotent.
import { sum } from 'd3-array';
import type { Source } from '../concepts/index.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { lookUpKey, type TextIds } from '../corpus/occurrence-ids.ts';
import { isRevoting } from '../corpus/stores/parser-votes.ts';
import type { StampedRun } from '../corpus/stores/parses.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import type { HomographIndex } from '../hebrew/homograph-index.ts';
import { toContext } from '../hebrew/sentence.ts';
import { applyTextEdits } from '../state/apply-edits.ts';
import { applySourceActs, computeWithdrawals } from '../state/source-acts.ts';
import { GoldReconciler } from './gold-reconciler.ts';
import { linkEditedLines } from './link-edited-lines.ts';
import { mergeInventory } from './merge-inventory.ts';
import { mergeParserRuns, mergeParsings } from './merge-parses.ts';
import {
  findLatestVote,
  identifyFirstText,
  loadOccurrenceReplicas,
  localizeReplica,
  type HomographReplica,
  type LocalReplica,
  type MergeContext,
  type OccurrenceReplica,
  type ReplicatedVote,
} from './replica.ts';
import type { MergeReport } from './views.ts';

/** Corpora that were built apart may have a few sentences in common by chance. */
const MIN_SHARE_IF_RELATED = 0.1;

const compareStamps = (a: { stamp: string }, b: { stamp: string }): number => (a.stamp < b.stamp ? -1 : 1);

/** A homograph's occurrences that, so far, only this copy has, and only the other. */
interface Overlap {
  ours: Set<OccurrenceKey>;
  theirs: OccurrenceKey[];
  ourCount: number;
}

/** The other copy's occurrence of a sentence that this copy has under another id, since one is from before format 5. */
interface Variant {
  homograph: string;
  key: OccurrenceKey;
  theirs: OccurrenceReplica;
  ids: TextIds;
}

export class ReplicaMerger {
  readonly #context: MergeContext;
  readonly #modelRunStamps: ReadonlySet<string>;
  readonly #sourceActs: readonly SourceAct[];
  readonly #newSourceActCount: number;
  readonly #gold: GoldReconciler;
  /** The homographs whose parsers' votes must be derived again, by this copy's mappings. */
  readonly #reparsed = new Set<string>();
  readonly #newEntries: Entry[] = [];
  readonly #ownHomographs: HomographIndex;
  readonly #overlaps = new Map<string, Overlap>();
  /** They are merged last, once it is known which of our occurrences the other copy has under their own ids. */
  readonly #variants: Variant[] = [];
  readonly #warnings: string[] = [];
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
    const byStamp = new Map(foreignChangesets.map((record) => [record.stamp, record]));
    const addSource = this.#addSource.bind(this);
    this.#context = { corpus, changeset, foreignChangesets: byStamp, addSource, isRecovery };
    this.#ownHomographs = corpus.inventory.indexHomographs();
    const ownChangesets = corpus.imports.listChangesets();
    this.#sharesChangeset = ownChangesets.some(({ stamp }) => byStamp.has(stamp));
    const sizes = corpus.inventory.listForms().map((form) => corpus.counts.loadProgress(form).occurrences);
    this.#occurrenceCounts = { ours: sum(sizes), theirs: 0, shared: 0 };
    const changesets = [...ownChangesets, ...foreignChangesets];
    this.#modelRunStamps = new Set(changesets.flatMap(({ kind, stamp }) => (kind === 'run' ? [stamp] : [])));
    this.#sourceActs = sourceActs;
    const ownActs = corpus.imports.listSourceActs();
    const toStamps = (acts: readonly SourceAct[]): Set<string> => new Set(acts.map(({ stamp }) => stamp));
    this.#newSourceActCount = toStamps(sourceActs).difference(toStamps(ownActs)).size;
    const allActs = [...ownActs, ...sourceActs].sort(compareStamps);
    this.#gold = new GoldReconciler(this.#context, new Set(computeWithdrawals(allActs).keys()));
  }

  add({ homograph: spelling, inventory, occurrences }: HomographReplica): void {
    const twins = this.#ownHomographs.find(spelling);
    const [closest = spelling] = twins;
    if (twins.length < 2) {
      this.#addHomograph({ homograph: closest, inventory, occurrences }, spelling);
      return;
    }
    // Each sentence goes to the one of this copy's twin homographs that has it.
    const { occurrences: stored } = this.#context.corpus;
    const findOwner = (replica: OccurrenceReplica): string =>
      (stored.findAny(replica.id) ?? stored.findAny(identifyFirstText(spelling, replica).id))?.homograph ??
      closest;
    const byOwner = Map.groupBy([...occurrences].flat(), findOwner);
    for (const homograph of new Set([closest, ...byOwner.keys()]))
      this.#addHomograph({ homograph, inventory, occurrences: [byOwner.get(homograph) ?? []] }, spelling);
  }

  /** `spelling` is the other copy's for the homograph. */
  #addHomograph({ homograph, inventory, occurrences }: HomographReplica, spelling: string): void {
    const { corpus, changeset, addSource } = this.#context;
    const { mapDigit, newEntries, warnings } = mergeInventory(this.#context, homograph, inventory);
    this.#warnings.push(...warnings);
    for (const entry of newEntries) this.#newEntries.push(entry);
    const byAnyId = corpus.occurrences.loadKeysById(homograph);
    const byOwnId = corpus.occurrences.loadKeysByOwnId(homograph);
    const overlap = this.#overlaps.get(homograph) ?? {
      ours: new Set(byOwnId.values()),
      theirs: [],
      ourCount: byOwnId.size,
    };
    this.#overlaps.set(homograph, overlap);
    for (const chunk of occurrences) {
      // A file without history may have a sentence's text as it was edited here.
      const findKey = ({ id, holders }: OccurrenceReplica): OccurrenceKey | undefined =>
        byOwnId.get(id) ?? (holders.length === 0 ? byAnyId.get(id) : undefined);
      const keys = chunk.flatMap((replica) => findKey(replica) ?? []);
      const known = loadOccurrenceReplicas(corpus, { keys });
      this.#occurrenceCounts.theirs += chunk.length;
      this.#occurrenceCounts.shared += known.length;
      const local = new Map(known.map((ours) => [ours.key, ours]));
      changeset.stage(chunk, (replica) => {
        const theirs = localizeReplica(replica, mapDigit, addSource);
        let ours = local.get(findKey(replica) ?? 0);
        if (ours) overlap.ours.delete(ours.key);
        else {
          const ids = identifyFirstText(spelling, theirs);
          const key = lookUpKey(byAnyId, ids);
          if (key !== undefined && this.#deferIfVariant({ homograph, key, theirs, ids })) return;
          ours = this.#addOccurrence(homograph, theirs, ids);
        }
        byOwnId.set(replica.id, ours.key);
        local.set(ours.key, ours);
        this.#mergeOccurrence(homograph, ours, theirs);
      });
    }
  }

  #deferIfVariant(variant: Variant): boolean {
    const [ours] = loadOccurrenceReplicas(this.#context.corpus, { keys: [variant.key] });
    const isVariant = ours !== undefined && identifyFirstText(variant.homograph, ours).id === variant.ids.id;
    if (isVariant) this.#variants.push(variant);
    return isVariant;
  }

  /** Where the other copy has our occurrence besides its variant, the two are twins there, and stay apart here too. */
  #mergeVariant({ homograph, key, theirs, ids }: Variant): void {
    const { corpus, changeset } = this.#context;
    const isUnmatched = this.#overlaps.get(homograph)?.ours.delete(key);
    const [ours] = isUnmatched ? loadOccurrenceReplicas(corpus, { keys: [key] }) : [];
    if (ours) {
      this.#occurrenceCounts.shared++;
      changeset.onPublish(() => corpus.occurrences.addAliases(key, [theirs.id]));
    }
    this.#mergeOccurrence(homograph, ours ?? this.#addOccurrence(homograph, theirs, ids), theirs);
  }

  /** Call it once every replica is added. */
  finish(parserRuns: readonly StampedRun[] = []): Pick<MergeReport, 'rulings' | 'isUnrelated' | 'warnings'> {
    const { corpus, changeset } = this.#context;
    changeset.stage(this.#variants, (variant) => this.#mergeVariant(variant));
    mergeParserRuns(this.#context, parserRuns);
    // In their original order, so that a log batch stays together and the undo stack is as it was.
    const entries = this.#newEntries.sort((a, b) => a.position - b.position);
    changeset.stage(entries, (entry) => changeset.addEntry(entry));
    const links = [...this.#overlaps].flatMap(([homograph, { ours, theirs, ourCount }]) =>
      ours.size > 0 && theirs.length > 0
        ? linkEditedLines(this.#context, { homograph, ours: [...ours], theirs, shared: ourCount - ours.size })
        : [],
    );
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
    const { corpus, changeset } = this.#context;
    const label = `${source.kind} ${source.name}`;
    let name = this.#sourceNames.get(label);
    if (name === undefined) {
      this.#sourceNames.set(label, (name = corpus.votes.names.resolve(source)));
      changeset.addSource({ name, kind: source.kind });
    }
    return name;
  }

  #addOccurrence(
    homograph: string,
    { id, sentence, holders }: OccurrenceReplica,
    ids: TextIds,
  ): LocalReplica {
    const { changeset, foreignChangesets } = this.#context;
    const [first] = holders.flatMap((stamp) => foreignChangesets.get(stamp) ?? []);
    const key = changeset.insertOccurrence(
      { ...ids, homograph, sentence, context: toContext(sentence, homograph) },
      id,
      first,
    );
    this.#overlaps.get(homograph)?.theirs.push(key);
    const noHistory = { votes: [], log: [], goldLines: new Map(), finds: [], parsings: [] };
    return { key, id, sentence, holders: first ? [first.stamp] : [], ...noHistory };
  }

  #mergeOccurrence(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const { corpus, changeset, foreignChangesets } = this.#context;
    const { key } = ours;
    const stamped = theirs.votes.filter((vote): vote is VoteRecord => vote.stamp !== null);
    if (mergeParsings(this.#context, homograph, ours, theirs)) this.#reparsed.add(homograph);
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
    if (first) corpus.firstVotes.add(changeset.id, key, first);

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
    if (!latest || isRepeat) this.#context.changeset.addVote(homograph, key, source, answer, probabilities);
  }
}
