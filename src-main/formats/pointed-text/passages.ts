// Cuts pointed text into passages that can be read at a glance.
import { greatest, range } from 'd3-array';
import { splitSentences, type Span } from '../../hebrew/split-sentences.ts';
import type { ReadPassage } from '../documents/format.ts';
import { checkLimit } from '../limits.ts';
import { findWordSpans, MARK, readWords } from './words.ts';

/** In words. A longer sentence is cut, into pieces that are no shorter than the least. */
const PASSAGE_WORDS = { least: 15, most: 60 };
/** Where a long sentence is cut, from the worst place to the best. */
const PAUSES = [/\s/, /[–—]|\s-/, /,/, /[\r\n]/, /[;:…׀]/, /[.!?׃]/];

const MARKS = new RegExp(MARK, 'g');

export const countLineBreaks = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

export function splitPassages(path: string, whole: string): ReadPassage[] {
  const all = findWordSpans(whole);
  const passages: ReadPassage[] = [];
  let [line, counted, first] = [1, 0, 0];

  function add({ start, end }: Span, count: number): void {
    line += countLineBreaks(whole.slice(counted, start));
    counted = start;
    checkLimit('sentenceCharacters', end - start, path, line);
    const text = whole.slice(start, end);
    const spans = all.slice(2 * first, 2 * (first += count)).map((offset) => offset - start);
    const words = readWords(text, spans);
    passages.push({ line, text, spans, sentId: null, annotation: null, start, words });
  }

  const gapBefore = (word: number): string => whole.slice(all[2 * word - 1], all[2 * word]);
  const rankPause = (word: number): number => PAUSES.findLastIndex((pause) => pause.test(gapBefore(word)));

  for (const sentence of splitPointedSentences(whole)) {
    let [last, { start }] = [first, sentence];
    while ((all[2 * last] ?? Infinity) < sentence.end) last++;
    while (last - first > PASSAGE_WORDS.most) {
      const latest = Math.min(first + PASSAGE_WORDS.most, last - PASSAGE_WORDS.least);
      const next = greatest(range(latest, first + PASSAGE_WORDS.least - 1, -1), rankPause) as number;
      // Punctuation stays with the word before, and an opening bracket or quotation mark with the word after.
      const [gap, gapStart] = [gapBefore(next), all[2 * next - 1] as number];
      const cut = gap.search(/\s\S*$|$/);
      add({ start, end: gapStart + gap.slice(0, cut).trimEnd().length }, next - first);
      start = gapStart + Math.min(cut + 1, gap.length);
    }
    if (last > first) add({ start, end: sentence.end }, last - first);
  }
  return passages;
}

/** Splits the text without its points, so that correcting a word can never move the end of a sentence. */
function splitPointedSentences(whole: string): Span[] {
  const bare = whole.replace(MARKS, '');
  let [inBare, inWhole] = [0, 0];
  const toOffset = (wanted: number): number => {
    // Where the two differ, the whole text has a mark.
    for (; inWhole < whole.length; inWhole++) {
      if (whole.charCodeAt(inWhole) !== bare.charCodeAt(inBare)) continue;
      if (inBare === wanted) break;
      inBare++;
    }
    return inWhole;
  };
  return splitSentences(bare).map(({ start, end }) => ({ start: toOffset(start), end: toOffset(end) }));
}
