// Takes lines out of a gold file and puts them in, leaving every other byte where it was.
import type { Digit } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldLineState, RemovedLine } from '../../corpus/stores/gold-lines.ts';
import { splitLines, type GoldLine } from '../../formats/gold-files/file.ts';

export interface Line extends GoldLine {
  /** Null on a blank line. */
  key: OccurrenceKey | null;
  /** Magiah added the line. */
  isAdded: boolean;
}

/** The place of a line that Magiah removed. */
type Gap = RemovedLine & { key: OccurrenceKey; isAdded: boolean };

type Slot = Line & { isGap?: boolean };

export function wasAdded(lineState: GoldLineState | undefined, digit: Digit): boolean {
  return lineState?.added.some((line) => line.digit === digit) ?? false;
}

export function listGaps(lineStates: ReadonlyMap<OccurrenceKey, GoldLineState>, digit: Digit): Gap[] {
  return [...lineStates].flatMap(([key, lineState]) =>
    lineState.removed
      .filter((line) => line.digit === digit)
      .map((line) => ({ ...line, key, isAdded: wasAdded(lineState, digit) })),
  );
}

/** The file with every removed line back in its place, marked as a gap. */
export function withGaps(lines: readonly Line[], gaps: readonly Gap[]): Slot[] {
  const slots: Slot[] = [...lines];
  for (const { key, isAdded, position, follows, line } of gaps.toSorted((a, b) => a.position - b.position)) {
    const restored = splitLines(line).map((own) => ({ ...own, key, isAdded, isGap: true }));
    slots.splice(follows === null ? 0 : findIndexAfter(follows, position, slots), 0, ...restored);
  }
  return slots;
}

/** Outside edits shift positions, so this finds the nearest line with the text that the gap followed. */
function findIndexAfter(text: string, position: number, slots: readonly Slot[]): number {
  if (slots[position - 1]?.text === text) return position;
  const places = slots.flatMap((slot, index) => (slot.text === text ? [index + 1] : []));
  return places.sort((a, b) => Math.abs(a - position) - Math.abs(b - position))[0] ?? position;
}

/** Returns the remaining lines, and the new gaps. */
export function removeLines(
  lines: readonly Line[],
  gaps: readonly Gap[],
  keys: ReadonlySet<OccurrenceKey>,
): { lines: Line[]; gaps: Gap[] } {
  const slots = withGaps(lines, gaps);
  return {
    lines: lines.filter(({ key }) => key === null || !keys.has(key)),
    gaps: slots.flatMap(({ key, isAdded, text, ending, isGap }, position) =>
      key !== null && keys.has(key) && !isGap
        ? [{ key, isAdded, position, follows: slots[position - 1]?.text ?? null, line: text + ending }]
        : [],
    ),
  };
}

/** Puts the `restored` back into their gaps, and the `appended` at the end. */
export function insertLines(
  lines: readonly Line[],
  gaps: readonly Gap[],
  restored: ReadonlySet<OccurrenceKey | null>,
  appended: readonly Line[],
  ending: string,
): Line[] {
  const kept = withGaps(lines, gaps).filter(({ key, isGap }) => !isGap || restored.has(key));
  const all = [...kept.map((slot) => (slot.isGap ? { ...slot, isGap: false } : slot)), ...appended];
  // A last line without an ending stays last, or a diff would show it as changed.
  const lastOriginal = all.findLastIndex((line) => !line.isAdded || line.ending === '');
  if (all[lastOriginal]?.ending === '') all.push(...all.splice(lastOriginal, 1));
  return all.map((line, index) =>
    line.ending === '' && index < all.length - 1 ? { ...line, ending } : line,
  );
}
