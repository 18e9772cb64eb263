// The counts and first lines of a preview, in a size that does not grow with the folder.
import { relative } from 'node:path';
import { sum } from 'd3-array';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isPointed } from '../../hebrew/points.ts';
import { findConflicts } from '../rules/placement.ts';
import { findRivalTexts, findTextBase } from '../rules/texts.ts';
import { awaitsMerge } from '../folder/analysis-copies.ts';
import { findFilePath, findSuccessors } from '../folder/scan.ts';
import type { LineMove, ThreeWayMerge } from '../folder/homograph-merge.ts';
import type { LineChange, PreviewLine, SyncPreview } from './views.ts';

export const PREVIEW_LINES = 500;

/** Stored as JSON in the sync cache, so its field names are fixed. */
export interface Summary extends Omit<SyncPreview, 'folder' | 'isNew' | 'digest' | 'changes' | 'warnings'> {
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
  strayCopies: [],
  pointedLead: 0,
  comesPointed: true,
});

type PreviewMove = Omit<LineMove, 'occurrence'> & { occurrence: PreviewLine };

function toPreviewLine({ id, homograph, sentence }: PreviewLine): PreviewLine {
  return { id, homograph, sentence };
}

function listChangedFiles({ from, to }: PreviewMove): Digit[] {
  return [...new Set(from).symmetricDifference(new Set(to))];
}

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

  const misfiled = merge.misfiledLines.map(({ arrival, from, to }) => ({ occurrence: arrival, from, to }));
  const departures = [...merge.moves.filter(({ from }) => from.length > 0), ...misfiled].map(toChange);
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
  const conflicts: Summary['conflicts'] = merge.conflicts.map((occurrence) => ({
    ...toPreviewLine(occurrence),
    conflicts: findConflicts(occurrence),
    rivalTexts: findRivalTexts(occurrence),
  }));
  for (const { arrival, digits } of merge.newLines)
    if (findSuccessors(merge, digits).length > 1)
      conflicts.push({ ...toPreviewLine(arrival), conflicts: ['two-files'], rivalTexts: [] });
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
      ...[...merge.moves, ...misfiled].flatMap(listChangedFiles),
      ...merge.rewrites.flatMap(({ to }) => to),
    ]),
    missingFiles: toPaths(merge.missingFiles),
    strayCopies: toPaths(merge.strays.filter(awaitsMerge).map(({ copy }) => copy.digit)),
    pointedLead: sum(firstSentences, ({ target }) => (isPointed(target) ? 1 : -1)),
    comesPointed: merge.moves.every(({ occurrence }) => isPointed(occurrence.sentence.target)),
  };
}

/** Adds to `total` in place, and returns it. Keeps only the first lines of each kind. */
export function addSummary(total: Summary, summary: Summary): Summary {
  for (const kind of ['departures', 'rewrites', 'additions', 'outsideEdits', 'conflicts'] as const) {
    const lines: PreviewLine[] = total[kind];
    const more = summary[kind].slice(0, PREVIEW_LINES - lines.length);
    // Cloned, since a slice of a file's text keeps that whole string in memory.
    if (more.length > 0) lines.push(...structuredClone(more));
  }
  total.sentences += summary.sentences;
  addCounts(total.counts, summary.counts);
  addCounts(total.heldBack, summary.heldBack);
  total.changedFiles.push(...summary.changedFiles);
  total.missingFiles.push(...summary.missingFiles);
  total.strayCopies.push(...summary.strayCopies);
  total.pointedLead += summary.pointedLead;
  total.comesPointed &&= summary.comesPointed;
  return total;
}

function addCounts(total: Partial<Record<string, number>>, counts: Partial<Record<string, number>>): void {
  for (const [name, count = 0] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count;
}
