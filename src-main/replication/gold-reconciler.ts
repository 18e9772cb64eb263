// A gold folder's votes travel between copies, but each copy has a folder, and so a base, of its own.
import { UndoIndex } from '../state/undo-index.ts';
import { isDeepStrictEqual } from 'node:util';
import type { Corpus } from '../corpus/corpus.ts';
import type { ExpectedWrite } from '../corpus/stores/expected-writes.ts';
import { EMPTY_LINE_STATE, type GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { FolderRole } from '../corpus/stores/gold-folders.ts';
import type { Act } from '../concepts/acts.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { comparePrecedence, type VoteRecord } from '../corpus/stores/votes.ts';
import { toContext } from '../hebrew/sentence.ts';
import { compareSentences } from '../hebrew/similarity.ts';
import { applyLineState, toDigits, haveSameDigits, listStandingAdditions } from '../gold/rules/base.ts';
import type { OccurrenceReplica, LocalReplica } from './replica.ts';

/** One copy's knowledge of an occurrence. */
type Side = Pick<OccurrenceReplica, 'log' | 'goldLines'> & { votes: VoteRecord[] };

interface Rebase {
  homograph: string;
  key: OccurrenceKey;
  source: string;
  trace: Omit<GoldLineState, 'editedAt'>;
  /** Positions in the log are local, so an outside edit comes with the entries that were made in view of it. */
  afterEdit: string[] | null;
}

const isSameVote = (a: VoteRecord, b: VoteRecord): boolean =>
  a.stamp === b.stamp && a.source.name === b.source.name;

export class GoldReconciler {
  readonly #corpus: Corpus;
  readonly #withdrawn: ReadonlySet<string>;
  readonly #isRecovery: boolean;
  readonly #folders: ReadonlyMap<string, FolderRole>;
  readonly #knownSources: ReadonlySet<string>;
  readonly #echoes: [homograph: string, key: OccurrenceKey, vote: VoteRecord][] = [];
  readonly #rebases: Rebase[] = [];
  readonly #expectedWrites: [source: string, key: OccurrenceKey, write: ExpectedWrite][] = [];

  /** `withdrawn` has the stamps of the intakes that will not count after the merge. */
  constructor(corpus: Corpus, withdrawn: ReadonlySet<string>, isRecovery: boolean) {
    this.#isRecovery = isRecovery;
    this.#corpus = corpus;
    this.#withdrawn = withdrawn;
    this.#knownSources = new Set(corpus.votes.listSources().map(({ name }) => name));
    this.#folders = new Map(corpus.goldFolders.list().map(({ source, role }) => [source, role]));
  }

  /** Returns the votes that this copy lacks, with the echoes among them marked. */
  join(homograph: string, ours: LocalReplica, theirs: Side): VoteRecord[] {
    const arriving = theirs.votes
      .filter((vote) => !ours.votes.some((own) => isSameVote(own, vote)))
      .map((vote) => (isEchoOf(homograph, vote, theirs, ours) ? { ...vote, isEcho: true } : vote));
    const echoes = ours.votes.filter(
      (own) =>
        !own.isEcho &&
        (theirs.votes.find((vote) => isSameVote(own, vote))?.isEcho ??
          isEchoOf(homograph, own, ours, theirs)),
    );
    for (const vote of echoes) this.#echoes.push([homograph, ours.key, vote]);

    const changed = [...arriving, ...echoes].flatMap(({ source }) =>
      source.kind === 'gold' ? [source.name] : [],
    );
    for (const source of new Set([...changed, ...ours.goldLines.keys(), ...theirs.goldLines.keys()])) {
      const joined = [...ours.votes.filter((own) => !echoes.includes(own)), ...arriving];
      const rebase = this.#rebase(source, ours, theirs, joined);
      if (!rebase) continue;
      // A folder that is new here may have a trace for every sentence. Those are staged, and go if its source does.
      if (!this.#knownSources.has(source) && !rebase.afterEdit)
        this.#corpus.goldLines.saveState(source, ours.key, { ...rebase.trace, editedAt: null });
      else this.#rebases.push({ homograph, key: ours.key, source, ...rebase });
    }
    const newEntries = findUnheardEntries(theirs, ours);
    if (this.#isRecovery) this.#expectCorrections(ours, newEntries);
    // With nothing new, an earlier merge told of their write, and it may have been taken back since.
    else if (newEntries.length + arriving.length > 0) this.#expectTheirWrites(ours.key, theirs);
    return arriving;
  }

  /** Call it as the intake is published. */
  save(): void {
    const corpus = this.#corpus;
    for (const [source, key, write] of this.#expectedWrites) corpus.expectedWrites.add(source, key, write);
    for (const [, key, vote] of this.#echoes) corpus.votes.markEcho(key, vote);
    const entries = corpus.log.load({
      keys: this.#rebases.flatMap(({ key, afterEdit }) => (afterEdit ? [key] : [])),
    });
    for (const { key, source, trace, afterEdit } of this.#rebases) {
      const log = entries.get(key) ?? [];
      // Every later decision will count as made in view of the edit, so an undone one is no answer.
      const undos = new UndoIndex(log);
      const answer = log.find(
        ({ id, act }) =>
          afterEdit?.includes(id) && !undos.isUndone(id) && ('reading' in act || 'reason' in act),
      );
      const editedAt = afterEdit && (answer ? answer.position - 1 : (log.at(-1)?.position ?? 0));
      corpus.goldLines.saveState(source, key, { ...trace, editedAt });
    }
    const touched = [
      ...this.#echoes.map(([homograph]) => homograph),
      ...this.#rebases.map(({ homograph }) => homograph),
    ];
    for (const homograph of new Set(touched)) corpus.assessments.markStale(homograph);
  }

  #expectTheirWrites(key: OccurrenceKey, { votes, goldLines }: Side): void {
    for (const source of this.#folders.keys()) {
      const own = toDigits(this.#inForce(source, votes));
      const trace = goldLines.get(source) ?? EMPTY_LINE_STATE;
      const digits = applyLineState(own, trace);
      if (trace.added.length + trace.removed.length === 0 || haveSameDigits(digits, own)) continue;
      const byDecision = listStandingAdditions(trace).some((line) => line.byDecision);
      this.#expectedWrites.push([source, key, { digits, byDecision }]);
    }
  }

  /** The journal has no record of syncs, so any correction that is recovered may have been written. */
  #expectCorrections({ key, votes, goldLines }: LocalReplica, recovered: Side['log']): void {
    const corrections = recovered.flatMap(({ act }) => {
      if (act.kind === 'exclude') return [[]];
      return act.kind === 'choose' ? [act.reading === 'other' ? [] : [act.reading]] : [];
    });
    for (const [source, role] of this.#folders) {
      // A line that the base lacks may be a person's, and an undo would take that out of gold.
      const base = applyLineState(
        toDigits(this.#inForce(source, votes)),
        goldLines.get(source) ?? EMPTY_LINE_STATE,
      );
      if (base.length === 0 && role !== 'exported') continue;
      for (const digits of corrections)
        this.#expectedWrites.push([source, key, { digits, byDecision: true }]);
    }
  }

  /** Null where this copy's trace can stay as it is. */
  #rebase(
    source: string,
    ours: Side,
    theirs: Side,
    joined: readonly VoteRecord[],
  ): Pick<Rebase, 'trace' | 'afterEdit'> | null {
    const [before, now] = [this.#inForce(source, ours.votes), this.#inForce(source, joined)];
    const [was, is] = [toDigits(before), toDigits(now)];
    const knowers = [ours, theirs].filter(({ votes }) =>
      haveSameDigits(toDigits(this.#inForce(source, votes)), is),
    );
    const afterEdit = entriesAfterEdit(source, knowers);

    const own = ours.goldLines.get(source);
    // With no folder here, this copy can go on with the other's, from where that one stopped.
    if (!this.#folders.has(source)) {
      const trace = theirs.goldLines.get(source) ?? own;
      return trace && (afterEdit || !isDeepStrictEqual(trace, own)) ? { trace, afterEdit } : null;
    }
    const trace = own ?? EMPTY_LINE_STATE;
    if (haveSameDigits(was, is)) {
      const isLogGrowing = findUnheardEntries(theirs, ours).length > 0;
      return afterEdit && (isLogGrowing || trace.editedAt === null) ? { trace, afterEdit } : null;
    }
    // The folder here has not changed, so neither may its base.
    const seen = trace.seen ?? was;
    // Where the vote was only an echo, the line stays on the terms on which the other copy added it.
    const adopted = (
      now ? [] : listStandingAdditions(theirs.goldLines.get(source) ?? EMPTY_LINE_STATE)
    ).filter(
      ({ digit, pending }) =>
        !pending && seen.includes(digit) && !trace.added.some((line) => line.digit === digit),
    );
    return { trace: { ...trace, seen, added: [...trace.added, ...adopted] }, afterEdit };
  }

  #inForce(source: string, votes: readonly VoteRecord[]): VoteRecord | undefined {
    return votes
      .filter((vote) => vote.source.name === source && !vote.isEcho && !this.#withdrawn.has(vote.stamp))
      .sort(comparePrecedence)
      .at(-1);
  }
}

/** The entries of one side's log that the other lacks. */
function findUnheardEntries(side: Side, other: Side): Side['log'] {
  return side.log.filter(({ id }) => !other.log.some((entry) => entry.id === id));
}

/** Null unless one of the sides saw an outside edit. */
function entriesAfterEdit(source: string, sides: readonly Side[]): string[] | null {
  const lists = sides.flatMap(({ goldLines, log }) => {
    const editedAt = goldLines.get(source)?.editedAt ?? null;
    return editedAt === null ? [] : [log.flatMap(({ id, position }) => (position > editedAt ? [id] : []))];
  });
  return lists.length === 0 ? null : lists.flat();
}

/** Whether a gold folder's vote, which the `writer` has not heard of, only says what Magiah wrote there. */
function isEchoOf(homograph: string, vote: VoteRecord, voter: Side, writer: Side): boolean {
  if (vote.source.kind !== 'gold') return false;
  const digits = toDigits(vote);
  // The writer may have undone the act since, but the voter could not know of that either.
  const unheard = findUnheardEntries(writer, voter);
  if (digits.length === 0 && unheard.some(({ act }) => takesLineAway(act, homograph))) return true;

  return writer.goldLines.entries().some(([source, trace]) => {
    // A clone may vote under a name of its own, but its first word may be a second opinion.
    if (source !== vote.source.name && vote.revision === 0) return false;
    const own = toDigits(
      writer.votes
        .filter((cast) => cast.source.name === source && !cast.isEcho)
        .sort(comparePrecedence)
        .at(-1),
    );
    const isStillThere = haveSameDigits(applyLineState(own, trace), digits);
    if (haveSameDigits(digits, own)) return false;
    if (digits.length === 0) return isStillThere && trace.removed.length > 0;
    const wasWritten = trace.added.some(({ digit }) => haveSameDigits([digit], digits));
    return wasWritten && (isStillThere || unheard.length > 0 || vote.revision === 0);
  });
}

/** To a copy that has not heard of it, a text that was changed past recognition looks like one line gone and another new. */
function takesLineAway(act: Act, homograph: string): boolean {
  if (act.kind === 'text')
    return compareSentences(toContext(act.was, homograph), toContext(act.value, homograph)) === null;
  return act.kind === 'exclude' || ('reading' in act && act.reading === 'other');
}
