// Copies each act to the journal before it is acknowledged, and finds the acts that a corpus file has lost since.
//
// guarded-corpus.ts is the connection that journals, serialize-acts.ts gives each act its portable form, and recover.ts
// puts lost acts back. backups.ts restores whole files, and check.ts looks for damage.
import { ACTS } from '../concepts/acts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { readFileIdentity } from '../corpus/file/file-identity.ts';
import { isCorruptionError } from '../corpus/file/integrity.ts';
import {
  JournalStore,
  type ActVersion,
  type JournalledAct,
  type JournalledFile,
} from '../corpus/file/journal.ts';
import type { JournalRef } from '../corpus/stores/journal-index.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { serializeActs, type ActBodies } from './serialize-acts.ts';
import type { JournalStatus, MissingActs } from './views.ts';

export type LoadedAct = {
  [Kind in keyof ActBodies]: JournalledAct & { kind: Kind; body: ActBodies[Kind] };
}[keyof ActBodies];

const actIdOf = ({ kind, name }: ActVersion): string => `${kind} ${name}`;

/** The journal, as one connection to a corpus uses it. */
export class Journal {
  /** Why the latest acts could not be journalled. They are in the corpus all the same, and are tried again. */
  failure: string | null = null;
  readonly #corpus: Corpus;
  readonly #store = new JournalStore();

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    corpus.acts.track();
  }

  /** Journals the acts that were made through this connection since the last call. */
  appendNewActs(): void {
    const { acts } = this.#corpus;
    if (!acts.hasNew()) return;
    this.#attempt(() => {
      this.#append(() => acts.listNew());
      acts.clearNew();
    });
  }

  /** Journals the acts that were made elsewhere, or before there was a journal. True if the file has lost any acts. */
  reconcile(): boolean {
    const comparison = this.#attempt(() => this.#compare());
    if (!comparison) return false;
    const { unjournalled, missing, isReplaced } = comparison;
    if (unjournalled.length > 0 || isReplaced) this.#attempt(() => this.#append(() => unjournalled));
    return missing.some(({ isLeftOut }) => !isLeftOut);
  }

  /** In the order in which they were made. */
  loadMissing(): LoadedAct[] {
    return this.#compare().missing.map((act) => ({ ...act, body: this.#store.loadBody(act) }) as LoadedAct);
  }

  loadAudit(name: string): ActBodies['audit'] {
    return this.#store.loadBody({ kind: 'audit', name }) as ActBodies['audit'];
  }

  status(): JournalStatus {
    const missing = this.#attempt(() => this.loadMissing(), this.failure) ?? [];
    return {
      missing: this.summarize(missing.filter(({ isLeftOut }) => !isLeftOut)),
      leftOut: this.summarize(missing.filter(({ isLeftOut }) => isLeftOut)),
      failure: this.failure,
    };
  }

  /** Call it before a gold folder is compared, where the writes of missing acts would pass for outside edits. */
  requireNoneMissing(): void {
    this.createGoldGuard()();
  }

  /** The same check, made now and enforced by the returned function: an import may never reach a known folder. */
  createGoldGuard(): () => void {
    const { missing } = this.status();
    return () => {
      if (missing === null) return;
      throw new UserError(
        say`The corpus file lacks work that was done in it, and that may be in the gold folder already. Bring it back or leave it out first.`,
      );
    };
  }

  /** Stops offering the acts for this file. They stay in the journal. */
  leaveOut(acts: readonly JournalledAct[] = this.#compare().missing): void {
    if (acts.length > 0) this.#store.leaveOut(this.#describeFile(), acts);
  }

  summarize(acts: readonly LoadedAct[]): MissingActs | null {
    const signatures = acts.map((act) => this.#findSignature(act));
    const times = signatures.map(({ at }) => at).sort();
    const [from, to] = [times[0], times.at(-1)];
    if (from === undefined || to === undefined) return null;
    const logged = acts.flatMap(({ kind, body }) => (kind === 'entry' ? [body.entry.act.kind] : []));
    const decisions = logged.filter((kind) => ACTS[kind].subject === 'decision').length;
    const answers = acts.filter(({ kind }) => kind === 'tag' || kind === 'answer').length;
    // A hard mark is made with a decision, and is no act apart from it.
    const hardMarks = logged.filter((kind) => kind === 'hard').length;
    const people = [...new Set(signatures.map(({ who }) => who))];
    const others = acts.length - decisions - answers - hardMarks;
    return { count: acts.length, decisions, answers, others, people, from, to };
  }

  close(): void {
    this.#store.close();
  }

  #findSignature({ kind, body }: LoadedAct): { who: string; at: string } {
    if (kind === 'entry') return body.entry;
    if (kind === 'tag') return { who: body.vote.source, at: body.intake.at };
    return kind === 'answer' ? this.loadAudit(body.audit) : body;
  }

  #describeFile(): JournalledFile {
    const { path, acts, identityGuard } = this.#corpus;
    return { path, lineage: acts.findLineage(), identity: identityGuard.identity };
  }

  #append(list: () => JournalRef[]): void {
    const corpus = this.#corpus;
    corpus.read(() => {
      const acts = list();
      if (acts.length > 0 || this.#store.findRelatives(this.#describeFile()).length > 0)
        this.#store.add(this.#describeFile(), serializeActs(corpus, acts));
    });
  }

  /**
   * Compares the file with the acts of every file that was at its path, and of its copies that have gone from their
   * paths, since it may be one of them, moved. A copy that is still in place keeps its acts until the user merges it.
   */
  #compare(): { unjournalled: JournalRef[]; missing: JournalledAct[]; isReplaced: boolean } {
    const file = this.#describeFile();
    const relatives = this.#store.findRelatives(file);
    const own = relatives.find(({ path, lineage }) => path === file.path && lineage === file.lineage);
    const ownActs = own ? this.#store.listActs(own) : [];
    const earlierActs = relatives
      .filter((each) => each !== own && (each.path === file.path || !isInPlace(each)))
      .filter((each) => each.lineage === file.lineage || !this.#isKnownElsewhere(each))
      .flatMap((each) => this.#store.listActs(each).filter(({ isLeftOut }) => !isLeftOut));
    // Read after the journal, so that what another process adds to both meanwhile does not seem to be missing.
    const present = new Map(
      this.#corpus.read(() => this.#corpus.acts.list()).map((act) => [actIdOf(act), act]),
    );

    const unjournalled = new Map(present);
    for (const act of ownActs)
      if (!act.isLeftOut && present.get(actIdOf(act))?.revision === act.revision)
        unjournalled.delete(actIdOf(act));
    // The file's own record comes last, and says whether an act is left out.
    const missingActs = [...earlierActs, ...ownActs].filter(
      (act) => (present.get(actIdOf(act))?.revision ?? -1) < act.revision,
    );
    const bySerial = new Map(missingActs.map((act) => [act.serial, act]));
    return {
      unjournalled: [...unjournalled.values()],
      missing: [...bySerial.values()].sort((a, b) => a.serial - b.serial),
      isReplaced: own !== undefined && own.identity !== file.identity,
    };
  }

  /** Whether the file was moved, and has been opened at its new path, where its acts are then accounted for. */
  #isKnownElsewhere(file: JournalledFile): boolean {
    const relatives = this.#store.findRelatives(file).filter(({ path }) => path !== file.path);
    return relatives.some(
      (each) => each.lineage === file.lineage && each.identity === file.identity && isInPlace(each),
    );
  }

  /** The journal is a second copy, so its failure stops no work. On success, `failure` becomes `remaining`. */
  #attempt<Result>(work: () => Result, remaining: string | null = null): Result | undefined {
    try {
      const result = work();
      this.failure = remaining;
      return result;
    } catch (error) {
      // The system's and SQLite's errors have codes. Any other is a defect.
      if (!(error instanceof UserError || 'code' in Object(error))) throw error;
      const message = error instanceof UserError ? error.message : adviseOn(error);
      this.failure = say`Your work is saved in the corpus, but not in its journal, ${this.#store.path}. ${message}`;
      return undefined;
    }
  }
}

function adviseOn(error: unknown): string {
  return isCorruptionError(error)
    ? say`That file is damaged. Move it away, and a new one is begun.`
    : say`See that its disk has room, and that you may write there.`;
}

function isInPlace({ path, identity }: JournalledFile): boolean {
  try {
    return readFileIdentity(path) === identity;
  } catch {
    // The file's folder has become a file, or may not be read.
    return false;
  }
}
