// Each sentence's file and line number in a gold folder, as they would be without Magiah's corrections.
import type { GoldPosition } from '../../concepts/index.ts';
import { numberLines } from '../../formats/gold-files/file.ts';
import { toRelativeGoldPath } from '../../formats/gold-files/folder.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { lineStateOf } from '../rules/base.ts';
import { listGaps, wasAdded, withGaps, type Line } from './lines.ts';
import type { LineIdentity, Scan } from './scan.ts';

export type Positions = Map<LineIdentity, GoldPosition[]>;

/** Leaves out the lines that Magiah added, and puts back those that it removed. */
export function findPositions(
  { files, identities }: Scan,
  source: string,
  occurrences: readonly OccurrenceWithState[],
): Positions {
  const tracked = occurrences.filter(({ goldLines }) => goldLines.has(source));
  const lineStates = new Map(tracked.map((occurrence) => [occurrence.key, lineStateOf(occurrence, source)]));
  const positions: Positions = new Map();
  for (const [digit, { path, lines }] of files) {
    const present = lines.map(({ text, ending }, index): Line & { identity?: LineIdentity | undefined } => {
      const identity = identities.get(digit)?.[index];
      const key = typeof identity === 'number' ? identity : null;
      return { text, ending, key, identity, isAdded: key !== null && wasAdded(lineStates.get(key), digit) };
    });
    const slots: typeof present = withGaps(present, listGaps(lineStates, digit));
    const file = toRelativeGoldPath(path);
    for (const [line, { key, identity = key }] of numberLines(slots.filter(({ isAdded }) => !isAdded)))
      if (identity !== null) positions.set(identity, [...(positions.get(identity) ?? []), { file, line }]);
  }
  return positions;
}
