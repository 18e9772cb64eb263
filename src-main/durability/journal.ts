// Copies each act to the journal before it is acknowledged, and finds those that a file has lost since.
import type { JournalRef } from '../corpus/stores/journal-index.ts';
import { readFileIdentity } from '../corpus/file/file-identity.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { isCorruptionError } from '../corpus/file/integrity.ts';
import {
  JournalStore,
  type ActVersion,
  type JournalledAct,
  type JournalledFile,
} from '../corpus/file/journal.ts';
import { UserError } from '../util/errors.ts';
import { say } from '../i18n/say.ts';
import { serializeActs, type ActBodies } from './serialize-acts.ts';
import type { JournalStatus, MissingActs } from './views.ts';

export type LoadedAct = {
  [Kind in keyof ActBodies]: JournalledAct & { kind: Kind; body: ActBodies[Kind] };
}[keyof ActBodies];

const idOf = ({ kind, name }: ActVersion): string => `${kind} ${name}`;

/** The journal, as one connection to a corpus uses it. */
export class Journal {
  /** Why the latest acts could not be kept. They are in the corpus all the same, and are tried again. */
  failure: string | null = null;
  readonly #corpus: Corpus;
  readonly #store = new JournalStore();

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
    corpus.acts.track();
  }

  /** Keeps the acts that were made through this connection since the last call. */
  appendNewActs(): void {
    const { acts } = this.#corpus;
    if (!acts.hasNew()) return;
    this.#attempt(() => {
      this.#keep(() => acts.listNew());
      acts.clearNew();
    });
  }

  /** Keeps the acts that were made elsewhere, or before there was a journal. True if the file lacks any. */
  reconcile(): boolean {
    const {
      unjournalled = [],
      missing = [],
      isReplaced = false,
    } = this.#attempt(() => this.#compare()) ?? {};
    if (unjournalled.length > 0 || isReplaced) this.#attempt(() => this.#keep(() => unjournalled));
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

  /** Call it before a gold folder is compared. What the missing acts wrote there would pass for outside edits. */
  requireNoneMissing(readsGold = (): boolean => true): void {
    if (this.status().missing === null || !readsGold()) return;
    throw new UserError(
      say`The corpus file lacks work that was done in it, and that may be in the gold folder already. Bring it back or leave it out first.`,
    );
  }

  /** They are no longer offered for this file, and stay in the journal. */
  leaveOut(acts: readonly JournalledAct[] = this.#compare().missing): void {
    if (acts.length > 0) this.#store.leaveOut(this.#file(), acts);
  }

  summarize(acts: readonly LoadedAct[]): MissingActs | null {
    const signatures = acts.map((act) => this.#findSignature(act));
    const times = signatures.map(({ at }) => at).sort();
    const [from, to] = [times[0], times.at(-1)];
    if (from === undefined || to === undefined) return null;
    const decisions = acts.filter(
      ({ kind, body }) => kind === 'entry' && ('reading' in body.entry.act || 'reason' in body.entry.act),
    ).length;
    const answers = acts.filter(({ kind }) => kind === 'tag' || kind === 'answer').length;
    // A hard mark is made with a decision, and is no act apart from it.
    const marks = acts.filter(({ kind, body }) => kind === 'entry' && body.entry.act.kind === 'hard').length;
    const people = [...new Set(signatures.map(({ who }) => who))];
    return {
      count: acts.length,
      decisions,
      answers,
      others: acts.length - decisions - answers - marks,
      people,
      from,
      to,
    };
  }

  close(): void {
    this.#store.close();
  }

  #findSignature({ kind, body }: LoadedAct): { who: string; at: string } {
    if (kind === 'entry') return body.entry;
    if (kind === 'tag') return { who: body.vote.source, at: body.intake.at };
    return kind === 'answer' ? this.loadAudit(body.audit) : body;
  }

  #file(): JournalledFile {
    const { path, acts, identityGuard: anchor } = this.#corpus;
    return { path, lineage: acts.findLineage(), identity: anchor.identity };
  }

  #keep(list: () => JournalRef[]): void {
    const corpus = this.#corpus;
    corpus.read(() => {
      const acts = list();
      if (acts.length > 0 || this.#store.findRelatives(this.#file()).length > 0)
        this.#store.add(this.#file(), serializeActs(corpus, acts));
    });
  }

  /**
   * A file is compared with all that were at its path, and with its copies that are no longer where they were: it may
   * be one of those, moved. A copy that is still in place has its own acts, and merging is the user's choice.
   */
  #compare(): { unjournalled: JournalRef[]; missing: JournalledAct[]; isReplaced: boolean } {
    const file = this.#file();
    const relatives = this.#store.findRelatives(file);
    const own = relatives.find(({ path, lineage }) => path === file.path && lineage === file.lineage);
    const ownActs = own ? this.#store.listActs(own) : [];
    const earlierActs = relatives
      .filter((each) => each !== own && (each.path === file.path || !isInPlace(each)))
      .filter((each) => each.lineage === file.lineage || !this.#isKnownElsewhere(each))
      .flatMap((each) => this.#store.listActs(each).filter(({ isLeftOut }) => !isLeftOut));
    // Read after the journal, so that what another process adds to both meanwhile does not seem to be missing.
    const present = new Map(this.#corpus.read(() => this.#corpus.acts.list()).map((act) => [idOf(act), act]));

    const unjournalled = new Map(present);
    for (const act of ownActs)
      if (!act.isLeftOut && present.get(idOf(act))?.revision === act.revision) unjournalled.delete(idOf(act));
    // The file's own record comes last, and says whether an act is left out.
    const lacking = [...earlierActs, ...ownActs].filter(
      (act) => (present.get(idOf(act))?.revision ?? -1) < act.revision,
    );
    return {
      unjournalled: [...unjournalled.values()],
      missing: [...new Map(lacking.map((act) => [act.serial, act])).values()].sort(
        (a, b) => a.serial - b.serial,
      ),
      isReplaced: own !== undefined && own.identity !== file.identity,
    };
  }

  /** Whether the file was moved, and has been opened where it is now. It has its acts there. */
  #isKnownElsewhere(file: JournalledFile): boolean {
    return this.#store
      .findRelatives(file)
      .some(
        (each) =>
          each.path !== file.path &&
          each.lineage === file.lineage &&
          each.identity === file.identity &&
          isInPlace(each),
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
      const message =
        error instanceof UserError
          ? error.message
          : isCorruptionError(error)
            ? say`That file is damaged. Move it away, and a new one is begun.`
            : say`See that its disk has room, and that you may write there.`;
      this.failure = say`Your work is saved in the corpus, but not in its journal, ${this.#store.path}. ${message}`;
      return undefined;
    }
  }
}

function isInPlace({ path, identity }: JournalledFile): boolean {
  try {
    return readFileIdentity(path) === identity;
  } catch {
    // Its folder has become a file, or may not be read.
    return false;
  }
}
