// The counts and first lines of a preview, in a size that does not grow with the folder.
import { relative } from 'node:path';
import { sum } from 'd3-array';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isPointed } from '../../hebrew/points.ts';
import { findConflicts } from '../rules/placement.ts';
import { findRivalTexts, findTextBase } from '../rules/texts.ts';
import { findFilePath } from './scan.ts';
import type { LineMove, ThreeWayMerge } from './three-way-merge.ts';
import type { LineChange, PreviewLine, SyncPreview } from './views.ts';

export const PREVIEW_LINES = 500;

/** Stored as JSON in the sync cache, so its field names are fixed. */
export interface Summary extends Omit<SyncPreview, 'folder' | 'isNew' | 'digest' | 'changes'> {
  /** The lines that move or leave. */
  departures: LineChange[];
  rewrites: LineChange[];
  additions: LineChange[];
  /** How many more files point their targets than do not. */
  pointedLead: number;
  /** Whether every line to write comes with a pointed target. */
  comesPointed: boolean;
}

export const createEmptySummary = (): Summary => ({
  sentences: 0,
  counts: { moved: 0, added: 0, removed: 0, rewritten: 0, outsideEdits: 0, conflicts: 0 },
  departures: [],
  rewrites: [],
  additions: [],
  outsideEdits: [],
  conflicts: [],
  heldBack: {},
  changedFiles: [],
  missingFiles: [],
  pointedLead: 0,
  comesPointed: true,
});

type PreviewMove = Omit<LineMove, 'occurrence'> & { occurrence: PreviewLine };

const toPreviewLine = ({ id, homograph, sentence }: PreviewLine): PreviewLine => ({
  id,
  homograph,
  sentence,
});
const listChangedFiles = ({ from, to }: PreviewMove): Digit[] => [
  ...new Set(from).symmetricDifference(new Set(to)),
];

/** Lists every line of the merge. `addSummary` cuts the lists short. */
export function summarizeMerge(folder: GoldFolder, merge: ThreeWayMerge): Summary {
  const toNames = (digits: Digit[]): string[] => digits.map((digit) => nameAnswer(digit, merge.analyses));
  const toChange = ({ occurrence, from, to }: PreviewMove): LineChange => ({
    ...toPreviewLine(occurrence),
    from: toNames(from),
    to: toNames(to),
  });
  const toPaths = (digits: Iterable<Digit>): string[] =>
    Array.from(new Set(digits), (digit) => relative(folder.path, findFilePath(folder, merge, digit)));

  const misfiledLines = merge.misfiledLines.map(({ arrival, digits, to }) => ({
    occurrence: arrival,
    from: digits,
    to,
  }));
  const departures = [...merge.moves.filter(({ from }) => from.length > 0), ...misfiledLines].map(toChange);
  const additions = merge.moves.filter(({ from }) => from.length === 0).map(toChange);
  const rewrites = merge.rewrites.map(({ occurrence, to }) => {
    const { before, after } = findTextBase(occurrence, folder.source) ?? occurrence.sentence;
    return { ...toChange({ occurrence, from: to, to }), was: { ...occurrence.sentence, before, after } };
  });
  // A line that was both edited and moved is one outside edit.
  const outside = new Map(merge.outsideEdits.map((move) => [move.occurrence.key, toChange(move)]));
  for (const { edit, ...move } of merge.textUpdates) {
    const { key } = move.occurrence;
    if (edit) outside.set(key, { ...(outside.get(key) ?? toChange(move)), was: edit.act.was });
  }
  const outsideEdits = [
    ...outside.values(),
    ...merge.newLines.map(({ arrival, digits }) => toChange({ occurrence: arrival, from: [], to: digits })),
  ];
  const conflicts = [
    ...merge.conflicts.map((occurrence) => ({
      ...toPreviewLine(occurrence),
      conflicts: findConflicts(occurrence),
      rivalTexts: findRivalTexts(occurrence),
    })),
    ...merge.newLines
      .filter(({ digits }) => digits.length > 1)
      .map(({ arrival }) => ({
        ...toPreviewLine(arrival),
        conflicts: ['two-files' as const],
        rivalTexts: [],
      })),
  ];
  const removed = departures.filter(({ to }) => to.length === 0).length;
  const heldBack: Summary['heldBack'] = {};
  for (const reason of merge.holdReasons) heldBack[reason] = (heldBack[reason] ?? 0) + 1;
  const firstSentences = [...merge.files.values()].flatMap(
    ({ lines }) => lines.find(({ sentence }) => sentence)?.sentence ?? [],
  );

  return {
    sentences: merge.sentences,
    counts: {
      moved: departures.length - removed,
      added: additions.length,
      removed,
      rewritten: rewrites.length,
      outsideEdits: outsideEdits.length,
      conflicts: conflicts.length,
    },
    departures,
    rewrites,
    additions,
    outsideEdits,
    conflicts,
    heldBack,
    changedFiles: toPaths([
      ...[...merge.moves, ...misfiledLines].flatMap(listChangedFiles),
      ...merge.rewrites.flatMap(({ to }) => to),
    ]),
    missingFiles: toPaths(merge.missingFiles),
    pointedLead: sum(firstSentences.map(({ target }) => (isPointed(target) ? 1 : -1))),
    comesPointed: merge.moves.every(({ occurrence }) => isPointed(occurrence.sentence.target)),
  };
}

/** Keeps the first lines of each kind. Extends `a`'s lists of files in place, since they may be long. */
export function addSummary(a: Summary, b: Summary): Summary {
  // Cloned, since a slice of a file's text keeps that whole string in memory.
  const takeFirst = <Line>(earlier: Line[], later: Line[]): Line[] =>
    later.length === 0 || earlier.length === PREVIEW_LINES
      ? earlier
      : earlier.concat(structuredClone(later.slice(0, PREVIEW_LINES - earlier.length)));
  a.changedFiles.push(...b.changedFiles);
  a.missingFiles.push(...b.missingFiles);
  return {
    sentences: a.sentences + b.sentences,
    counts: addCounts(a.counts, b.counts),
    departures: takeFirst(a.departures, b.departures),
    rewrites: takeFirst(a.rewrites, b.rewrites),
    additions: takeFirst(a.additions, b.additions),
    outsideEdits: takeFirst(a.outsideEdits, b.outsideEdits),
    conflicts: takeFirst(a.conflicts, b.conflicts),
    heldBack: addCounts(a.heldBack, b.heldBack),
    changedFiles: a.changedFiles,
    missingFiles: a.missingFiles,
    pointedLead: a.pointedLead + b.pointedLead,
    comesPointed: a.comesPointed && b.comesPointed,
  };
}

function addCounts<Counts extends Partial<Record<string, number>>>(a: Counts, b: Counts): Counts {
  const sums = Object.entries(b).map(([name, count = 0]) => [name, (a[name] ?? 0) + count] as const);
  return { ...a, ...Object.fromEntries(sums) };
}
