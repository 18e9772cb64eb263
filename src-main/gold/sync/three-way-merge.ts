// The three-way merge of one homograph: the corpus, the folder, and the folder's base. It writes nothing.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import type { GoldLineStore } from '../../corpus/stores/gold-lines.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { canEncode } from '../../formats/text.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeBase, toDigits, haveSameDigits, lineStateOf } from '../rules/base.ts';
import { lacksTextEdit } from '../rules/texts.ts';
import type { HoldReason } from '../rules/views.ts';
import type { LocatedFolder } from './locate.ts';
import { findEditedLines, mergeText, type EditedLine, type TextUpdate } from './text-merge.ts';
import {
  editedOutside,
  findExpectedWrite,
  isKnownEdit,
  withSoundBase,
  writtenElsewhere,
} from './outside-changes.ts';
import { findConflicts, computePlacement } from '../rules/placement.ts';
import { findPositions, type Positions } from './positions.ts';
import { scanHomograph, withAliases, type ScannedLine, type Scan } from './scan.ts';

/** A line's way between files. The case is as it stands once the outside edits are in. */
export interface LineMove {
  occurrence: OccurrenceWithState;
  from: Digit[];
  to: Digit[];
}

/** What the corpus takes from the folder. */
interface Incoming {
  outsideEdits: LineMove[];
  textUpdates: (LineMove & TextUpdate)[];
  /** Magiah's own writes that the base lacked: an interrupted sync's, or another copy's. */
  recovered: OccurrenceWithState[];
  inherited: OccurrenceWithState[];
  /** The files that the base has and the folder lacks. */
  missingFiles: Set<Digit>;
}

/** What the folder takes from the corpus. */
interface Outgoing {
  moves: LineMove[];
  /** Lines whose text the expert has fixed. */
  rewrites: LineMove[];
  /** New lines in the file of an analysis that was merged away. They move on once the corpus has them. */
  misfiledLines: (ScannedLine & { to: Digit[] })[];
  conflicts: OccurrenceWithState[];
  holdReasons: HoldReason[];
  /** How many sentences the folder holds once it is written. */
  sentences: number;
}

export type ThreeWayMerge = Omit<Scan, 'keys' | 'knownLines' | 'identities'> &
  Incoming &
  Outgoing & { isKnown: boolean; positions: Positions };

interface Whereabouts {
  occurrence: OccurrenceWithState;
  now: Digit[];
}

interface Circumstances {
  editedLines: ReadonlyMap<OccurrenceKey, EditedLine>;
  withdrawnVotes: ReturnType<GoldLineStore['loadWithdrawnVotes']>;
  expectedWrites: ReadonlyMap<OccurrenceKey, ExpectedWrite[]>;
  logPosition: number;
  hasMerged: boolean;
}

export function computeThreeWayMerge(
  corpus: Corpus,
  located: LocatedFolder,
  homograph: string,
): ThreeWayMerge {
  const asRead = scanHomograph(corpus, homograph, located.files.get(homograph) ?? []);
  const [occurrences, withdrawn, logPosition] = corpus.read(
    () =>
      [
        // A twin's id means the occurrence that stands for it.
        loadOccurrencesWithState(corpus, { homograph, withWithdrawn: true }).filter(
          ({ id, key }) => asRead.keys.get(id) === key,
        ),
        new Set(corpus.occurrences.listWithdrawnKeys(homograph)),
        corpus.log.lastPosition(),
      ] as const,
  );
  const edited = findEditedLines(corpus, located, asRead, occurrences);
  const aliases = Array.from(edited, ([key, { id }]): [string, OccurrenceKey] => [id, key]);
  const scan = aliases.length > 0 ? withAliases(asRead, aliases) : asRead;
  // A withdrawn sentence matters only where the folder has its line, or Magiah put one there.
  const concerned = occurrences.filter(
    (occurrence) =>
      !withdrawn.has(occurrence.key) ||
      scan.knownLines.has(occurrence.key) ||
      lineStateOf(occurrence, located.folder.source).added.length > 0,
  );
  const { whereabouts, ...incoming } = incomingOf(located, scan, concerned, {
    editedLines: edited,
    withdrawnVotes: corpus.goldLines.loadWithdrawnVotes(located.folder.source, homograph),
    expectedWrites: corpus.expectedWrites.load(located.folder.source, homograph),
    logPosition,
    hasMerged: corpus.imports.hasMerged(),
  });
  const { analyses, files, newLines } = scan;
  return {
    homograph,
    analyses,
    files,
    newLines,
    isKnown: scan.knownLines.size > 0,
    positions: findPositions(
      scan,
      located.folder.source,
      whereabouts.map(({ occurrence }) => occurrence),
    ),
    ...incoming,
    ...outgoingOf(located.folder, scan, whereabouts, incoming.missingFiles),
  };
}

function incomingOf(
  located: LocatedFolder,
  scan: Scan,
  occurrences: readonly OccurrenceWithState[],
  { editedLines, withdrawnVotes, expectedWrites, logPosition, hasMerged }: Circumstances,
): Incoming & { whereabouts: Whereabouts[] } {
  const { source } = located.folder;
  const incoming: Incoming = {
    outsideEdits: [],
    textUpdates: [],
    recovered: [],
    inherited: [],
    missingFiles: new Set(),
  };
  const whereabouts = occurrences.map((stored) => {
    const line = scan.knownLines.get(stored.key);
    const inFolder = line?.digits ?? [];
    const editedLine = editedLines.get(stored.key);
    const update = line && mergeText(stored, located, line, editedLine);
    if (update) incoming.textUpdates.push({ ...update, from: inFolder, to: inFolder });
    const { occurrence, how } = withSoundBase(
      update?.occurrence ?? stored,
      located,
      inFolder,
      toDigits(withdrawnVotes.get(stored.key)),
    );
    if (how) incoming[how].push(occurrence);
    const base = computeBase(occurrence, source);
    const unseen = base.filter((digit) => !scan.files.has(digit));
    for (const digit of unseen) incoming.missingFiles.add(digit);
    // A missing file still holds its lines, unless they have turned up in another.
    const now = inFolder.every((digit) => base.includes(digit)) ? [...inFolder, ...unseen] : inFolder;
    const isInPlace = (): boolean => haveSameDigits(now, computePlacement(occurrence, located.folder).digits);
    // A line that may be another sentence is not moved or removed by a decision on the old one. It is a conflict.
    const isInDoubt =
      editedLine?.isCertain === false && occurrence.review.decisions.length > 0 && !isInPlace();
    if (haveSameDigits(now, base) && !isInDoubt) return { occurrence, now };
    const expected = findExpectedWrite(occurrence, source, now, expectedWrites.get(occurrence.key));
    if (
      !isInDoubt &&
      (expected || isKnownEdit(occurrence, located.folder, now) || (hasMerged && isInPlace()))
    ) {
      const write = expected ?? { digits: now, byDecision: occurrence.review.decisions.length > 0 };
      const adopted = writtenElsewhere(occurrence, located.folder, write);
      incoming.recovered.push(adopted);
      return { occurrence: adopted, now };
    }
    const edited = editedOutside(occurrence, source, now, logPosition);
    incoming.outsideEdits.push({ occurrence: edited, from: base, to: now });
    return { occurrence: edited, now };
  });
  return { ...incoming, whereabouts };
}

function outgoingOf(
  folder: GoldFolder,
  scan: Scan,
  whereabouts: readonly Whereabouts[],
  missing: ReadonlySet<Digit>,
): Outgoing {
  const outgoing: Outgoing = {
    moves: [],
    rewrites: [],
    misfiledLines: findStrays(scan, missing),
    conflicts: [],
    holdReasons: [],
    sentences: scan.newLines.length,
  };
  for (const { occurrence, now } of whereabouts) {
    if (findConflicts(occurrence).length > 0) outgoing.conflicts.push(occurrence);
    const { digits, held } = computePlacement(occurrence, folder);
    if (digits.length > 0) outgoing.sentences++;

    const shift = { occurrence, from: now, to: digits };
    const isMoving = !haveSameDigits(digits, now);
    const isOutdated =
      digits.length > 0 && scan.knownLines.has(occurrence.key) && lacksTextEdit(occurrence, folder.source);
    const reason = isMoving || isOutdated ? obstacleTo(shift, scan.files, missing) : held;
    if (reason) outgoing.holdReasons.push(reason);
    if (isMoving && !reason) outgoing.moves.push(shift);
    if (isOutdated && !reason) outgoing.rewrites.push(shift);
  }
  return outgoing;
}

function findStrays({ analyses, newLines }: Scan, missing: ReadonlySet<Digit>): Outgoing['misfiledLines'] {
  const successorOf = (digit: Digit): Digit =>
    analyses.find((record) => record.digit === digit)?.standsFor ?? digit;
  return newLines.flatMap((line) => {
    const to = [...new Set(line.digits.map(successorOf))];
    return haveSameDigits(to, line.digits) || to.some((digit) => missing.has(digit)) ? [] : [{ ...line, to }];
  });
}

function obstacleTo(
  { occurrence, from, to }: LineMove,
  files: Scan['files'],
  missing: ReadonlySet<Digit>,
): HoldReason | undefined {
  // Making a missing file anew would make its other lines look deleted.
  if ([...from, ...to].some((digit) => missing.has(digit))) return 'missing-file';
  const isTooNarrow = (digit: Digit): boolean => {
    const file = files.get(digit);
    if (file?.encoding !== 'windows-1255') return false;
    const target = isPointed(occurrence.sentence.target) ? file.pointed : occurrence.homograph;
    return !canEncode(formatMarked({ ...occurrence.sentence, target }), file.encoding);
  };
  return to.some(isTooNarrow) ? 'encoding' : undefined;
}
