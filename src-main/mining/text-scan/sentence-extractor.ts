// Extracts the sentence around a word that was found in a window of raw bytes.
import { MARGIN_BYTES, type TextWindow } from '../../formats/raw-text/read.ts';
import { stripInvisibles } from '../../hebrew/points.ts';
import { TARGET_MARK, type Sentence } from '../../hebrew/sentence.ts';
import { splitSentences, detectWrapWidth } from '../../hebrew/split-sentences.ts';
import { toBareWord, splitAfterLetters, matchWords, isSameWord } from '../../hebrew/words.ts';
import { mixHash } from '../../models/linear/hash.ts';
import { FOREIGN, NEWLINE, IGNORED, SPACE, STOP, symbolAt } from './symbols.ts';

/** In characters, not counting points. Anything longer is a table or a list, or has lost its punctuation. */
export const MAX_SENTENCE_LENGTH = 1000;

/** Sentences that have this many words in common on each side of the target are sampled as one. */
const KEY_WORDS = 8;
const WRAP_SAMPLE_BYTES = 16_384;
const FIRST_REACH_BYTES = 512;
const LINE_FEED = 0x0a;

type SkipReason = 'no word' | 'too long' | 'damaged';

export class SentenceExtractor {
  readonly window: TextWindow;
  #wrapWidth: number | null | undefined;

  constructor(window: TextWindow) {
    this.window = window;
  }

  /** Detected in the middle of the window, since a document opens with titles. */
  get wrapWidth(): number | null {
    const { bytes } = this.window;
    const start = Math.max(0, bytes.length - WRAP_SAMPLE_BYTES) >> 1;
    if (this.#wrapWidth === undefined)
      this.#wrapWidth = detectWrapWidth(bytes.toString('utf8', start, start + WRAP_SAMPLE_BYTES));
    return this.#wrapWidth;
  }

  /**
   * The sampling priority, from 0 to 1: a hash of the seed and the nearby words, which ignores points, spacing and
   * position. So copies of a sentence share one priority, and most sentences are rejected without being decoded.
   */
  computePriority(end: number, seed: number): number {
    const before = this.#hashWords(seed, end - 1, -1);
    const after = this.#hashWords(~seed, end, 1);
    const [high, low] = [mixHash(mixHash(mixHash(before, after), 0), 0), mixHash(mixHash(after, ~before), 0)];
    return ((high >>> 0) + (low >>> 11) / 2 ** 21) / 2 ** 32;
  }

  #hashWords(seed: number, start: number, step: 1 | -1): number {
    const { bytes } = this.window;
    const isWrapped = this.wrapWidth !== null;
    const limit = Math.max(-1, Math.min(bytes.length, start + step * MARGIN_BYTES));
    let hash = seed;
    let words = 0;
    let last = IGNORED;
    for (let index = start; index !== limit; index += step) {
      const symbol = symbolAt(bytes, index);
      if (symbol === IGNORED) continue;
      if (symbol >= FOREIGN) hash = mixHash(hash, symbol === FOREIGN ? ~(bytes[index] ?? 0) : symbol);
      else if (symbol === NEWLINE && (!isWrapped || last === NEWLINE)) break;
      else if (symbol === STOP && this.#endsSentence(index)) break;
      else if (last >= FOREIGN && ++words > KEY_WORDS) break;
      if (symbol !== SPACE || last !== NEWLINE) last = symbol;
    }
    return hash;
  }

  /** A quick test that excludes the stop in 3.5, after an initial, and in an ellipsis. */
  #endsSentence(stop: number): boolean {
    const { bytes } = this.window;
    const next = symbolAt(bytes, stop + 1);
    const isInitial = bytes[stop] === 0x2e && bytes[stop - 3] === 0x20 && bytes[stop - 2] === 0xd7;
    return next < FOREIGN && next !== STOP && symbolAt(bytes, stop - 1) !== STOP && !isInitial;
  }

  /** The sentence in which the word ends at this byte, on one line, and with no ‡ of the text's own. */
  extractSentence(end: number, word: string): Sentence | SkipReason {
    const { bytes } = this.window;
    const cut = findCharacterStart(bytes, end);
    const [first, last] = this.#findBounds(cut);
    for (let reach = FIRST_REACH_BYTES; reach <= MARGIN_BYTES; reach *= 4) {
      const [from, to] = [Math.max(first, cut - reach), Math.min(last, cut + reach)];
      const left = bytes.toString('utf8', findCharacterStart(bytes, from), cut).replaceAll(TARGET_MARK, '');
      const text =
        left + bytes.toString('utf8', cut, findCharacterStart(bytes, to)).replaceAll(TARGET_MARK, '');
      const span = splitSentences(text, this.wrapWidth).find(({ end }) => end >= left.trimEnd().length);
      if (!span) return 'no word';
      // Near the edge of the decoded range, an abbreviation or a wrapped line looks like a sentence's end.
      const unsure = this.wrapWidth ?? 10;
      if ((from > first && span.start < unsure) || (to < last && span.end > text.length - 20)) continue;
      return splitAtWord(text.slice(span.start, left.length), text.slice(left.length, span.end), word);
    }
    return 'too long';
  }

  /** No sentence runs past its line, unless the text is wrapped. */
  #findBounds(cut: number): [number, number] {
    const { bytes } = this.window;
    if (this.wrapWidth !== null) return [0, bytes.length];
    const end = bytes.indexOf(LINE_FEED, cut);
    return [bytes.lastIndexOf(LINE_FEED, cut - 1) + 1, end < 0 ? bytes.length : end];
  }
}

function findCharacterStart(bytes: Buffer, index: number): number {
  let start = index;
  while (start > 0 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}

const toOneLine = (text: string): string => text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ');

function splitAtWord(left: string, right: string, word: string): Sentence | SkipReason {
  // A direction mark after the word is no part of it.
  const end = left.search(/(?<!\p{Cf})\p{Cf}*$/u);
  const [opening, after] = [toOneLine(left.slice(0, end)), toOneLine(left.slice(end) + right)];
  const whole = opening + after;
  if (whole.includes('\uFFFD')) return 'damaged';
  if (whole.length > MAX_SENTENCE_LENGTH && toBareWord(whole).length > MAX_SENTENCE_LENGTH) return 'too long';

  const chunk = opening.lastIndexOf(' ') + 1;
  const found = [...matchWords(whole.slice(chunk, opening.length + 8))].find(
    ({ 0: text, index }) => chunk + index + text.length >= opening.length,
  );
  if (!found || stripInvisibles(found[0].slice(opening.length - chunk - found.index))) return 'no word';
  const written = opening.slice(chunk + found.index);
  // A geresh that closes no quotation makes an abbreviation: מס'.
  if (/^['׳’]/.test(after) && !/(?:^|[\s([־-])[בהוכלמש]{0,3}['׳‘’]/.test(opening)) return 'no word';

  const countLetters = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;
  const [prefix, target] =
    written === word ? ['', word] : splitAfterLetters(written, countLetters(written) - countLetters(word));
  // To the automaton, a geresh and gershayim are alike.
  if (!isSameWord(target, word)) return 'no word';
  // The automaton starts anew after gershayim, and after a letter that it does not know.
  if (/[^א-ת]/.test(toBareWord(prefix))) return 'no word';
  return { before: whole.slice(0, chunk + found.index) + prefix, target, after };
}
