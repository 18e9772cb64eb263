import {
  CLASSIFIER,
  NO_TRAITS,
  type Answer,
  type Digit,
  type GoldPosition,
  type Probabilities,
  type Source,
} from '../../concepts/index.ts';
import { UserError } from '../../util/errors.ts';
import { findNeighbours } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { markStale } from '../stores/assessments.ts';
import { insertVote } from './insert-vote.ts';
import type { Connection } from '../file/connection.ts';
import { FirstVoteStore } from '../stores/first-votes.ts';
import { CHANGESET_KINDS, type ChangesetKind, type ChangesetRecord } from '../stores/imports.ts';
import { ChangesetRows } from './changeset-rows.ts';
import {
  InventoryStore,
  hasOrHadForm,
  buildAnalysisRecord,
  type AnalysisRecord,
} from '../stores/inventory.ts';
import { LogStore, type NewEntry } from '../stores/log.ts';
import { OccurrenceStore, type IncomingOccurrence } from '../stores/occurrences.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey } from '../scope.ts';
import { SourceNames } from '../stores/source-names.ts';
import type { VoteRecord } from '../stores/votes.ts';

export interface ChangesetCounts {
  homographs: number;
  analyses: number;
  occurrences: number;
  votes: number;
  logEntries: number;
}

const INDEXED_AT_A_TIME = 5000;
const MENTION = 'INSERT INTO occurrence_mention VALUES (?, ?) ON CONFLICT DO NOTHING';

type Wish = Partial<AnalysisRecord> & { pointed: string };

/**
 * What one job adds to a corpus. The job's own queries see it as it grows; everyone else sees all of it
 * after `publish`, or none of it. Its maker must hold the job lock, and call the `add` methods from `stage`.
 */
export class Changeset {
  readonly counts: ChangesetCounts = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0 };
  readonly #db: Connection;
  readonly #log: LogStore;
  readonly #rows: ChangesetRows;
  readonly #names: SourceNames;
  readonly #homographIds = new Map<string, number>();
  readonly #sources = new Map<string, number>();
  readonly #claims: Source[] = [];
  readonly #digits = new Map<string, Digit>();
  readonly #touched = new Set<string>();
  readonly #withPublishing: (() => void)[] = [];
  readonly #unindexed: [OccurrenceKey, string][] = [];
  readonly #withdrawnKeys = new Map<string, Set<OccurrenceKey>>();
  /** Mentions that are still to be stored. A person's vote says as much, and spares the row. */
  readonly #unvoted = new Map<OccurrenceKey, string>();
  readonly #voters = new Set<string>();
  readonly #own = { occurrences: 0, votes: 0, repeats: 0 };
  #kind: ChangesetKind;
  #firstNewKey = Infinity;

  constructor(db: Connection, origin: string, who: string | null) {
    this.#db = db;
    this.#kind = CHANGESET_KINDS.find((kind) => origin.startsWith(`${kind} `)) ?? 'other';
    this.#log = new LogStore(db);
    this.#names = new SourceNames(db);
    this.#rows = new ChangesetRows(db, { origin, who });
  }

  /** For stores that stage rows of their own. Those go with it, by a cascading reference. */
  get id(): number {
    return this.#rows.id;
  }

  /** The same for another copy's rows. Name the homograph that they are in, if any. */
  addForeignChangeset(guest: ChangesetRecord, homograph?: string): number {
    return homograph === undefined ? this.#rows.idOf(guest) : this.#rows.reaching(homograph, guest);
  }

  get kind(): ChangesetKind {
    return this.#kind;
  }

  stage<Item>(items: Iterable<Item>, add: (item: Item) => void): void {
    this.#rows.begin();
    this.#db.writeInChunks(items, add);
    this.#db.writeInChunks(this.#unvoted, ([key, homograph]) =>
      this.#db.run(MENTION, key, this.#rows.reaching(homograph)),
    );
    this.#unvoted.clear();
    if (this.#unindexed.length >= INDEXED_AT_A_TIME && !this.#db.database.inTransaction) this.#indexTexts();
  }

  /** Runs `work`, which calls `stage`, on each homograph's item. Small ones share their transactions. */
  stageEach<Item>(
    items: Iterable<Item>,
    sentencesIn: (item: Item) => number,
    work: (item: Item) => void,
  ): void {
    this.#rows.begin();
    const indexBetween = Iterator.from(items).map((item) => {
      if (this.#unindexed.length >= INDEXED_AT_A_TIME) this.#indexTexts();
      return item;
    });
    this.#db.writeEach(indexBetween, sentencesIn, work);
  }

  /** For the few changes to rows that are published already. */
  onPublish(change: () => void): void {
    this.#withPublishing.push(change);
  }

  addHomograph(form: string, guideline: string | null = null): number {
    const remembered = this.#homographIds.get(form);
    if (remembered !== undefined) return remembered;
    const [known] = this.#db.tuples<[number, number]>(
      'SELECT id, withdrawn FROM homograph WHERE form = ?',
      form,
    );
    let id = known?.[0];
    if (known?.[1]) this.#touched.add(form);
    if (id === undefined) {
      id = this.#insert(
        'INSERT INTO homograph (form, guideline, intake_id) VALUES (?, ?, ?)',
        form,
        guideline,
      );
      this.counts.homographs++;
    }
    this.#homographIds.set(form, id);
    return id;
  }

  /** The digit of the analysis that has, or had, this pointed form. */
  addAnalysis(homograph: string, wish: Wish): Digit {
    const name = `${homograph} ${wish.pointed}`;
    const digit = this.#digits.get(name) ?? this.#findOrAddAnalysis(homograph, wish);
    this.#digits.set(name, digit);
    return digit;
  }

  #findOrAddAnalysis(homograph: string, wish: Wish): Digit {
    const inventory = new InventoryStore(this.#db);
    const known = inventory.listRecords(homograph);
    const same =
      known.find(({ pointed }) => pointed === wish.pointed) ??
      known.find((record) =>
        [wish.pointed, ...(wish.formerly ?? [])].some((name) => hasOrHadForm(record, name)),
      );
    const isRevived = same?.isRetired && !wish.isRetired;
    if (isRevived) {
      this.#touched.add(homograph);
      this.onPublish(() => inventory.save(homograph, { ...same, isRetired: false }));
    }
    const digit = same?.digit ?? this.createAnalysis(homograph, wish);
    // A sync passes every analysis, whatever the folder holds.
    if (!same || isRevived || this.#kind !== 'sync') this.mentionAnalysis(homograph, digit);
    return digit;
  }

  /** No analysis may have that pointed form yet. It gets the digit that it asks for, if that is free. */
  createAnalysis(homograph: string, wish: Wish): Digit {
    const inventory = new InventoryStore(this.#db);
    const digit =
      wish.digit === undefined ||
      inventory.listRecords(homograph).some((record) => record.digit === wish.digit)
        ? inventory.findNextDigit(homograph)
        : wish.digit;
    const { gloss = null, naturalShare = null, traits = NO_TRAITS, isRetired = false } = wish;
    const record = { ...buildAnalysisRecord(digit, wish.pointed), gloss, naturalShare, traits, isRetired };
    this.addHomograph(homograph);
    inventory.save(homograph, { ...record, bornAs: wish.bornAs ?? wish.pointed }, this.#rows.id);
    this.counts.analyses++;
    this.#touched.add(homograph);
    return digit;
  }

  /** It stays for as long as this intake does, or the `guest`. */
  mentionAnalysis(homograph: string, digit: Digit, guest?: ChangesetRecord): void {
    this.#db.run(`INSERT INTO analysis_mention VALUES (${HOMOGRAPH_ID}, ?, ?) ON CONFLICT DO NOTHING`, [
      homograph,
      digit,
      this.#rows.reaching(homograph, guest),
    ]);
    if (guest) this.#touched.add(homograph);
  }

  /** A name that only withdrawn imports have used passes to this source when the intake is published. */
  addSource(source: Source): number {
    const label = `${source.kind} ${source.name}`;
    const known = this.#sources.get(label);
    if (known !== undefined) return known;
    this.#names.refuseIfTaken(source);
    if (this.#names.findNamesake(source)) this.#claims.push(source);
    const id = this.#names.add(source, this.#rows.id);
    this.#sources.set(label, id);
    return id;
  }

  /** The occurrence must be new, or have gone with a withdrawn import. */
  addOccurrence(
    { id, homograph, sentence, context }: IncomingOccurrence,
    guest?: ChangesetRecord,
  ): OccurrenceKey {
    const known = this.#withdrawnIn(homograph).size > 0 && new OccurrenceStore(this.#db).findKeyByOwnId(id);
    if (known) {
      this.mentionOccurrence(homograph, known, guest);
      return known;
    }
    const { before, after } = findNeighbours(context);
    const { lastInsertRowid } = this.#db.run(
      'INSERT INTO occurrence VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0)',
      [
        id,
        this.addHomograph(homograph),
        sentence.before,
        sentence.target,
        sentence.after,
        before,
        after,
        this.#rows.reaching(homograph, guest),
      ],
    );
    const key = Number(lastInsertRowid);
    this.#firstNewKey = Math.min(this.#firstNewKey, key);
    this.#unindexed.push([key, context.before + context.target + context.after]);
    this.counts.occurrences++;
    if (!guest) this.#own.occurrences++;
    this.#touched.add(homograph);
    return key;
  }

  /** A sentence that was there already stays for as long as this intake does, or the `guest`. */
  mentionOccurrence(homograph: string, key: OccurrenceKey, guest?: ChangesetRecord): void {
    if (guest) {
      this.#db.run(MENTION, key, this.#rows.reaching(homograph, guest));
      this.#touched.add(homograph);
    } else if (key < this.#firstNewKey) {
      this.#unvoted.set(key, homograph);
      this.#revive(homograph, key);
    }
  }

  /**
   * Supersedes the source's earlier vote; a null answer withdraws it. One that repeats the vote in force is kept
   * too, to stand in for it should that be withdrawn, but is not counted as new.
   */
  addVote(
    homograph: string,
    key: OccurrenceKey,
    source: Source,
    answer: Answer | null,
    probabilities: Probabilities | null,
  ): void {
    const place: [OccurrenceKey, number, number] = [
      key,
      this.addSource(source),
      this.#rows.reaching(homograph),
    ];
    const outcome = insertVote(this.#db, place, { source, answer, probabilities }, key >= this.#firstNewKey);
    if (outcome === 'clash') {
      throw new UserError(
        say`Two of these files vote differently under the name "${source.name}". Import them one at a time, each with its source's name.`,
      );
    }
    this.#voters.add(source.name);
    if (outcome === 'repeat') this.#own.repeats++;
    if (outcome === 'new') {
      this.#own.votes++;
      this.counts.votes++;
      this.#touched.add(homograph);
    }
    if (key >= this.#firstNewKey || (source.kind !== 'tagger' && source.kind !== 'gold')) return;
    this.#unvoted.delete(key);
    this.#revive(homograph, key);
  }

  /** Where the gold folder has the lines behind its vote in this intake. */
  addPositions(
    key: OccurrenceKey,
    source: Source,
    positions: readonly GoldPosition[],
    intakeId = this.#rows.id,
  ): void {
    const sql = 'INSERT INTO gold_position VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
    for (const { file, line } of positions)
      this.#db.run(sql, key, this.addSource(source), intakeId, file, line);
  }

  /** The source says again all that it has not changed in this intake. */
  repeatVotes(homograph: string, source: Source): void {
    const [keys] = selectKeys({ homograph });
    const { changes } = this.#db.run(
      `INSERT INTO vote SELECT occurrence_id, source_id, ?, answer, probabilities, revision, 0 FROM votes
       WHERE occurrence_id IN ${keys} AND source_id = ? AND intake_id != ?`,
      [this.#rows.reaching(homograph), homograph, this.addSource(source), this.#rows.id],
    );
    this.#own.repeats += changes;
    if (changes > 0) this.#voters.add(source.name);
  }

  /** A vote that was cast in another copy. This one must not have it yet. */
  addForeignVote(homograph: string, key: OccurrenceKey, vote: VoteRecord, guest: ChangesetRecord): void {
    const { source, answer, probabilities, revision, isEcho } = vote;
    this.#db.run('INSERT INTO vote VALUES (?, ?, ?, ?, ?, ?, ?)', [
      key,
      this.addSource(source),
      this.#rows.reaching(homograph, guest),
      answer,
      probabilities && JSON.stringify(probabilities),
      revision,
      +isEcho,
    ]);
    this.addPositions(key, source, vote.positions ?? [], this.#rows.reaching(homograph, guest));
    this.counts.votes++;
    this.#touched.add(homograph);
  }

  addEntry(entry: NewEntry): void {
    if (!this.#log.append(entry, this.#rows.id)) return;
    this.counts.logEntries++;
    this.#touched.add(entry.homograph);
  }

  /** A model's run takes the place of its last one, which is not worth keeping. Imported votes are. */
  dropEarlierVotes(homograph: string, source: Source): void {
    this.#kind = 'run';
    if (source.name === CLASSIFIER.name)
      this.#db.write(() => new FirstVoteStore(this.#db).preserve(homograph));
    this.onPublish(() =>
      this.#db.run(
        `DELETE FROM vote WHERE source_id = ? AND intake_id < ? AND probabilities IS NOT NULL
         AND occurrence_id IN (SELECT id FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID})`,
        [this.addSource(source), this.#rows.id, homograph],
      ),
    );
  }

  /** Gives it an earlier time than that of its first row. Its stamp stays. */
  backdate(at: string): void {
    this.onPublish(() => this.#db.run('UPDATE intake SET at = ? WHERE id = ?', at, this.#rows.id));
  }

  publish(): void {
    this.#rows.begin();
    this.#indexTexts();
    this.#db.write(() => {
      this.#rows.publish(this.#kind, {
        ...this.#own,
        analyses: this.counts.analyses,
        sources: [...this.#voters],
      });
      for (const source of this.#claims) this.#names.claim(source);
      for (const change of this.#withPublishing) change();
      if (this.#kind === 'import' || this.#kind === 'merge') this.#names.reassign();
      for (const homograph of this.#touched) markStale(this.#db, homograph);
    });
    this.#db.run('DELETE FROM staging');
  }

  /** Apart from the rest: the full-text index flushes itself whenever another statement takes a savepoint. */
  #indexTexts(): void {
    this.#db.writeInChunks(this.#unindexed.splice(0), (row) =>
      this.#db.run('INSERT INTO occurrence_text (rowid, text) VALUES (?, ?)', ...row),
    );
  }

  #withdrawnIn(homograph: string): Set<OccurrenceKey> {
    const withdrawn =
      this.#withdrawnKeys.get(homograph) ??
      new Set(new OccurrenceStore(this.#db).listWithdrawnKeys(homograph));
    this.#withdrawnKeys.set(homograph, withdrawn);
    return withdrawn;
  }

  /** To the user, a withdrawn sentence that comes again is a new one. */
  #revive(homograph: string, key: OccurrenceKey): void {
    if (!this.#withdrawnIn(homograph).delete(key)) return;
    this.counts.occurrences++;
    this.#own.occurrences++;
    this.#touched.add(homograph);
  }

  /** The intake's id is the statement's last parameter. */
  #insert(sql: string, ...values: unknown[]): number {
    return Number(this.#db.run(sql, ...values, this.#rows.id).lastInsertRowid);
  }
}
