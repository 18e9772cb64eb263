import { Spool } from '../../util/spool.ts';
import type { ThreeWayMerge } from './three-way-merge.ts';

/** About how much memory an occurrence takes, with its state. */
const OCCURRENCE_BYTES = 1500;

/** The planned merges, spooled to disk where they are large. Each is split into its incoming and its outgoing half. */
export class PendingSyncChanges {
  readonly incoming = new Spool<ThreeWayMerge>();
  readonly outgoing = new Spool<ThreeWayMerge>();

  add(merge: ThreeWayMerge): void {
    const { homograph, files, moves, rewrites, newLines, outsideEdits, textUpdates, recovered, inherited } =
      merge;
    const estimateBytes = (...lists: unknown[][]): number =>
      OCCURRENCE_BYTES * lists.reduce((sum, { length }) => sum + length, 1);
    const empty: ThreeWayMerge = {
      ...merge,
      files: new Map(Array.from(files, ([digit, file]) => [digit, { ...file, text: '', lines: [] }])),
      moves: [],
      rewrites: [],
      misfiledLines: [],
      newLines: [],
      outsideEdits: [],
      textUpdates: [],
      recovered: [],
      inherited: [],
      conflicts: [],
      holdReasons: [],
      positions: new Map(),
    };
    const incoming = { newLines, outsideEdits, textUpdates, recovered, inherited };
    const voted = [
      ...newLines.map(({ arrival }) => arrival.id),
      ...outsideEdits.map(({ occurrence }) => occurrence.key),
    ];
    const positions = new Map(voted.map((identity) => [identity, merge.positions.get(identity) ?? []]));
    const lines = Array.from(files.values(), (file) => file.lines);
    // A new line is a slice of its file's text, and keeps that whole string in memory.
    const retainedLines = newLines.length + textUpdates.length > 0 ? lines : [];
    this.incoming.add(
      homograph,
      { ...empty, ...incoming, positions },
      estimateBytes(...Object.values(incoming), ...retainedLines),
    );
    const { misfiledLines } = merge;
    if (moves.length + rewrites.length + misfiledLines.length > 0)
      this.outgoing.add(
        homograph,
        { ...empty, files, moves, rewrites, misfiledLines },
        estimateBytes(moves, rewrites, ...lines),
      );
  }
}
