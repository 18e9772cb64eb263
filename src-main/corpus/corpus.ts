import assert from 'node:assert';
import { resolve } from 'node:path';
import { toCanonicalPath } from '../util/file-system.ts';
import type { ReportProgress } from '../util/progress.ts';
import { Changeset } from './changesets/changeset.ts';
import { discardUnpublished } from './changesets/discard.ts';
import { FileIdentityGuard } from './file/file-identity.ts';
import { IntegrityStore } from './file/integrity.ts';
import { tidyJobLock, tryJobLock } from './file/job-lock.ts';
import { connect, type OpenOptions } from './file/schema.ts';
import { ConcordanceStore } from './search/concordance.ts';
import { Store } from './store.ts';
import { AssessmentStore } from './stores/assessments.ts';
import { AuditStore } from './stores/audits.ts';
import { BookmarkStore } from './stores/bookmarks.ts';
import { CountStore } from './stores/counts.ts';
import { DocumentStore } from './stores/documents.ts';
import { DoubtStore } from './stores/doubts.ts';
import { ExpectedWriteStore } from './stores/expected-writes.ts';
import { FirstVoteStore } from './stores/first-votes.ts';
import { GoldFolderStore } from './stores/gold-folders.ts';
import { GoldLineStore } from './stores/gold-lines.ts';
import { ImportAnswerStore } from './stores/import-answers.ts';
import { ImportStore } from './stores/imports.ts';
import { InventoryStore } from './stores/inventory.ts';
import { JournalIndex } from './stores/journal-index.ts';
import { KeptOutputStore } from './stores/kept-outputs.ts';
import { LearningStore } from './stores/learning.ts';
import { LogStore } from './stores/log.ts';
import { OccurrenceStore } from './stores/occurrences.ts';
import { ParseStore } from './stores/parses.ts';
import { PooledFitStore } from './stores/pooled-fit.ts';
import { ProvenanceStore } from './stores/provenance.ts';
import { PublicationStore } from './stores/publications.ts';
import { TaggerBatchStore } from './stores/tagger-batches.ts';
import { TextMatchStore } from './stores/text-matches.ts';
import { TextOrderStore } from './stores/text-order.ts';
import { VoteStore } from './stores/votes.ts';
import { WordReplicaStore } from './stores/word-replicas.ts';

const LOCK_POLL_MS = 100;

/** An open corpus file. Each thread opens its own. */
export class Corpus extends Store {
  readonly path: string;
  readonly identityGuard: FileIdentityGuard;
  readonly goldFolders: GoldFolderStore;
  readonly inventory = new InventoryStore(this.db);
  readonly occurrences = new OccurrenceStore(this.db);
  readonly documents = new DocumentStore(this.db);
  readonly textOrder = new TextOrderStore(this.db);
  readonly votes = new VoteStore(this.db);
  readonly firstVotes = new FirstVoteStore(this.db);
  readonly log = new LogStore(this.db);
  readonly acts = new JournalIndex(this.db);
  readonly assessments = new AssessmentStore(this.db);
  readonly counts = new CountStore(this.db);
  readonly learning = new LearningStore(this.db);
  readonly pooledFit = new PooledFitStore(this.db);
  readonly doubts = new DoubtStore(this.db);
  readonly goldLines = new GoldLineStore(this.db);
  readonly expectedWrites = new ExpectedWriteStore(this.db);
  readonly bookmarks = new BookmarkStore(this.db);
  readonly concordance = new ConcordanceStore(this.db);
  readonly audits = new AuditStore(this.db);
  readonly textMatches = new TextMatchStore(this.db);
  readonly taggerBatches = new TaggerBatchStore(this.db);
  readonly publications = new PublicationStore(this.db);
  readonly parses = new ParseStore(this.db);
  readonly imports = new ImportStore(this.db);
  readonly importAnswers = new ImportAnswerStore(this.db);
  readonly keptOutputs = new KeptOutputStore(this.db);
  readonly provenance = new ProvenanceStore(this.db);
  readonly wordReplicas = new WordReplicaStore(this.db);
  readonly integrity = new IntegrityStore(this.db);
  readonly #who: string | null;
  #holdsJobLock = false;

  /** `who` signs the changesets that are made through this connection. */
  constructor(path: string, { who, ...opening }: OpenOptions & { who?: string } = {}) {
    super(connect(resolve(path), opening));
    this.#who = who ?? null;
    this.path = toCanonicalPath(path);
    this.identityGuard = new FileIdentityGuard(this.db, this.path);
    this.goldFolders = new GoldFolderStore(this.db, opening.previewOf ?? this.path);
  }

  read<Result>(work: () => Result): Result {
    return this.db.read(work);
  }

  write<Result>(work: () => Result): Result {
    return this.db.write(work);
  }

  writeInChunks<Item>(items: Iterable<Item>, store: (item: Item) => void): void {
    this.db.writeInChunks(items, store);
  }

  writeEach<Item>(
    items: Iterable<Item>,
    countSentences: (item: Item) => number,
    work: (item: Item) => void,
  ): void {
    this.db.writeEach(items, countSentences, work);
  }

  /**
   * Waits until no other job is changing the corpus, and keeps the others out until `work`, or its promise, has
   * ended. Decisions go on meanwhile. Work that leaves labels stale uses `runExclusive`, which also reassesses.
   */
  withJobLock<Result>(report: ReportProgress, work: () => Result): Result {
    let lock = tryJobLock(this.path, 0);
    while (!lock) {
      report('waiting', 0, 1);
      assert(!this.#holdsJobLock, 'This thread holds the job lock, and would wait for itself for ever.');
      lock = tryJobLock(this.path, LOCK_POLL_MS);
    }
    const release = (): void => {
      this.#holdsJobLock = false;
      lock();
    };
    this.#holdsJobLock = true;
    let result: Result | undefined;
    try {
      discardUnpublished(this.db);
      result = work();
      return result instanceof Promise ? (result.finally(release) as Result) : result;
    } finally {
      if (!(result instanceof Promise)) release();
    }
  }

  assertJobLock(): void {
    assert(this.#holdsJobLock, 'This change needs the job lock. See runExclusive.');
  }

  /** Whether a homograph waits to be reassessed, or its parsers' votes to be derived anew. */
  hasStale(): boolean {
    return this.assessments.listStale().length > 0 || this.parses.hasStale();
  }

  isJobRunning(): boolean {
    const release = tryJobLock(this.path, 0);
    release?.();
    return !release;
  }

  /**
   * Publishes all that `fill` stages, or none of it. The first word of `origin` (`import`, `sync`, `merge`…) gives the
   * changeset's kind. `fill` may be async.
   */
  stageAndPublish<Result>(origin: string, fill: (changeset: Changeset) => Result): Result {
    this.assertJobLock();
    const changeset = new Changeset(this.db, origin, this.#who);
    const publish = (result: unknown): unknown => {
      changeset.publish();
      return result;
    };
    const discard = (error: unknown): never => {
      discardUnpublished(this.db);
      throw error;
    };
    try {
      const result = fill(changeset);
      return (result instanceof Promise ? result.then(publish).catch(discard) : publish(result)) as Result;
    } catch (error) {
      return discard(error);
    }
  }

  /** For a preview's scratch copy, which needs no job lock, no clean-up after a failure and no search index. */
  createPreviewChangeset(origin: string): Changeset {
    return new Changeset(this.db, origin, this.#who, { indexesTexts: false });
  }

  /** The last connection to close checkpoints the write-ahead log and deletes it. */
  close(): void {
    this.db.close();
    tidyJobLock(this.path);
  }
}
