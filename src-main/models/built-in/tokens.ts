// Mirrors training/tokens.py and the windows of training/reference.py.

import type { Passage } from '../../concepts/documents.ts';
import { unpoint } from '../../hebrew/points.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { memoize } from '../../util/memoize.ts';

/** Stands before a sentence's first token and after its last. */
export const EDGE = '<>';

/** Tokens read on each side of the target. */
export const REACH = 20;

/** In running text, a side has at least this many tokens where it can, and fewer than `STRIDE` more. */
const LEAST_REACH = 8;
const STRIDE = 24;

/** What the model reads. Each side runs from its edge towards the target. */
export interface Window {
  before: string[];
  target: string;
  after: string[];
}

const TOKEN = /[א-ת]+(?:["'][א-ת]+)*|[0-9]+(?:[.,:/][0-9]+)*|[A-Za-z]+|\.+|[!-~₪]/g;

export function toWindow(context: Context): Window {
  const before = tokenize(context.before);
  const prefix = isHebrew(unpoint(context.before).slice(-1)) ? before.pop()! : '';
  return {
    before: [EDGE, ...before.slice(-REACH)],
    target: prefix + tokenize(context.target).join('') || EDGE,
    after: [EDGE, ...tokenize(context.after).slice(0, REACH).reverse()],
  };
}

/**
 * A window for each of the passage's words that is wanted. A side's far end moves in strides, and not with every
 * word, so that neighbouring words share nearly all of the LSTMs' work.
 */
export function toWordWindows(
  { text, spans }: Pick<Passage, 'text' | 'spans'>,
  isWanted: (index: number) => boolean,
): Window[] {
  const tokens: string[] = [];
  const targets: [start: number, end: number][] = [];
  for (let index = 0; 2 * index <= spans.length; index++) {
    tokens.push(...tokenizePiece(text.slice(spans[2 * index - 1], spans[2 * index])));
    if (2 * index === spans.length) break;
    const start = tokens.length;
    tokens.push(...tokenizePiece(text.slice(spans[2 * index], spans[2 * index + 1])));
    if (isWanted(index)) targets.push([start, tokens.length]);
  }
  const reversed = tokens.toReversed();
  const readUpTo = (side: string[], end: number): string[] => [
    EDGE,
    ...side.slice(Math.max(0, Math.floor((end - LEAST_REACH) / STRIDE) * STRIDE), end),
  ];
  return targets.map(([start, end]) => ({
    before: readUpTo(tokens, start),
    target: tokens.slice(start, end).join('') || EDGE,
    after: readUpTo(reversed, tokens.length - end),
  }));
}

const tokenizePiece = memoize(tokenize, 30_000);

export function isHebrew(token: string): boolean {
  return /^[א-ת]/.test(token);
}

/** Hebrew words, numbers, Latin words and punctuation. The rest is dropped. */
export function tokenize(text: string): string[] {
  return normalizeSpelling(text).match(TOKEN) ?? [];
}

/** Unpointed, with ASCII's quotes and dashes. */
export function normalizeSpelling(text: string): string {
  return unpoint(text)
    .replace(/[״“”„]/g, '"')
    .replace(/[׳‘’`]/g, "'")
    .replace(/[־–—]/g, '-')
    .replace(/…/g, '.');
}
