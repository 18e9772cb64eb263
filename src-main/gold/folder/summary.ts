// One homograph's share of a preview.
import { relative } from 'node:path';
import { sum } from 'd3-array';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isPointed } from '../../hebrew/points.ts';
import { summarize, toConflict, toPreviewLine, type Summary } from '../merge/summary.ts';
import type { Move } from '../merge/three-way-merge.ts';
import type { LineChange, PreviewLine } from '../merge/views.ts';
import { findTextBase } from '../rules/texts.ts';
import { awaitsMerge } from './analysis-copies.ts';
import type { HomographMerge } from './homograph-merge.ts';
import { findFilePath, findSuccessors } from './scan.ts';

export interface HomographSummary extends Summary {
  /** How many more files point their targets than do not. */
  pointedLead: number;
  /** Whether every line to write comes with a pointed target. */
  comesPointed: boolean;
}

type PreviewMove = Omit<Move, 'occurrence'> & { occurrence: PreviewLine };

function listChangedFiles({ from, to }: PreviewMove): Digit[] {
  return [...new Set(from).symmetricDifference(new Set(to))];
}

export function summarizeMerge(folder: GoldFolder, merge: HomographMerge): HomographSummary {
  const toNames = (digits: Digit[]): string[] => digits.map((digit) => nameAnswer(digit, merge.analyses));
  const toChange = ({ occurrence, from, to }: PreviewMove): LineChange => ({
    ...toPreviewLine(occurrence),
    from: toNames(from),
    to: toNames(to),
  });
  const toPaths = (digits: Iterable<Digit>): string[] =>
    Array.from(new Set(digits), (digit) => relative(folder.path, findFilePath(folder, merge, digit)));

  const misfiled = merge.misfiledLines.map(({ arrival, from, to }) => ({ occurrence: arrival, from, to }));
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
  const conflicts = merge.conflicts.map(toConflict);
  for (const { arrival, digits } of merge.newLines)
    if (findSuccessors(merge, digits).length > 1)
      conflicts.push({ ...toPreviewLine(arrival), conflicts: ['two-files'], rivalTexts: [] });
  const firstSentences = [...merge.files.values()].flatMap(
    ({ lines }) => lines.find(({ sentence }) => sentence)?.sentence ?? [],
  );

  const parts = {
    sentences: merge.kept + merge.newLines.length,
    departures: [...merge.moves.filter(({ from }) => from.length > 0), ...misfiled].map(toChange),
    rewrites,
    additions: merge.moves.filter(({ from }) => from.length === 0).map(toChange),
    outsideEdits: [
      ...outside.values(),
      ...merge.newLines.map(({ arrival, digits }) => toChange({ occurrence: arrival, from: [], to: digits })),
    ],
    conflicts,
    changedFiles: toPaths([
      ...[...merge.moves, ...misfiled].flatMap(listChangedFiles),
      ...merge.rewrites.flatMap(({ to }) => to),
    ]),
    missingFiles: toPaths(merge.missingFiles),
    strayCopies: toPaths(merge.strays.filter(awaitsMerge).map(({ copy }) => copy.digit)),
  };
  return {
    ...summarize(parts, merge.holdReasons),
    pointedLead: sum(firstSentences, ({ target }) => (isPointed(target) ? 1 : -1)),
    comesPointed: merge.moves.every(({ occurrence }) => isPointed(occurrence.sentence.target)),
  };
}
