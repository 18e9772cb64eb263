// The counts and first lines of a preview, in a size that does not grow with the gold.
import { createHash, type Hash } from 'node:crypto';
import { formatMarked } from '../../hebrew/sentence.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { findConflicts } from '../rules/placement.ts';
import { findRivalTexts } from '../rules/texts.ts';
import type { HoldReason } from '../rules/views.ts';
import type { LocatedGold } from './format.ts';
import type { LineChange, PreviewLine, SyncPreview } from './views.ts';

const PREVIEW_LINES = 500;

/** Stored as JSON in the sync cache, so its field names are fixed. */
export interface Summary extends Omit<
  SyncPreview,
  'folder' | 'format' | 'isNew' | 'digest' | 'changes' | 'warnings'
> {
  /** The lines that move or leave, or the words that are corrected. */
  departures: LineChange[];
  rewrites: LineChange[];
  additions: LineChange[];
}

export function toPreviewLine({ id, homograph, sentence }: PreviewLine): PreviewLine {
  return { id, homograph, sentence };
}

export function toConflict(occurrence: OccurrenceWithState): Summary['conflicts'][number] {
  return {
    ...toPreviewLine(occurrence),
    conflicts: findConflicts(occurrence),
    rivalTexts: findRivalTexts(occurrence),
  };
}

/** Counts the lines, and keeps every one. `addSummary` cuts the lists short. */
export function summarize(
  parts: Partial<Omit<Summary, 'counts' | 'heldBack'>> = {},
  holdReasons: readonly HoldReason[] = [],
): Summary {
  const { departures = [], rewrites = [], additions = [], outsideEdits = [], conflicts = [] } = parts;
  const { sentences = 0, changedFiles = [], missingFiles = [], strayCopies = [] } = parts;
  const removed = departures.filter(({ to }) => to.length === 0).length;
  const heldBack: Summary['heldBack'] = {};
  for (const reason of holdReasons) heldBack[reason] = (heldBack[reason] ?? 0) + 1;
  const counts = {
    moved: departures.length - removed,
    added: additions.length,
    removed,
    rewritten: rewrites.length,
    outsideEdits: outsideEdits.length,
    conflicts: conflicts.length,
  };
  const lines = { departures, rewrites, additions, outsideEdits, conflicts };
  return { sentences, counts, ...lines, heldBack, changedFiles, missingFiles, strayCopies };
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
  return total;
}

function addCounts(total: Partial<Record<string, number>>, counts: Partial<Record<string, number>>): void {
  for (const [name, count = 0] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count;
}

/** Sums up the summaries of a gold's parts. Its digest covers every change, listed or not. */
export class PreviewBuilder {
  readonly #located: LocatedGold;
  readonly #total = summarize();
  readonly #digest: Hash;

  constructor(located: LocatedGold) {
    this.#located = located;
    this.#digest = createHash('sha256').update(located.folder.path);
  }

  add(summary: Summary): void {
    const { departures, rewrites, additions, outsideEdits, strayCopies } = summary;
    const format = (kind: number, { id, from, to, sentence }: LineChange): string =>
      `\n${kind} ${id} ${from.join()} ${to.join()} ${formatMarked(sentence)}`;
    const lists = [departures, rewrites, additions, outsideEdits];
    this.#digest.update(lists.flatMap((changes, kind) => changes.map((one) => format(kind, one))).join(''));
    this.#digest.update(strayCopies.join('\n'));
    addSummary(this.#total, summary);
  }

  build(format: SyncPreview['format'], warnings: string[]): SyncPreview {
    const { departures, rewrites, additions, ...shown } = this.#total;
    return {
      folder: this.#located.folder.path,
      format,
      isNew: this.#located.isNew,
      digest: this.#digest.digest('hex'),
      changes: [...departures, ...rewrites, ...additions].slice(0, PREVIEW_LINES),
      ...shown,
      warnings,
    };
  }
}
