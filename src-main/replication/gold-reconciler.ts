// Keeps the gold folders' bases right when copies are merged. A folder's votes replicate, but each copy has its own
// clone of the folder, and so its own base.
//
// Another copy's write reaches this one twice, as a line through git and as an act through a merge. It must not count
// as the folder's vote, whichever comes first:
// - The line first. A sync has stored it as a vote. The merge marks that vote as an echo, which does not count, and
//   `adoptEchoedLines` records the line as Magiah's. The base has the line already, and keeps it.
// - The merge first. The base must not change until the line arrives, so the merge stores an expected write. The next
//   sync adopts a line that matches it (gold/sync/outside-changes.ts).
import { isDeepStrictEqual } from 'node:util';
import { subjectOf, type Act } from '../concepts/acts.ts';
import type { Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { ExpectedWrite } from '../corpus/stores/expected-writes.ts';
import type { FolderRole } from '../corpus/stores/gold-folders.ts';
import { EMPTY_LINE_STATE, type AddedLine, type GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { VoteRecord } from '../corpus/stores/votes.ts';
import { applyLineState, haveSameDigits, listStandingAdditions, toDigits } from '../gold/rules/base.ts';
import { toContext } from '../hebrew/sentence.ts';
import { compareSentences } from '../hebrew/similarity.ts';
import { UndoIndex } from '../state/undo-index.ts';
import { findLatestVote, type LocalReplica, type MergeContext, type OccurrenceReplica } from './replica.ts';

/** One copy's knowledge of an occurrence. */
type CopyState = Pick<OccurrenceReplica, 'log' | 'goldLines'> & { votes: VoteRecord[] };

interface BaseUpdate {
  homograph: string;
  key: OccurrenceKey;
  source: string;
  lineState: Omit<GoldLineState, 'editedAt'>;
  /** The ids of the entries made after an outside edit, which stand in for `editedAt`: log positions are local. */
  entriesAfterEdit: string[] | null;
}

const isSameVote = (a: VoteRecord, b: VoteRecord): boolean =>
  a.stamp === b.stamp && a.source.name === b.source.name;

export class GoldReconciler {
  readonly #corpus: Corpus;
  readonly #withdrawn: ReadonlySet<string>;
  readonly #isRecovery: boolean;
  /** A sync rewrites a document's word in its place, and never adds or removes one. */
  readonly #hasWords: boolean;
  readonly #folders: ReadonlyMap<string, FolderRole>;
  readonly #knownSources: ReadonlySet<string>;
  readonly #echoes: { homograph: string; key: OccurrenceKey; vote: VoteRecord }[] = [];
  readonly #baseUpdates: BaseUpdate[] = [];
  readonly #expectedWrites: [source: string, key: OccurrenceKey, write: ExpectedWrite][] = [];

  /** `withdrawn` has the stamps of the changesets that will not count after the merge. */
  constructor({ corpus, format, isRecovery }: MergeContext, withdrawn: ReadonlySet<string>) {
    this.#isRecovery = isRecovery;
    this.#hasWords = format !== null;
    this.#corpus = corpus;
    this.#withdrawn = withdrawn;
    this.#knownSources = new Set(corpus.votes.listSources().map(({ name }) => name));
    this.#folders = new Map(corpus.goldFolders.list().map(({ source, role }) => [source, role]));
  }

  /** Returns the votes that this copy lacks, with the echoes among them marked. */
  reconcile(homograph: string, ours: LocalReplica, theirs: CopyState): VoteRecord[] {
    const newVotes = theirs.votes
      .filter((vote) => !ours.votes.some((own) => isSameVote(own, vote)))
      .map((vote) => (this.#isEcho(homograph, vote, theirs, ours) ? { ...vote, isEcho: true } : vote));
    const echoes = ours.votes.filter(
      (own) =>
        !own.isEcho &&
        (theirs.votes.find((vote) => isSameVote(own, vote))?.isEcho ??
          this.#isEcho(homograph, own, ours, theirs)),
    );
    for (const vote of echoes) this.#echoes.push({ homograph, key: ours.key, vote });

    const changed = [...newVotes, ...echoes].flatMap(({ source }) =>
      source.kind === 'gold' ? [source.name] : [],
    );
    for (const source of new Set([...changed, ...ours.goldLines.keys(), ...theirs.goldLines.keys()])) {
      const mergedVotes = [...ours.votes.filter((own) => !echoes.includes(own)), ...newVotes];
      const update = this.#computeBaseUpdate(source, ours, theirs, mergedVotes);
      if (!update) continue;
      // A new source may have a state for every line. These are saved now, and discarded with it if the merge fails.
      if (!this.#knownSources.has(source) && !update.entriesAfterEdit)
        this.#corpus.goldLines.saveState(source, ours.key, { ...update.lineState, editedAt: null });
      else this.#baseUpdates.push({ homograph, key: ours.key, source, ...update });
    }
    const newEntries = findMissingEntries(theirs, ours);
    if (this.#isRecovery) this.#expectCorrections(ours, newEntries);
    // If nothing is new, an earlier merge has reported their write, and a person may have reverted it since.
    else if (newEntries.length + newVotes.length > 0) this.#expectTheirWrites(ours.key, theirs);
    return newVotes;
  }

  /** Call it as the changeset is published. */
  save(): void {
    const corpus = this.#corpus;
    for (const [source, key, write] of this.#expectedWrites) corpus.expectedWrites.add(source, key, write);
    for (const { key, vote } of this.#echoes) corpus.votes.markEcho(key, vote);
    const entries = corpus.log.load({
      keys: this.#baseUpdates.flatMap(({ key, entriesAfterEdit }) => (entriesAfterEdit ? [key] : [])),
    });
    for (const { key, source, lineState, entriesAfterEdit } of this.#baseUpdates) {
      const log = entries.get(key) ?? [];
      // The edit is placed just before the first decision that answered it. An undone decision is no answer.
      const undos = new UndoIndex(log);
      const answer = log.find(
        ({ id, act }) =>
          entriesAfterEdit?.includes(id) && !undos.isUndone(id) && subjectOf(act) === 'decision',
      );
      const editedAt = entriesAfterEdit && (answer ? answer.position - 1 : (log.at(-1)?.position ?? 0));
      corpus.goldLines.saveState(source, key, { ...lineState, editedAt });
    }
    const touched = [...this.#echoes, ...this.#baseUpdates].map(({ homograph }) => homograph);
    for (const homograph of new Set(touched)) corpus.assessments.markStale(homograph);
  }

  #isEcho(homograph: string, vote: VoteRecord, voter: CopyState, writer: CopyState): boolean {
    return !(this.#hasWords && vote.answer === null) && isEchoOf(homograph, vote, voter, writer);
  }

  #expectTheirWrites(key: OccurrenceKey, theirs: CopyState): void {
    for (const source of this.#folders.keys()) {
      const voted = this.#findVotedDigits(source, theirs);
      const lineState = theirs.goldLines.get(source) ?? EMPTY_LINE_STATE;
      const digits = applyLineState(voted, lineState);
      if (lineState.added.length + lineState.removed.length === 0 || haveSameDigits(digits, voted)) continue;
      const byDecision = listStandingAdditions(lineState).some((line) => line.byDecision);
      this.#expectedWrites.push([source, key, { digits, byDecision }]);
    }
  }

  /** The journal has no record of syncs, so any correction that is recovered may have been written. */
  #expectCorrections(ours: LocalReplica, recovered: CopyState['log']): void {
    const corrections = recovered.flatMap(({ act }) => {
      if (act.kind === 'exclude') return [[]];
      return act.kind === 'choose' ? [act.reading === 'other' ? [] : [act.reading]] : [];
    });
    for (const [source, role] of this.#folders) {
      // A line that the base lacks may be a person's. If it were adopted, an undo would remove it from gold.
      const lineState = ours.goldLines.get(source) ?? EMPTY_LINE_STATE;
      const base = applyLineState(this.#findVotedDigits(source, ours), lineState);
      if (base.length === 0 && role !== 'exported') continue;
      for (const digits of corrections.filter(({ length }) => length > 0 || !this.#hasWords))
        this.#expectedWrites.push([source, ours.key, { digits, byDecision: true }]);
    }
  }

  /** Null if this copy's line state can stay as it is. */
  #computeBaseUpdate(
    source: string,
    ours: CopyState,
    theirs: CopyState,
    mergedVotes: readonly VoteRecord[],
  ): Pick<BaseUpdate, 'lineState' | 'entriesAfterEdit'> | null {
    const mergedVote = this.#findVoteInForce(source, mergedVotes);
    const [ourDigits, mergedDigits] = [this.#findVotedDigits(source, ours), toDigits(mergedVote)];
    const upToDate = [ours, theirs].filter((side) =>
      haveSameDigits(this.#findVotedDigits(source, side), mergedDigits),
    );
    const entriesAfterEdit = listEntriesAfterEdit(source, upToDate);

    const own = ours.goldLines.get(source);
    // A copy that lacks the folder takes over the other's base.
    if (!this.#folders.has(source)) {
      const lineState = theirs.goldLines.get(source) ?? own;
      return lineState && (entriesAfterEdit || !isDeepStrictEqual(lineState, own))
        ? { lineState, entriesAfterEdit }
        : null;
    }
    const lineState = own ?? EMPTY_LINE_STATE;
    // A word that this copy has never seen in its file has no base to keep. It takes the folder's vote for one.
    const isUnseenWord = this.#hasWords && !ours.votes.some((vote) => vote.source.name === source);
    if (isUnseenWord || haveSameDigits(ourDigits, mergedDigits)) {
      const hasNewEntries = findMissingEntries(theirs, ours).length > 0;
      return entriesAfterEdit && (hasNewEntries || lineState.editedAt === null)
        ? { lineState, entriesAfterEdit }
        : null;
    }
    // The folder here has not changed, so neither may its base.
    const seen = lineState.seen ?? ourDigits;
    const adopted = mergedVote ? [] : adoptEchoedLines(seen, lineState, theirs.goldLines.get(source));
    return { lineState: { ...lineState, seen, added: [...lineState.added, ...adopted] }, entriesAfterEdit };
  }

  #findVotedDigits(source: string, { votes }: CopyState): Digit[] {
    return toDigits(this.#findVoteInForce(source, votes));
  }

  #findVoteInForce(source: string, votes: readonly VoteRecord[]): VoteRecord | undefined {
    const counting = votes.filter((vote) => !vote.isEcho && !this.#withdrawn.has(vote.stamp));
    return findLatestVote(counting, source);
  }
}

/** The other copy's records of adding the lines that this copy has `seen`, which say why each line was added. */
function adoptEchoedLines(
  seen: readonly Digit[],
  ours: GoldLineState,
  theirs = EMPTY_LINE_STATE,
): AddedLine[] {
  return listStandingAdditions(theirs).filter(
    ({ digit, pending }) =>
      !pending && seen.includes(digit) && !ours.added.some((line) => line.digit === digit),
  );
}

/** The entries of one side's log that the other lacks. */
function findMissingEntries(side: CopyState, other: CopyState): CopyState['log'] {
  return side.log.filter(({ id }) => !other.log.some((entry) => entry.id === id));
}

/** Null unless one of the sides saw an outside edit. */
function listEntriesAfterEdit(source: string, sides: readonly CopyState[]): string[] | null {
  const lists = sides.flatMap(({ goldLines, log }) => {
    const editedAt = goldLines.get(source)?.editedAt ?? null;
    return editedAt === null ? [] : [log.flatMap(({ id, position }) => (position > editedAt ? [id] : []))];
  });
  return lists.length === 0 ? null : lists.flat();
}

/** Whether a gold folder's vote in the `voter` copy only repeats what the `writer` copy's sync wrote. */
function isEchoOf(homograph: string, vote: VoteRecord, voter: CopyState, writer: CopyState): boolean {
  if (vote.source.kind !== 'gold') return false;
  const digits = toDigits(vote);
  // The writer may have undone the act since, but the voter could not know of that either.
  const unseenEntries = findMissingEntries(writer, voter);
  if (digits.length === 0 && unseenEntries.some(({ act }) => removesLine(act, homograph))) return true;

  return writer.goldLines.entries().some(([source, lineState]) => {
    // A clone may vote under a source name of its own, but its first vote may be an independent opinion.
    if (source !== vote.source.name && vote.revision === 0) return false;
    const counting = writer.votes.filter(({ isEcho }) => !isEcho);
    const voted = toDigits(findLatestVote(counting, source));
    const isStillThere = haveSameDigits(applyLineState(voted, lineState), digits);
    if (haveSameDigits(digits, voted)) return false;
    if (digits.length === 0) return isStillThere && lineState.removed.length > 0;
    const wasWritten = lineState.added.some(({ digit }) => haveSameDigits([digit], digits));
    return wasWritten && (isStillThere || unseenEntries.length > 0 || vote.revision === 0);
  });
}

/** Includes a text edit so large that the other copy saw one line deleted and another added. */
function removesLine(act: Act, homograph: string): boolean {
  if (act.kind === 'text')
    return compareSentences(toContext(act.was, homograph), toContext(act.value, homograph)) === null;
  return act.kind === 'exclude' || ('reading' in act && act.reading === 'other');
}
