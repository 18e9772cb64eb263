// Mirrors training/tokens.py and the windows of training/reference.py.

import { unpoint } from '../../hebrew/points.ts';
import type { Context } from '../../hebrew/sentence.ts';

/** Stands before a sentence's first token and after its last. */
export const EDGE = '<>';

/** Tokens read on each side of the target. */
export const REACH = 20;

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
