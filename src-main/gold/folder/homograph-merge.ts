// The three-way merge of one homograph with its files in a gold folder. It writes nothing.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { canEncode } from '../../formats/text.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import type { IncomingChanges } from '../merge/register.ts';
import {
  computeOutgoing,
  IncomingMerge,
  type Current,
  type Move,
  type OutgoingChanges,
} from '../merge/three-way-merge.ts';
import { computeBase, findVotedDigits, haveSameDigits, lineStateOf } from '../rules/base.ts';
import { needsTextRewrite } from '../rules/texts.ts';
import type { HoldReason } from '../rules/views.ts';
import type { AnalysisCopy } from './analysis-copies.ts';
import type { LocatedFolder } from './locate.ts';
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

/** What the corpus takes from the folder. */
interface IncomingLines extends IncomingChanges {
  textUpdates: (Move & TextUpdate)[];
  /** The files that the base has and the folder lacks. */
  missingFiles: Set<Digit>;
  /** The analyses that came from a stray copy of a file, which the folder no longer has. */
  strays: AnalysisCopy[];
}

/** What the folder takes from the corpus. */
interface OutgoingLines extends OutgoingChanges {
  /** New lines in the file of an analysis that was merged away. They move once the corpus has them. */
  misfiledLines: (Pick<ScannedLine, 'arrival'> & Omit<Move, 'occurrence'>)[];
}

export type HomographMerge = Omit<Scan, 'keys' | 'knownLines' | 'identities'> &
  IncomingLines &
  OutgoingLines & { spellings: AnalysisCopy[]; hasKnownLines: boolean; positions: Positions };

/** The part of a merge that is stored in the corpus. */
export type IncomingHalf = Omit<HomographMerge, keyof OutgoingLines | 'missingFiles' | 'files'> & {
  files: Pick<ReadonlySet<Digit>, 'has'>;
};

/** The part of a merge that is written to the folder. */
export type OutgoingHalf = HomographFiles & Pick<OutgoingLines, 'moves' | 'rewrites' | 'misfiledLines'>;

export function mergeHomograph(corpus: Corpus, located: LocatedFolder, homograph: string): HomographMerge {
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
    ...computeOutgoing(located.folder, currentLines, {
      findObstacle: (move) => findObstacle(move, files, incoming.missingFiles),
      needsRewrite: (occurrence) =>
        scan.knownLines.has(occurrence.key) && needsTextRewrite(occurrence, source),
    }),
    misfiledLines: findMisfiledLines(scan, incoming.missingFiles),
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
): [IncomingLines, Current[]] {
  const { source } = located.folder;
  const merge = new IncomingMerge(
    corpus,
    located,
    { homograph: scan.homograph, withWithdrawn: true },
    logPosition,
  );
  const textUpdates: IncomingLines['textUpdates'] = [];
  const missingFiles = new Set<Digit>();
  const strays = findStrayAnalyses(corpus, scan.homograph, scan.analyses).filter(
    ({ copy }) => !scan.files.has(copy.digit),
  );
  const strayEdits = new Map<OccurrenceKey, Move>();
  const dropStrays = (repaired: OccurrenceWithState) => {
    const { occurrence, wasInCopy } = withoutStrays(repaired, source, strays);
    if (wasInCopy) {
      const [from, to] = [findVotedDigits(repaired, source), findVotedDigits(occurrence, source)];
      if (to.length < from.length) strayEdits.set(occurrence.key, { occurrence, from, to });
    }
    return { occurrence, isRepaired: wasInCopy };
  };
  const currentLines = occurrences.map((stored) => {
    const line = scan.knownLines.get(stored.key);
    const inFolder = line?.digits ?? [];
    const editedLine = editedLines.get(stored.key);
    const update = line && mergeText(stored, located, line, editedLine);
    if (update) textUpdates.push({ ...update, from: inFolder, to: inFolder });
    const occurrence = merge.repair(update?.occurrence ?? stored, inFolder, dropStrays);
    const base = computeBase(occurrence, source);
    const inMissingFiles = base.filter((digit) => !scan.files.has(digit));
    for (const digit of inMissingFiles) missingFiles.add(digit);
    // A missing file still holds its lines, unless they have turned up in another.
    const digits = inFolder.every((digit) => base.includes(digit))
      ? [...inFolder, ...inMissingFiles]
      : inFolder;
    return merge.compare(occurrence, digits, editedLine?.isCertain);
  });
  for (const { occurrence } of merge.outsideEdits) strayEdits.delete(occurrence.key);
  const { recovered, inherited } = merge;
  const outsideEdits = merge.outsideEdits.concat([...strayEdits.values()]);
  return [{ outsideEdits, recovered, inherited, textUpdates, missingFiles, strays }, currentLines];
}

function findMisfiledLines(scan: Scan, missingFiles: ReadonlySet<Digit>): OutgoingLines['misfiledLines'] {
  return scan.newLines.flatMap(({ arrival, digits: from }) => {
    const to = findSuccessors(scan, from);
    const stays = haveSameDigits(to, from) || to.some((digit) => missingFiles.has(digit));
    return stays ? [] : [{ arrival, from, to }];
  });
}

function findObstacle(
  { occurrence, from, to }: Move,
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
