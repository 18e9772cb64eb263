// The three-way merge of one homograph: the corpus, the folder, and the folder's base. It writes nothing.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { canEncode } from '../../formats/text.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeBase, findVotedDigits, haveSameDigits, lineStateOf, toDigits } from '../rules/base.ts';
import { computePlacement, findConflicts } from '../rules/placement.ts';
import { needsTextRewrite } from '../rules/texts.ts';
import type { HoldReason } from '../rules/views.ts';
import type { AnalysisCopy } from './analysis-copies.ts';
import type { LocatedFolder } from './locate.ts';
import {
  adoptWrite,
  applyOutsideEdit,
  findExpectedWrite,
  isKnownEdit,
  repairBase,
} from '../merge/outside-changes.ts';
import { findPositions, type Positions } from './positions.ts';
import {
  findSuccessors,
  identifyLines,
  scanHomograph,
  type HomographFiles,
  type Scan,
  type ScannedLine,
} from './scan.ts';
import { findStrayAnalyses, withoutStrays } from './stray-analyses.ts';
import { findEditedLines, mergeText, type EditedLine, type TextUpdate } from './text-merge.ts';

/** A line's move between files. The occurrence's state includes the outside edits. */
export interface LineMove {
  occurrence: OccurrenceWithState;
  from: Digit[];
  to: Digit[];
}

/** What the corpus takes from the folder. */
interface IncomingChanges {
  outsideEdits: LineMove[];
  textUpdates: (LineMove & TextUpdate)[];
  /** Occurrences whose base gains Magiah's own writes: an interrupted sync's, or another copy's. */
  recovered: OccurrenceWithState[];
  /** Occurrences on which the folder takes over an earlier vote. See `repairBase`. */
  inherited: OccurrenceWithState[];
  /** The files that the base has and the folder lacks. */
  missingFiles: Set<Digit>;
  /** The analyses that came from a stray copy of a file, which the folder no longer has. */
  strays: AnalysisCopy[];
}

/** What the folder takes from the corpus. */
interface OutgoingChanges {
  moves: LineMove[];
  /** Lines whose text the expert has fixed. */
  rewrites: LineMove[];
  /** New lines in the file of an analysis that was merged away. They move once the corpus has them. */
  misfiledLines: (Pick<ScannedLine, 'arrival'> & Omit<LineMove, 'occurrence'>)[];
  conflicts: OccurrenceWithState[];
  holdReasons: HoldReason[];
  /** How many sentences the folder holds once it is written. */
  sentences: number;
}

export type ThreeWayMerge = Omit<Scan, 'keys' | 'knownLines' | 'identities'> &
  IncomingChanges &
  OutgoingChanges & { spellings: AnalysisCopy[]; hasKnownLines: boolean; positions: Positions };

/** The part of a merge that is stored in the corpus. */
export type IncomingMerge = Omit<ThreeWayMerge, keyof OutgoingChanges | 'missingFiles' | 'files'> & {
  files: Pick<ReadonlySet<Digit>, 'has'>;
};

/** The part of a merge that is written to the folder. */
export type OutgoingMerge = HomographFiles & Pick<OutgoingChanges, 'moves' | 'rewrites' | 'misfiledLines'>;

/** The files that hold an occurrence's line before the sync writes anything. */
interface CurrentLine {
  occurrence: OccurrenceWithState;
  digits: Digit[];
}

export function computeThreeWayMerge(
  corpus: Corpus,
  located: LocatedFolder,
  homograph: string,
): ThreeWayMerge {
  const { source } = located.folder;
  const { spellings, ...asRead } = scanHomograph(corpus, homograph, located.files.get(homograph) ?? []);
  const { stored, withdrawn, logPosition } = corpus.read(() => ({
    stored: loadOccurrencesWithState(corpus, { homograph, withWithdrawn: true }),
    withdrawn: new Set(corpus.occurrences.listWithdrawnKeys(homograph)),
    logPosition: corpus.log.lastPosition(),
  }));
  // Of duplicates, only the occurrence that their ids resolve to is synced.
  const occurrences = stored
    .filter(({ id, key }) => asRead.keys.get(id) === key)
    .map((occurrence) => withSpellings(occurrence, spellings));
  const editedLines = findEditedLines(corpus, located, asRead, occurrences);
  // A new line that is an edit of a known sentence counts as that occurrence's line.
  const aliases = Array.from(editedLines, ([key, { id }]) => [id, key] as const);
  const scan = aliases.length > 0 ? identifyLines(asRead, new Map([...asRead.keys, ...aliases])) : asRead;
  // A withdrawn sentence matters only where the folder has its line, or Magiah put one there.
  const relevant = occurrences.filter(
    (occurrence) =>
      !withdrawn.has(occurrence.key) ||
      scan.knownLines.has(occurrence.key) ||
      lineStateOf(occurrence, source).added.length > 0,
  );
  const [incoming, currentLines] = computeIncoming(corpus, located, scan, relevant, editedLines, logPosition);
  const { analyses, files, newLines } = scan;
  const updated = currentLines.map(({ occurrence }) => occurrence);
  return {
    homograph,
    analyses,
    files,
    newLines,
    spellings,
    hasKnownLines: scan.knownLines.size > 0,
    positions: findPositions(scan, source, updated),
    ...incoming,
    ...computeOutgoing(located.folder, scan, currentLines, incoming.missingFiles),
  };
}

/** The occurrence as it is once the spellings are merged. They are new, so no vote or decision names them yet. */
function withSpellings(
  occurrence: OccurrenceWithState,
  spellings: readonly AnalysisCopy[],
): OccurrenceWithState {
  if (spellings.length === 0) return occurrence;
  const merges = spellings.map(({ copy }) => [copy.digit, copy.standsFor] as const);
  return { ...occurrence, analysisMerges: new Map([...(occurrence.analysisMerges ?? []), ...merges]) };
}

function computeIncoming(
  corpus: Corpus,
  located: LocatedFolder,
  scan: Scan,
  occurrences: readonly OccurrenceWithState[],
  editedLines: ReadonlyMap<OccurrenceKey, EditedLine>,
  logPosition: number,
): [IncomingChanges, CurrentLine[]] {
  const { folder } = located;
  const { source } = folder;
  const withdrawnVotes = corpus.goldLines.loadWithdrawnVotes(source, scan.homograph);
  const expectedWrites = corpus.expectedWrites.load(source, scan.homograph);
  const hasMerged = corpus.imports.hasMerged();
  const incoming: IncomingChanges = {
    outsideEdits: [],
    textUpdates: [],
    recovered: [],
    inherited: [],
    missingFiles: new Set(),
    strays: findStrayAnalyses(corpus, scan.homograph, scan.analyses).filter(
      ({ copy }) => !scan.files.has(copy.digit),
    ),
  };
  const strayEdits = new Map<OccurrenceKey, LineMove>();
  const currentLines = occurrences.map((stored) => {
    const line = scan.knownLines.get(stored.key);
    const inFolder = line?.digits ?? [];
    const editedLine = editedLines.get(stored.key);
    const update = line && mergeText(stored, located, line, editedLine);
    if (update) incoming.textUpdates.push({ ...update, from: inFolder, to: inFolder });
    const withdrawnVote = toDigits(withdrawnVotes.get(stored.key));
    const repaired = repairBase(update?.occurrence ?? stored, located, inFolder, withdrawnVote);
    const { occurrence, wasInCopy } = withoutStrays(repaired.occurrence, source, incoming.strays);
    const repair = repaired.repair ?? (wasInCopy && 'recovered');
    if (repair) incoming[repair].push(occurrence);
    if (wasInCopy) {
      const [from, to] = [findVotedDigits(repaired.occurrence, source), findVotedDigits(occurrence, source)];
      if (to.length < from.length) strayEdits.set(occurrence.key, { occurrence, from, to });
    }
    const base = computeBase(occurrence, source);
    const inMissingFiles = base.filter((digit) => !scan.files.has(digit));
    for (const digit of inMissingFiles) incoming.missingFiles.add(digit);
    // A missing file still holds its lines, unless they have turned up in another.
    const digits = inFolder.every((digit) => base.includes(digit))
      ? [...inFolder, ...inMissingFiles]
      : inFolder;
    const isInPlace = (): boolean => haveSameDigits(digits, computePlacement(occurrence, folder).digits);
    // An uncertain match may be another sentence, so a decision on the old one must not move it. It is a conflict.
    const isInDoubt =
      editedLine?.isCertain === false && occurrence.review.decisions.length > 0 && !isInPlace();
    if (haveSameDigits(digits, base) && !isInDoubt) return { occurrence, digits };
    // A line that has moved is an outside edit, unless Magiah moved it or a merged copy has reported the edit.
    const expected = findExpectedWrite(occurrence, source, digits, expectedWrites.get(occurrence.key));
    if (!isInDoubt && (expected || isKnownEdit(occurrence, folder, digits) || (hasMerged && isInPlace()))) {
      const write = expected ?? { digits, byDecision: occurrence.review.decisions.length > 0 };
      const adopted = adoptWrite(occurrence, folder, write);
      incoming.recovered.push(adopted);
      return { occurrence: adopted, digits };
    }
    const edited = applyOutsideEdit(occurrence, source, digits, logPosition);
    strayEdits.delete(edited.key);
    incoming.outsideEdits.push({ occurrence: edited, from: base, to: digits });
    return { occurrence: edited, digits };
  });
  incoming.outsideEdits = incoming.outsideEdits.concat([...strayEdits.values()]);
  return [incoming, currentLines];
}

function computeOutgoing(
  folder: GoldFolder,
  scan: Scan,
  currentLines: readonly CurrentLine[],
  missingFiles: ReadonlySet<Digit>,
): OutgoingChanges {
  const outgoing: OutgoingChanges = {
    moves: [],
    rewrites: [],
    misfiledLines: findMisfiledLines(scan, missingFiles),
    conflicts: [],
    holdReasons: [],
    sentences: scan.newLines.length,
  };
  for (const { occurrence, digits: from } of currentLines) {
    if (findConflicts(occurrence).length > 0) outgoing.conflicts.push(occurrence);
    const { digits: to, held } = computePlacement(occurrence, folder);
    if (to.length > 0) outgoing.sentences++;

    const move = { occurrence, from, to };
    const isMoving = !haveSameDigits(to, from);
    const isOutdated =
      to.length > 0 && scan.knownLines.has(occurrence.key) && needsTextRewrite(occurrence, folder.source);
    const reason = isMoving || isOutdated ? findObstacle(move, scan.files, missingFiles) : held;
    if (reason) outgoing.holdReasons.push(reason);
    if (isMoving && !reason) outgoing.moves.push(move);
    if (isOutdated && !reason) outgoing.rewrites.push(move);
  }
  return outgoing;
}

function findMisfiledLines(scan: Scan, missingFiles: ReadonlySet<Digit>): OutgoingChanges['misfiledLines'] {
  return scan.newLines.flatMap(({ arrival, digits: from }) => {
    const to = findSuccessors(scan, from);
    const stays = haveSameDigits(to, from) || to.some((digit) => missingFiles.has(digit));
    return stays ? [] : [{ arrival, from, to }];
  });
}

function findObstacle(
  { occurrence, from, to }: LineMove,
  files: Scan['files'],
  missingFiles: ReadonlySet<Digit>,
): HoldReason | undefined {
  // Creating a missing file would make its other lines look deleted.
  if ([...from, ...to].some((digit) => missingFiles.has(digit))) return 'missing-file';
  const cannotEncode = (digit: Digit): boolean => {
    const file = files.get(digit);
    if (file?.encoding !== 'windows-1255') return false;
    const target = isPointed(occurrence.sentence.target) ? file.pointed : occurrence.homograph;
    return !canEncode(formatMarked({ ...occurrence.sentence, target }), file.encoding);
  };
  return to.some(cannotEncode) ? 'encoding' : undefined;
}
