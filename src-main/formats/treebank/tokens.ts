// The surface tokens of one sentence of CoNLL-U. Every reader of the format builds on these.
import { splitFeatures, type Segment } from '../../concepts/token-parse.ts';
import { LINE_END } from '../parser-output/blocks.ts';

export const COLUMNS = ['ID', 'FORM', 'LEMMA', 'UPOS', 'XPOS', 'FEATS', 'HEAD', 'DEPREL', 'DEPS', 'MISC'];

export interface SyntacticWord extends Segment {
  id: number;
  /** The XPOS column. */
  ownTag: string;
  /** 0 for the root, and null where the file has no tree. */
  head: number | null;
  relation: string;
  misc: string;
  /** The index of its line in the sentence. */
  line: number;
}

export interface SurfaceToken {
  /** `4`, or `4-5` for a token of several words. */
  id: string;
  form: string;
  /** Of its first line. */
  features: string[];
  hasSpaceAfter: boolean;
  /** The index of its first line in the sentence. */
  line: number;
  words: SyntacticWord[];
}

/** Files that were joined end to end may have a byte order mark before any sentence. */
export const isComment = (line: string): boolean => /^\uFEFF?#/.test(line);

/** The value of a comment such as `# sent_id = 7`. */
export function findComment(lines: readonly string[], name: 'sent_id' | 'text'): string | null {
  const values = lines.filter(isComment).map((line) => /^\uFEFF?#\s*(\w+)\s*=(.*)/s.exec(line));
  return values.findLast((match) => match?.[1] === name)?.[2]?.trim() || null;
}

/** `annotation` is a sentence's lines. Empty nodes are no tokens. */
export function listTokens(annotation: string | readonly string[]): SurfaceToken[] {
  const tokens: SurfaceToken[] = [];
  let rangeEnd = 0;
  for (const [line, text] of (typeof annotation === 'string'
    ? annotation.split(LINE_END)
    : annotation
  ).entries()) {
    const [id = '', form = '', lemma = '', partOfSpeech = '', ownTag = '', column = '', ...rest] =
      text.split('\t');
    if (!/^\d+(-\d+)?$/.test(id)) continue;
    const [head, relation = '', , misc = ''] = rest;
    const [first = 0, last] = id.split('-').map(Number);
    const features = splitFeatures(column);
    if (last !== undefined || first > rangeEnd)
      tokens.push({ id, form, features, hasSpaceAfter: !misc.includes('SpaceAfter=No'), line, words: [] });
    if (last !== undefined) rangeEnd = last;
    else {
      const word = { id: first, form, lemma, partOfSpeech, ownTag, features, relation, misc, line };
      tokens.at(-1)?.words.push({ ...word, head: head === '_' ? null : Number(head) });
    }
  }
  return tokens;
}

/** The sentence as its tokens spell it. */
export function joinTokens(tokens: readonly SurfaceToken[]): string {
  return tokens
    .map(({ form, hasSpaceAfter }, index) => (hasSpaceAfter && index < tokens.length - 1 ? `${form} ` : form))
    .join('');
}
