// What merges come to, in a size that does not grow with the folder.
import { relative } from 'node:path';
import { sum } from 'd3-array';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isPointed } from '../../hebrew/points.ts';
import type { ThreeWayMerge, LineMove } from './three-way-merge.ts';
import { findConflicts } from '../rules/placement.ts';
import { findRivalTexts, findTextBase } from '../rules/texts.ts';
import type { LineChange, PreviewLine, SyncPreview } from './views.ts';
import { findFilePath } from './write-outgoing.ts';

export const PREVIEW_LINES = 500;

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

export const emptySummary = (): Summary => ({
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

const lineOf = ({ id, homograph, sentence }: PreviewLine): PreviewLine => ({ id, homograph, sentence });
const touchedBy = ({ from, to }: Omit<LineMove, 'occurrence'>): Digit[] => [
  ...new Set(from).symmetricDifference(new Set(to)),
];

/** With all of its lines. */
export function summaryOf(folder: GoldFolder, merge: ThreeWayMerge): Summary {
  const spelled = (digits: Digit[]): string[] => digits.map((digit) => nameAnswer(digit, merge.analyses));
  const changeOf = ({
    occurrence,
    from,
    to,
  }: Omit<LineMove, 'occurrence'> & { occurrence: PreviewLine }): LineChange => ({
    ...lineOf(occurrence),
    from: spelled(from),
    to: spelled(to),
  });
  const pathsOf = (digits: Iterable<Digit>): string[] =>
    Array.from(new Set(digits), (digit) => relative(folder.path, findFilePath(folder, merge, digit)));

  const misfiledLines = merge.misfiledLines.map(({ arrival, digits, to }) => ({
    occurrence: arrival,
    from: digits,
    to,
  }));
  const departures = [...merge.moves.filter(({ from }) => from.length > 0), ...misfiledLines].map(changeOf);
  const additions = merge.moves.filter(({ from }) => from.length === 0).map(changeOf);
  const rewrites = merge.rewrites.map(({ occurrence, to }) => {
    const { before, after } = findTextBase(occurrence, folder.source) ?? occurrence.sentence;
    return { ...changeOf({ occurrence, from: to, to }), was: { ...occurrence.sentence, before, after } };
  });
  // A line that was both edited and moved is one outside edit.
  const outside = new Map(merge.outsideEdits.map((shift) => [shift.occurrence.key, changeOf(shift)]));
  for (const { edit, ...shift } of merge.textUpdates) {
    const { key } = shift.occurrence;
    if (edit) outside.set(key, { ...(outside.get(key) ?? changeOf(shift)), was: edit.act.was });
  }
  const outsideEdits = [
    ...outside.values(),
    ...merge.newLines.map(({ arrival, digits }) => changeOf({ occurrence: arrival, from: [], to: digits })),
  ];
  const conflicts = [
    ...merge.conflicts.map((occurrence) => ({
      ...lineOf(occurrence),
      conflicts: findConflicts(occurrence),
      rivalTexts: findRivalTexts(occurrence),
    })),
    ...merge.newLines
      .filter(({ digits }) => digits.length > 1)
      .map(({ arrival }) => ({ ...lineOf(arrival), conflicts: ['two-files' as const], rivalTexts: [] })),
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
    changedFiles: pathsOf([
      ...[...merge.moves, ...misfiledLines].flatMap(touchedBy),
      ...merge.rewrites.flatMap(({ to }) => to),
    ]),
    missingFiles: pathsOf(merge.missingFiles),
    pointedLead: sum(firstSentences.map(({ target }) => (isPointed(target) ? 1 : -1))),
    comesPointed: merge.moves.every(({ occurrence }) => isPointed(occurrence.sentence.target)),
  };
}

/** Keeps the first lines of each kind. It uses up `a`, whose lists of files it extends, since those may be long. */
export function joined(a: Summary, b: Summary): Summary {
  // Copied, since a line that was cut from a file's text keeps all of that text in memory.
  const first = <Line>(earlier: Line[], later: Line[]): Line[] =>
    later.length === 0 || earlier.length === PREVIEW_LINES
      ? earlier
      : earlier.concat(structuredClone(later.slice(0, PREVIEW_LINES - earlier.length)));
  return {
    sentences: a.sentences + b.sentences,
    counts: added(a.counts, b.counts),
    departures: first(a.departures, b.departures),
    rewrites: first(a.rewrites, b.rewrites),
    additions: first(a.additions, b.additions),
    outsideEdits: first(a.outsideEdits, b.outsideEdits),
    conflicts: first(a.conflicts, b.conflicts),
    heldBack: added(a.heldBack, b.heldBack),
    changedFiles: extended(a.changedFiles, b.changedFiles),
    missingFiles: extended(a.missingFiles, b.missingFiles),
    pointedLead: a.pointedLead + b.pointedLead,
    comesPointed: a.comesPointed && b.comesPointed,
  };
}

function extended(list: string[], more: readonly string[]): string[] {
  list.push(...more);
  return list;
}

function added<Counts extends Partial<Record<string, number>>>(a: Counts, b: Counts): Counts {
  const sums = Object.entries(b).map(([name, count = 0]) => [name, (a[name] ?? 0) + count] as const);
  return { ...a, ...Object.fromEntries(sums) };
}
