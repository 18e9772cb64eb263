import { median } from 'd3-array';
import { readTexts, type TextReadSummary } from '../../formats/raw-text/read.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { stripFormatting } from '../../hebrew/variants.ts';
import type { ReportProgress } from '../../util/progress.ts';

/** Much faster than `matchWords`, since it knows only Hebrew letters. Gershayim stay, so that no acronym is cut. */
const HEBREW_WORD =
  /[א-ת\uFB1D-\uFB4F](?:[\u0591-\u05BD\u05C1-\u05C2א-ת\uFB1D-\uFB4F]|\u05C7|["'׳״](?=[א-ת]))*/g;
const MAX_SPELLINGS = 400_000;

/** Counts each word as the texts point it. In a huge text the rarest words are dropped, to bound memory. */
export async function countWords(
  paths: readonly string[],
  report: ReportProgress,
): Promise<TextReadSummary & { counts: Map<string, number> }> {
  const counts = new Map<string, number>();
  const summary = await readTexts(paths, report, ({ bytes, from, to }) => {
    const skipToSpace = (index: number): number => {
      const offset = bytes.subarray(index).findIndex((byte) => byte <= 0x20);
      return index === 0 || offset < 0 ? index : index + offset;
    };
    const own = bytes.toString('utf8', skipToSpace(from), skipToSpace(to));
    const text = stripFormatting(own).replaceAll(TARGET_MARK, '');
    for (const word of text.match(HEBREW_WORD) ?? []) {
      const count = counts.get(word);
      // A copy, since a slice of a string keeps the whole of it in memory.
      counts.set(count ? word : Buffer.from(word).toString(), (count ?? 0) + 1);
    }
    if (counts.size > MAX_SPELLINGS) dropRarest(counts);
  });
  return { ...summary, counts };
}

function dropRarest(counts: Map<string, number>): void {
  const threshold = median(counts.values()) ?? 0;
  for (const [word, count] of counts) if (count <= threshold) counts.delete(word);
}
