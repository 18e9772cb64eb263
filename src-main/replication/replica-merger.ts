// Adds to a corpus what it lacks of another copy. Every part is a union, so order and repetition do not matter.
import { isDeepStrictEqual } from 'node:util';
import { sum } from 'd3-array';
import type { Digit, Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import { hasOrHadForm } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { isRevoting } from '../corpus/stores/parser-votes.ts';
import type { StampedRun, StagingIds } from '../corpus/stores/parses.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import { formatParse } from '../parsers/parse.ts';
import { applyInventoryEdits, applyTextEdits } from '../state/apply-edits.ts';
import { isBlank } from '../state/edits.ts';
import { applySourceActs, computeWithdrawals } from '../state/source-acts.ts';
import { GoldReconciler } from './gold-reconciler.ts';
import { linkTexts, type Unshared } from './link-texts.ts';
import {
  loadOccurrenceReplicas,
  renamed,
  renumbered,
  renumberedEntry,
  type InventoryReplica,
  type OccurrenceReplica,
  type ReplicatedVote,
  type Guests,
  type LocalReplica,
  type HomographReplica,
  type Renumber,
} from './replica.ts';

/** Corpora that were built apart may have a few sentences in common by chance. */
const SHARE_OF_RELATED = 0.1;

export class ReplicaMerger {
  /** How many of the other copy's rulings are new here. */
  readonly newSourceActs: number;
  readonly #corpus: Corpus;
  readonly #intake: Changeset;
  readonly #guests: Guests;
  readonly #runs: ReadonlySet<string>;
  readonly #rulings: readonly SourceAct[];
  readonly #gold: GoldReconciler;
  readonly #entries: Entry[] = [];
  readonly #unshared: Unshared[] = [];
  readonly #isRecovery: boolean;
  readonly #sharesIntake: boolean;
  readonly #occurrences: Record<'ours' | 'theirs' | 'shared', number>;
  /** The homographs whose parsers' votes must follow this copy's mappings. */
  readonly #reparsed = new Set<string>();
  readonly #sourceNames = new Map<string, string>();

  constructor(
    corpus: Corpus,
    changeset: Changeset,
    changesets: readonly ChangesetRecord[],
    sourceActs: readonly SourceAct[],
    { isRecovery = false } = {},
  ) {
    this.#isRecovery = isRecovery;
    this.#corpus = corpus;
    this.#intake = changeset;
    this.#guests = new Map(changesets.map((record) => [record.stamp, record]));
    const ownIntakes = corpus.imports.listChangesets();
    this.#sharesIntake = ownIntakes.some(({ stamp }) => this.#guests.has(stamp));
    const sizes = corpus.inventory.listForms().map((form) => corpus.counts.loadProgress(form).occurrences);
    this.#occurrences = { ours: sum(sizes), theirs: 0, shared: 0 };
    const every = [...ownIntakes, ...changesets];
    this.#runs = new Set(every.flatMap(({ kind, stamp }) => (kind === 'run' ? [stamp] : [])));
    this.#rulings = sourceActs;
    const own = corpus.imports.listSourceActs();
    const stamps = (some: readonly SourceAct[]): Set<string> => new Set(some.map(({ stamp }) => stamp));
    this.newSourceActs = stamps(sourceActs).difference(stamps(own)).size;
    const all = [...own, ...sourceActs].sort((a, b) => (a.stamp < b.stamp ? -1 : 1));
    this.#gold = new GoldReconciler(corpus, new Set(computeWithdrawals(all).keys()), isRecovery);
  }

  add({ homograph, inventory, occurrences }: HomographReplica): void {
    const digitOf = this.#addInventory(homograph, inventory);
    const byAnyId = this.#corpus.occurrences.loadKeysById(homograph);
    const byOwnId = this.#corpus.occurrences.loadKeysByOwnId(homograph);
    const [unmet, added] = [new Set(byOwnId.values()), new Set<OccurrenceKey>()];
    const size = unmet.size;
    for (const run of occurrences) {
      // A file without history may have a sentence as it was fixed here.
      const keyOf = ({ id, holders }: OccurrenceReplica): OccurrenceKey | undefined =>
        byOwnId.get(id) ?? (holders.length === 0 ? byAnyId.get(id) : undefined);
      const known = loadOccurrenceReplicas(this.#corpus, {
        keys: run.flatMap((carried) => keyOf(carried) ?? []),
      });
      this.#occurrences.theirs += run.length;
      this.#occurrences.shared += known.length;
      const held = new Map(known.map((ours) => [ours.key, ours]));
      this.#intake.stage(run, (carried) => {
        const theirs = renamed(renumbered(carried, digitOf), (source) => this.#addSource(source));
        const ours = held.get(keyOf(carried) ?? 0) ?? this.#addOccurrence(homograph, theirs);
        if (!held.has(ours.key)) added.add(ours.key);
        unmet.delete(ours.key);
        byOwnId.set(carried.id, ours.key);
        held.set(ours.key, ours);
        this.#join(homograph, ours, theirs);
      });
    }
    if (unmet.size > 0 && added.size > 0)
      this.#unshared.push({ homograph, ours: [...unmet], theirs: [...added], shared: size - unmet.size });
  }

  /** What each import of a parser's output could not align. */
  addParserRuns(runs: readonly StampedRun[]): void {
    const known = this.#corpus.parses.listAllRuns();
    this.#intake.stage(runs, (run) => {
      const [source, guest] = [
        this.#addSource({ name: run.source, kind: 'parser' }),
        this.#guests.get(run.intake),
      ];
      if (!guest || known.some((own) => own.source === source && own.intake === run.intake)) return;
      this.#corpus.parses.addRun(this.#stageParser(source, guest), run);
      known.push({ ...run, source });
    });
  }

  /** Whether the bundles so far share no import with the corpus, and hardly a sentence. */
  get isUnrelated(): boolean {
    const { ours, theirs, shared } = this.#occurrences;
    return !this.#sharesIntake && shared < SHARE_OF_RELATED * Math.min(ours, theirs);
  }

  /** Call it once every bundle is added. */
  finish(): void {
    const corpus = this.#corpus;
    // In their first order, so that a batch stays together and undo goes on from where it was.
    const entries = this.#entries.sort((a, b) => a.position - b.position);
    this.#intake.stage(entries, (entry) => this.#intake.addEntry(entry));
    const links = this.#unshared.flatMap((unshared) =>
      linkTexts(corpus, unshared, { isRecovery: this.#isRecovery }),
    );
    this.#intake.stage(links, (entry) => this.#intake.addEntry(entry));
    this.#intake.onPublish(() => {
      for (const sourceAct of this.#rulings) corpus.imports.addSourceAct(sourceAct);
      this.#gold.save();
      applySourceActs(corpus);
      for (const homograph of this.#reparsed) corpus.parses.markStale(homograph);
      corpus.imports.noteMerged(this.#intake.id);
      const edits = [...entries, ...links].filter(({ act }) => ['text', 'undo', 'redo'].includes(act.kind));
      applyTextEdits(corpus, [...new Set(edits.flatMap(({ key }) => key ?? []))]);
    });
  }

  #addInventory(homograph: string, { guideline, analyses, log }: InventoryReplica): Renumber {
    const [corpus, changeset] = [this.#corpus, this.#intake];
    const digits = new Map<Digit, Digit>();
    const holders = corpus.provenance.loadAnalysisStamps(homograph);
    changeset.stage([homograph], () => changeset.inventory.addHomograph(homograph, guideline));
    changeset.stage(analyses, (theirs) => {
      const known = corpus.inventory.listRecords(homograph);
      // From a file without history, it is a name like any label's.
      const isPlain =
        theirs.holders.length === 0 && !log.some(({ act }) => 'digit' in act && act.digit === theirs.digit);
      const ours =
        known.find(({ bornAs }) => bornAs === theirs.bornAs) ??
        known.find((record) => isPlain && hasOrHadForm(record, theirs.pointed));
      // A pointed form that is taken is sorted out with the edits, when the intake is published.
      const isFree = !known.some(({ pointed }) => pointed === theirs.bornAs);
      const digit =
        ours?.digit ??
        changeset.inventory.createAnalysis(homograph, {
          ...theirs,
          pointed: isFree ? theirs.bornAs : `${theirs.bornAs} `,
        });
      digits.set(theirs.digit, digit);
      if (isPlain) changeset.inventory.mentionAnalysis(homograph, digit);
      for (const stamp of theirs.holders.filter((each) => !holders.get(digit)?.includes(each)))
        changeset.inventory.mentionAnalysis(homograph, digit, this.#guests.get(stamp));
    });
    const digitOf: Renumber = (theirs) => digits.get(theirs) ?? theirs;

    const logged = new Set(corpus.log.loadInventoryEntries(homograph).map(({ id }) => id));
    for (const entry of log.filter(({ id }) => !logged.has(id)))
      this.#entries.push({ ...renumberedEntry(entry, digitOf), homograph, key: null });
    changeset.onPublish(() => {
      joinDescriptions(corpus, homograph, { guideline, analyses, log }, digitOf);
      applyInventoryEdits(corpus, homograph);
    });
    return digitOf;
  }

  /** Returns the name that it has here, which another kind of source never keeps from it. */
  #addSource(source: Source): string {
    const label = `${source.kind} ${source.name}`;
    let name = this.#sourceNames.get(label);
    if (name === undefined) {
      this.#sourceNames.set(label, (name = this.#corpus.votes.names.resolve(source)));
      this.#intake.addSource({ name, kind: source.kind });
    }
    return name;
  }

  #addOccurrence(homograph: string, { id, sentence, holders }: OccurrenceReplica): LocalReplica {
    const [first] = holders.flatMap((stamp) => this.#guests.get(stamp) ?? []);
    const key = this.#intake.addOccurrence({ ...identifyOccurrence(homograph, sentence), id }, first);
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

  #join(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const changeset = this.#intake;
    const { key } = ours;
    const stamped = theirs.votes.flatMap(({ stamp, ...vote }) =>
      stamp === null ? [] : [{ ...vote, stamp }],
    );
    this.#joinParsings(homograph, ours, theirs);
    const arriving = this.#gold.join(homograph, ours, { ...theirs, votes: stamped });
    for (const vote of arriving) {
      const guest = this.#guests.get(vote.stamp);
      if (!guest || !this.#isWorthKeeping(ours, vote)) continue;
      // The parse gives that answer anew.
      if (isRevoting(guest) && ours.parsings.some(({ source }) => source === vote.source.name)) continue;
      if (vote.source.kind === 'parser') this.#reparsed.add(homograph);
      changeset.addForeignVote(homograph, key, vote, guest);
      ours.votes.push(vote);
    }
    for (const vote of theirs.votes) if (vote.stamp === null) this.#castAnew(homograph, ours, vote);
    // Ours may still be a vote in force, which one of their later runs is about to replace.
    const [first] = [ours.firstVote, theirs.firstVote]
      .flatMap((vote) => vote ?? [])
      .sort((a, b) => (a.stamp < b.stamp ? -1 : 1));
    if (first) this.#corpus.firstVotes.add(changeset.id, key, first);

    if (theirs.holders.length === 0) changeset.mentionOccurrence(homograph, key);
    for (const stamp of theirs.holders.filter((each) => !ours.holders.includes(each)))
      changeset.mentionOccurrence(homograph, key, this.#guests.get(stamp));
    for (const find of theirs.finds)
      this.#corpus.textMatches.add(changeset, key, {
        ...find,
        intake: this.#guests.get(find.intake ?? '')?.stamp,
      });

    const logged = new Set(ours.log.map(({ id }) => id));
    for (const entry of theirs.log)
      if (!logged.has(entry.id)) this.#entries.push({ ...entry, homograph, key });
  }

  #joinParsings(homograph: string, ours: LocalReplica, theirs: OccurrenceReplica): void {
    const { parses } = this.#corpus;
    for (const parsing of theirs.parsings) {
      const { source, intake: stamp, parse, fault = null } = parsing;
      const guest = this.#guests.get(stamp);
      if (!guest || ours.parsings.some((own) => own.source === source && own.intake === stamp)) continue;
      const id = parse ? parses.intern(homograph, formatParse(parse), parse) : null;
      parses.add(this.#stageParser(source, guest, homograph), ours.key, id, fault);
      ours.parsings.push(parsing);
      this.#reparsed.add(homograph);
    }
  }

  #stageParser(name: string, guest: ChangesetRecord, homograph?: string): StagingIds {
    const source = this.#intake.addSource({ name, kind: 'parser' });
    return { source, changeset: this.#intake.addForeignChangeset(guest, homograph) };
  }

  /** Of a model's runs, only the one in force. */
  #isWorthKeeping({ votes }: LocalReplica, vote: VoteRecord): boolean {
    if (!this.#runs.has(vote.stamp)) return true;
    const rivals = votes.filter(
      ({ source, stamp }) => source.name === vote.source.name && this.#runs.has(stamp),
    );
    return !rivals.some((rival) => comparePrecedence(rival, vote) > 0);
  }

  /** Such a file may be older than what the corpus has heard from that source since, so it replaces no vote. */
  #castAnew(
    homograph: string,
    { key, votes }: LocalReplica,
    { source, answer, probabilities }: ReplicatedVote,
  ): void {
    const latest = votes
      .filter((own) => own.source.name === source.name)
      .sort(comparePrecedence)
      .at(-1);
    const isRepeat = latest?.answer === answer && latest.probabilities === null && probabilities === null;
    if (!latest || isRepeat) this.#intake.addVote(homograph, key, source, answer, probabilities);
  }
}

/** What came with an import has no history. Of two such values the one that says something counts. */
function joinDescriptions(
  corpus: Corpus,
  homograph: string,
  { guideline, analyses }: InventoryReplica,
  digitOf: Renumber,
): void {
  corpus.inventory.saveGuideline(homograph, either(corpus.inventory.loadGuideline(homograph), guideline));
  for (const ours of corpus.inventory.listRecords(homograph)) {
    const theirs = analyses.find(({ digit }) => digitOf(digit) === ours.digit) ?? ours;
    const joined = {
      ...ours,
      gloss: either(ours.gloss, theirs.gloss),
      naturalShare: either(ours.naturalShare, theirs.naturalShare),
      traits: eitherOfEach(ours.traits, theirs.traits),
    };
    if (!isDeepStrictEqual(joined, ours)) corpus.inventory.save(homograph, joined);
  }
}

function either<Value>(a: Value, b: Value): Value {
  return isBlank(a) || (!isBlank(b) && JSON.stringify(b) < JSON.stringify(a)) ? b : a;
}

function eitherOfEach<Fields extends object>(a: Fields, b: Fields): Fields {
  const joined = { ...a };
  for (const name of Object.keys(a) as (keyof Fields)[]) joined[name] = either(a[name], b[name]);
  return joined;
}
