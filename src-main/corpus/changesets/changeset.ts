import {
  CLASSIFIER,
  type Answer,
  type GoldPosition,
  type Probabilities,
  type Source,
} from '../../concepts/index.ts';
import { findNeighbours, toSearchText, type Side } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey } from '../scope.ts';
import { DocumentStore } from '../stores/documents.ts';
import { FirstVoteStore } from '../stores/first-votes.ts';
import type { ChangesetKind, ChangesetRecord } from '../stores/imports.ts';
import { LogStore, type NewEntry } from '../stores/log.ts';
import { type IncomingOccurrence, lookUpKey } from '../occurrence-ids.ts';
import { OccurrenceStore } from '../stores/occurrences.ts';
import { SourceNames } from '../stores/source-names.ts';
import type { VoteRecord } from '../stores/votes.ts';
import { ChangesetHeader, type ChangesetCounts } from './header.ts';
import { insertVote, type VoteKey } from './insert-vote.ts';
import { StagedInventory } from './staged-inventory.ts';

const INDEXED_AT_A_TIME = 5000;
const HAS_VOTED =
  'SELECT 1 FROM vote CROSS JOIN intake ON id = intake_id WHERE occurrence_id = ? AND stamp = ?';
const MENTION = 'INSERT INTO occurrence_mention VALUES (?, ?) ON CONFLICT DO NOTHING';

/**
 * What one job adds to a corpus. The job's own queries see it as it grows; everyone else sees all of it
 * after `publish`, or none of it. The caller must hold the job lock, and call the `add` methods from `stage`.
 */
export class Changeset {
  readonly counts: ChangesetCounts;
  readonly inventory: StagedInventory;
  /** False for a preview, which is never searched. */
  readonly indexesTexts: boolean;
  readonly #db: Connection;
  readonly #log: LogStore;
  readonly #occurrences: OccurrenceStore;
  readonly #header: ChangesetHeader;
  readonly #names: SourceNames;
  readonly #sources = new Map<string, number>();
  readonly #nameClaims: Source[] = [];
  readonly #unindexed: [OccurrenceKey, string][] = [];
  readonly #loadWithdrawnKeys = memoize(
    (homograph) => new Set(this.#occurrences.listWithdrawnKeys(homograph)),
  );
  readonly #loadKeysById = memoize((homograph) => this.#occurrences.loadKeysById(homograph));
  readonly #hasTwin = memoize((homograph) =>
    this.inventory.homographs.find(homograph).some((form) => form !== homograph),
  );
  /** Existing occurrences that this changeset lists. One that a person votes on needs no mention besides. */
  readonly #pendingMentions = new Map<OccurrenceKey, string>();
  #voters = new Set<string>();
  #ownCounts = { occurrences: 0, votes: 0, repeats: 0 };
  #analysesOfOthers = 0;
  #firstNewKey = Infinity;
  #hasDocuments: boolean | undefined;

  constructor(db: Connection, origin: string, who: string | null, { indexesTexts = true } = {}) {
    this.indexesTexts = indexesTexts;
    this.#db = db;
    this.#occurrences = new OccurrenceStore(db);
    this.#log = new LogStore(db);
    this.#names = new SourceNames(db);
    this.#header = new ChangesetHeader(db, { origin, who });
    this.counts = this.#header.counts;
    this.inventory = new StagedInventory(db, this.#header);
  }

  /** For stores that stage rows of their own. A cascading reference deletes those if the changeset is discarded. */
  get id(): number {
    return this.#header.id;
  }

  /** The id to stage another copy's rows under. Name the homograph that the rows are in, if any. */
  addForeignChangeset(foreign: ChangesetRecord, homograph?: string): number {
    return homograph === undefined
      ? this.#header.addForeign(foreign)
      : this.#header.recordReach(homograph, foreign);
  }

  get kind(): ChangesetKind {
    return this.#header.kind;
  }

  stage<Item>(items: Iterable<Item>, add: (item: Item) => void): void {
    this.#header.begin();
    this.#db.writeInChunks(items, add);
    this.#db.writeInChunks(this.#pendingMentions, ([key, homograph]) =>
      this.#db.run(MENTION, key, this.#header.recordReach(homograph)),
    );
    this.#pendingMentions.clear();
    if (this.#unindexed.length >= INDEXED_AT_A_TIME && !this.#db.database.inTransaction) this.#indexTexts();
  }

  /** Runs `work`, which calls `stage`, on each homograph's item. Small items share transactions. */
  stageEach<Item>(
    items: Iterable<Item>,
    countSentences: (item: Item) => number,
    work: (item: Item) => void,
  ): void {
    this.#header.begin();
    const indexingBetweenItems = Iterator.from(items).map((item) => {
      if (this.#unindexed.length >= INDEXED_AT_A_TIME) this.#indexTexts();
      return item;
    });
    this.#db.writeEach(indexingBetweenItems, countSentences, work);
  }

  /**
   * The votes and analyses that `work` stages belong to an earlier import, and go when that is withdrawn. An occurrence
   * that it has voted on keeps that vote.
   */
  stageFor(earlier: ChangesetRecord, work: () => void): void {
    const [ownCounts, voters, analysesBefore] = [this.#ownCounts, this.#voters, this.counts.analyses];
    this.#ownCounts = { occurrences: 0, votes: 0, repeats: 0 };
    this.#voters = new Set();
    this.#header.onBehalfOf = earlier;
    work();
    const analyses = this.counts.analyses - analysesBefore;
    const brought = JSON.stringify({
      ...earlier.brought,
      analyses: earlier.brought.analyses + analyses,
      votes: earlier.brought.votes + this.#ownCounts.votes,
      ...(this.#voters.size > 0 && { sources: [...this.#voters] }),
    });
    this.onPublish(() =>
      this.#db.run('UPDATE intake SET brought = ? WHERE stamp = ?', brought, earlier.stamp),
    );
    this.#analysesOfOthers += analyses;
    [this.#ownCounts, this.#voters, this.#header.onBehalfOf] = [ownCounts, voters, undefined];
  }

  /** Lists a source whose votes will be staged later, by `stageFor`. */
  listVoter({ name }: Source): void {
    this.#voters.add(name);
  }

  /** For the few changes to rows that are published already. */
  onPublish(change: () => void): void {
    this.#header.onPublish(change);
  }

  /** A name that only withdrawn imports have used passes to this source when the changeset is published. */
  addSource(source: Source): number {
    const cacheKey = `${source.kind} ${source.name}`;
    const known = this.#sources.get(cacheKey);
    if (known !== undefined) return known;
    this.#names.refuseIfTaken(source);
    if (this.#names.findNamesake(source)) this.#nameClaims.push(source);
    const id = this.#names.add(source, this.#header.id);
    this.#sources.set(cacheKey, id);
    return id;
  }

  /** The occurrence must be new, or have gone with a withdrawn import. */
  addOccurrence(occurrence: IncomingOccurrence): OccurrenceKey {
    const { id, homograph } = occurrence;
    const mayBeWithdrawn = this.#loadWithdrawnKeys(homograph).size > 0;
    const known = mayBeWithdrawn ? lookUpKey(this.#loadKeysById(homograph), occurrence) : undefined;
    if (known === undefined) return this.insertOccurrence(occurrence, id);
    this.mentionOccurrence(homograph, known);
    return known;
  }

  /** Adds an occurrence under a given id, such as the one that another copy has for it. */
  insertOccurrence(
    { id, formerId, homograph, sentence, context }: IncomingOccurrence,
    givenId: string,
    foreign?: ChangesetRecord,
  ): OccurrenceKey {
    if ((this.#hasDocuments ??= new DocumentStore(this.#db).findFormat() !== null))
      throw new UserError(
        say`This corpus holds pointed text or a treebank, so separate sentences cannot be added to it. Put them in a corpus of their own.`,
      );
    // Twin homographs may each hold the sentence, and only its former id tells them apart.
    const ownId = givenId === id && this.#hasTwin(homograph) ? formerId : givenId;
    const text = [sentence.before, sentence.target, sentence.after, null, null];
    const key = this.#insertRow(ownId, homograph, text, findNeighbours(context), foreign);
    if (id !== formerId) this.#occurrences.addAliases(key, [id, formerId]);
    if (this.indexesTexts) this.#unindexed.push([key, toSearchText(context)]);
    return key;
  }

  /** Adds a document's word. Its passage must be added before the changeset is published. */
  insertWord(
    { id, homograph, passageId, index }: { id: string; homograph: string; passageId: number; index: number },
    neighbours: Record<Side, string>,
    foreign?: ChangesetRecord,
  ): OccurrenceKey {
    return this.#insertRow(id, homograph, ['', '', '', passageId, index], neighbours, foreign);
  }

  #insertRow(
    id: string,
    homograph: string,
    text: readonly unknown[],
    { before, after }: Record<Side, string>,
    foreign: ChangesetRecord | undefined,
  ): OccurrenceKey {
    const key = this.#db.insert(
      `INSERT INTO occurrence (hash, homograph_id, intake_id, word_before, word_after,
         text_before, target, text_after, passage_id, word_index) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [
        id,
        this.inventory.addHomograph(homograph),
        this.#header.recordReach(homograph, foreign),
        before,
        after,
      ],
      text,
    );
    this.#firstNewKey = Math.min(this.#firstNewKey, key);
    this.counts.occurrences++;
    if (!foreign) this.#ownCounts.occurrences++;
    this.#header.markChanged(homograph);
    return key;
  }

  /** Keeps an existing occurrence in the corpus until this changeset, or the `foreign` one, is withdrawn. */
  mentionOccurrence(homograph: string, key: OccurrenceKey, foreign?: ChangesetRecord): void {
    if (foreign) {
      this.#db.run(MENTION, key, this.#header.recordReach(homograph, foreign));
      this.#header.markChanged(homograph);
    } else if (key < this.#firstNewKey) {
      this.#pendingMentions.set(key, homograph);
      this.#countIfRestored(homograph, key);
    }
  }

  /**
   * Supersedes the source's earlier vote; a null answer withdraws it. A repeat of the vote in force is stored
   * too, in case the earlier import is withdrawn, but is not counted as new.
   */
  addVote(
    homograph: string,
    key: OccurrenceKey,
    source: Source,
    answer: Answer | null,
    probabilities: Probabilities | null,
  ): void {
    const isNewOccurrence = key >= this.#firstNewKey;
    const stamp = this.#header.onBehalfOf?.stamp;
    if (stamp !== undefined && !isNewOccurrence && this.#db.exists(HAS_VOTED, key, stamp)) return;
    const voteKey: VoteKey = [key, this.addSource(source), this.#header.recordReach(homograph)];
    const isFirst = isNewOccurrence || stamp !== undefined;
    const outcome = insertVote(this.#db, voteKey, { source, answer, probabilities }, isFirst);
    if (outcome === 'conflict') {
      throw new UserError(
        say`Two of these files vote differently under the name "${source.name}". Import them one at a time, each with its source's name.`,
      );
    }
    this.#voters.add(source.name);
    if (outcome === 'repeat') this.#ownCounts.repeats++;
    if (outcome === 'new') {
      this.#ownCounts.votes++;
      this.counts.votes++;
      this.#header.markChanged(homograph);
    }
    if (isNewOccurrence || (source.kind !== 'tagger' && source.kind !== 'gold')) return;
    this.#pendingMentions.delete(key);
    this.#countIfRestored(homograph, key);
  }

  /** Records the files and lines behind a gold folder's vote. */
  addPositions(
    key: OccurrenceKey,
    source: Source,
    positions: readonly GoldPosition[],
    changesetId = this.#header.id,
  ): void {
    const sql = 'INSERT INTO gold_position VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
    for (const { file, line } of positions)
      this.#db.run(sql, key, this.addSource(source), changesetId, file, line);
  }

  /** Repeats each of the source's votes on the homograph that this changeset has not changed. */
  repeatVotes(homograph: string, source: Source): void {
    const [keys] = selectKeys({ homograph });
    const { changes } = this.#db.run(
      `INSERT INTO vote SELECT occurrence_id, source_id, ?, answer, probabilities, revision, 0 FROM votes
       WHERE occurrence_id IN ${keys} AND source_id = ? AND intake_id != ?`,
      [this.#header.recordReach(homograph), homograph, this.addSource(source), this.#header.id],
    );
    this.#ownCounts.repeats += changes;
    if (changes > 0) this.#voters.add(source.name);
  }

  /** A vote that was cast in another copy. This copy must not have it yet. */
  addForeignVote(homograph: string, key: OccurrenceKey, vote: VoteRecord, foreign: ChangesetRecord): void {
    const { source, answer, probabilities, revision, isEcho } = vote;
    const voteKey: VoteKey = [key, this.addSource(source), this.#header.recordReach(homograph, foreign)];
    const json = probabilities && JSON.stringify(probabilities);
    this.#db.run('INSERT INTO vote VALUES (?, ?, ?, ?, ?, ?, ?)', voteKey, answer, json, revision, +isEcho);
    this.addPositions(key, source, vote.positions ?? [], this.#header.recordReach(homograph, foreign));
    this.counts.votes++;
    this.#header.markChanged(homograph);
  }

  addEntry(entry: NewEntry): void {
    if (!this.#log.append(entry, this.#header.id)) return;
    this.counts.logEntries++;
    this.#header.markChanged(entry.homograph);
  }

  markAsRun(): void {
    this.#header.kind = 'run';
  }

  /** Makes this changeset a model's run, which replaces the votes of the model's earlier runs. Imported votes stay. */
  dropEarlierVotes(homograph: string, source: Source): void {
    this.markAsRun();
    if (source.name === CLASSIFIER.name)
      this.#db.write(() => new FirstVoteStore(this.#db).preserve(homograph));
    this.onPublish(() =>
      this.#db.run(
        `DELETE FROM vote WHERE source_id = ? AND intake_id < ? AND probabilities IS NOT NULL
         AND occurrence_id IN (SELECT id FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID})`,
        [this.addSource(source), this.#header.id, homograph],
      ),
    );
  }

  /** Sets the changeset's time, and leaves its stamp as it is. */
  backdate(at: string): void {
    this.onPublish(() => this.#db.run('UPDATE intake SET at = ? WHERE id = ?', at, this.#header.id));
  }

  publish(): void {
    this.#header.begin();
    this.#indexTexts();
    this.#db.write(() => {
      this.#header.publish({
        ...this.#ownCounts,
        analyses: this.counts.analyses - this.#analysesOfOthers,
        sources: [...this.#voters],
      });
      for (const source of this.#nameClaims) this.#names.claim(source);
      this.#header.applyDeferredChanges();
      if (this.#header.kind === 'import' || this.#header.kind === 'merge') this.#names.reassign();
    });
    this.#db.run('DELETE FROM staging');
  }

  /** In bulk, since the full-text index flushes itself whenever another statement takes a savepoint. */
  #indexTexts(): void {
    this.#db.writeInChunks(this.#unindexed.splice(0), (row) =>
      this.#db.run('INSERT INTO occurrence_text (rowid, text) VALUES (?, ?)', ...row),
    );
  }

  /** To the user, a withdrawn sentence that comes again is a new one. */
  #countIfRestored(homograph: string, key: OccurrenceKey): void {
    if (!this.#loadWithdrawnKeys(homograph).delete(key)) return;
    this.counts.occurrences++;
    this.#ownCounts.occurrences++;
    this.#header.markChanged(homograph);
  }
}
