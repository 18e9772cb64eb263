import { chunks } from '../../chunks.ts';
import type { Window } from './tokens.ts';

const BATCH_SIZE = 32;

/**
 * The windows' indices, grouped so that little is padded. Each side is padded on its own, so one sort is
 * not enough: strips that are alike before the target are cut into batches that are also alike after it.
 */
export function batchesByLength(windows: readonly Window[]): number[][] {
  const sorted = (indices: number[], side: 'before' | 'after') =>
    indices.sort((a, b) => windows[a]![side].length - windows[b]![side].length);
  const stripSize = BATCH_SIZE * Math.ceil(Math.sqrt(windows.length / BATCH_SIZE));
  const strips = chunks(sorted([...windows.keys()], 'before'), stripSize);
  return strips.flatMap((strip) => chunks(sorted(strip, 'after'), BATCH_SIZE));
}
