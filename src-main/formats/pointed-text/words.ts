// Finds the Hebrew words of pointed text.
import { range } from 'd3-array';
import { toPointingName } from '../../hebrew/pointing-key.ts';
import { unpoint } from '../../hebrew/points.ts';
import { GERESH, GERSHAYIM, PREFIX_BAR } from '../../hebrew/variants.ts';
import { foldWord, isPrefix } from '../../hebrew/words.ts';
import { memoize } from '../../util/memoize.ts';
import type { Word } from '../documents/format.ts';

/** The source of a pattern for a letter. Presentation forms and Yiddish's ligatures are letters too. */
export const LETTER = String.raw`[א-ת\u05F0-\u05F2\uFB1D\uFB1F-\uFB28\uFB2A-\uFB4F]`;
/** The same for a point or an accent. */
export const MARK = String.raw`[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\uFB1E]`;
/** A soft hyphen, a joiner or a direction mark. A zero-width space parts words. */
const INVISIBLE = String.raw`[\u00AD\u034F\u061C\u200C-\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]`;

const POINTED_LETTER = `${LETTER}(?:${MARK}|(?:${INVISIBLE}|\u200B)+${MARK}|${GERESH}${MARK})*`;
/** Letters with no quotation mark between them. */
const RUN = new RegExp(`${POINTED_LETTER}(?:(?:${INVISIBLE}+|${PREFIX_BAR})?${POINTED_LETTER})*`, 'gu');
const INNER_QUOTE = new RegExp(`^${INVISIBLE}*(?:(${GERSHAYIM})|${GERESH})${INVISIBLE}*$`, 'u');
const LAST_GERESH = new RegExp(`${GERESH}(?!${GERESH}|${LETTER})`, 'uy');
/** A geresh that opens a word, perhaps after a prefix, with none since that could have closed the quotation. */
const OPEN_QUOTATION = new RegExp(
  String.raw`(?:^|[\s(\["־–—-])(?:[ובכלמשה]${MARK}*){0,3}${GERESH}(?=${LETTER})(?:(?!${GERESH}(?!${LETTER}|${MARK})).)*$`,
  'u',
);

/** In characters: how far back a quotation's opening is looked for. */
const LONGEST_QUOTATION = 600;
/** In letters: מנכ"ליות. */
const LONGEST_ACRONYM_ENDING = 4;
/** In characters: more than that with its points. */
const LOOKAHEAD = 30;
const WORDS_CACHED = 1_000_000;

const shareSpelling = memoize((spelling) => spelling, WORDS_CACHED);

export const toWord = memoize((source): Word => {
  const analysis = toPointingName(source);
  return { homograph: shareSpelling(unpoint(analysis)), analysis };
}, WORDS_CACHED);

export function readWords(text: string, spans: readonly number[]): Word[] {
  return range(0, spans.length, 2).map((at) => toWord(text.slice(spans[at], spans[at + 1])));
}

/** The start and the end of each word, one pair after another. */
export function findWordSpans(text: string): number[] {
  const spans: number[] = [];
  for (const { 0: run, index } of text.matchAll(RUN)) {
    const [start = 0, end = -Infinity] = [spans.at(-2), spans.at(-1)];
    const mayJoin = index - end <= 4 && text[end] !== ' ';
    if (
      mayJoin &&
      continuesWord(text.slice(start, end), text.slice(end, index), text.slice(index, index + LOOKAHEAD))
    )
      spans.pop();
    else spans.push(index);
    spans.push(index + run.length);
  }
  for (let at = 1; at < spans.length; at += 2) {
    const end = spans[at] as number;
    if (endsInGeresh(text, end)) spans[at] = end + 1;
  }
  return spans;
}

/** Whether the gap is the geresh of צִ'יפְּס or the gershayim of דּוּ"חוֹת, and not the quotation mark of בְּ"הָאָרֶץ". */
function continuesWord(before: string, gap: string, after: string): boolean {
  const quote = INNER_QUOTE.exec(gap);
  if (!quote) return false;
  const head = foldWord(before);
  const length = /^(?:'?\p{L})*/u.exec(foldWord(after))?.[0].length ?? 0;
  if (isPrefix(head)) return length === 1;
  return !quote[1] || length === 1 || (length <= LONGEST_ACRONYM_ENDING && !/[ךםןףץ]$/.test(head));
}

/** Whether a geresh here belongs to the word, as in וְכוּ' and ג'וֹרְג', and does not close a quotation. */
function endsInGeresh(text: string, end: number): boolean {
  LAST_GERESH.lastIndex = end;
  return (
    LAST_GERESH.test(text) && !OPEN_QUOTATION.test(text.slice(Math.max(0, end - LONGEST_QUOTATION), end))
  );
}
