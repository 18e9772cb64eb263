import { unpoint } from './points.ts';
import { foldQuotes, stripFormatting } from './variants.ts';
import { splitTokens } from './words.ts';

/** Stands on each side of the target in a line of text. */
export const TARGET_MARK = '‡';

/** A sentence as it came, cut around its target. A prefix may be glued to the end of `before`. */
export interface Sentence {
  before: string;
  target: string;
  after: string;
}

/** A sentence without points, which would give the reading away: what a model may see. */
export type Context = Sentence;

/** Null unless the line has exactly two marks. */
export function parseMarked(line: string): Sentence | null {
  const opening = line.indexOf(TARGET_MARK);
  const closing = line.indexOf(TARGET_MARK, opening + 1);
  if (closing < 0 || line.includes(TARGET_MARK, closing + 1)) return null;
  return {
    before: line.slice(0, opening),
    target: line.slice(opening + 1, closing),
    after: line.slice(closing + 1),
  };
}

export function formatMarked({ before, target, after }: Sentence): string {
  return before + TARGET_MARK + target + TARGET_MARK + after;
}

/** A pointed target may also drop a plene letter (אֹכֶל for אוכל), so the homograph takes its place. */
export function toContext(sentence: Sentence, homograph: string): Context {
  return {
    before: toPlainText(sentence.before).trimStart(),
    target: homograph,
    after: toPlainText(sentence.after).trimEnd(),
  };
}

/** The same for every way of typing a context. */
export function foldContext(context: Context): string {
  return foldQuotes(formatMarked({ ...context, target: toPlainText(context.target) }));
}

/** The context as the full-text index holds it. */
export function toSearchText({ before, target, after }: Context): string {
  return foldQuotes(before + toPlainText(target) + after);
}

/** Whether two texts of an occurrence differ in nothing but points, spacing and variants of typing. */
export function haveSameWords(a: Sentence, b: Sentence): boolean {
  return foldContext(toContext(a, '')) === foldContext(toContext(b, ''));
}

const UNTIDY = /[^ -{}~\u05D0-\u05F4]| {2}/;

function toPlainText(text: string): string {
  return UNTIDY.test(text) ? unpoint(stripFormatting(text)).replace(/\s+/g, ' ') : text;
}

export type Side = 'before' | 'after';

/** The nearest word on each side, or the punctuation that comes first. Empty at the sentence's edge. */
export function findNeighbours({ before, after }: Context): Record<Side, string> {
  const lastChunk = before.slice(before.lastIndexOf(' ', before.length - 2) + 1);
  return {
    before: splitTokens(lastChunk).at(-1) ?? '',
    after: splitTokens(after.trimStart().split(' ', 1)[0] ?? '')[0] ?? '',
  };
}
