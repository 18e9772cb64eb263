// The surface tokens of one sentence of CoNLL-U.
import type { Segment } from '../../concepts/token-parse.ts';

export interface SyntacticWord extends Segment {
  id: number;
  /** 0 for the root, and null where the file has no tree. */
  head: number | null;
  relation: string;
  /** The index of its line in the sentence. */
  line: number;
}

export interface SurfaceToken {
  /** `4`, or `4-5` for a token of several words. */
  id: string;
  form: string;
  hasSpaceAfter: boolean;
  /** The index of its first line in the sentence. */
  line: number;
  words: SyntacticWord[];
}

/** `annotation` is a sentence's lines. Empty nodes are no tokens. */
export function listTokens(annotation: string): SurfaceToken[] {
  const tokens: SurfaceToken[] = [];
  let rangeEnd = 0;
  for (const [line, text] of annotation.split(/\r?\n/).entries()) {
    const [
      id = '',
      form = '',
      lemma = '',
      partOfSpeech = '',
      ,
      features = '',
      head,
      relation = '',
      ,
      misc = '',
    ] = text.split('\t');
    if (!/^\d+(-\d+)?$/.test(id)) continue;
    const [first = 0, last] = id.split('-').map(Number);
    if (last !== undefined || first > rangeEnd)
      tokens.push({ id, form, hasSpaceAfter: !misc.includes('SpaceAfter=No'), line, words: [] });
    if (last !== undefined) rangeEnd = last;
    else {
      tokens.at(-1)?.words.push({
        ...{ id: first, form, lemma, partOfSpeech, relation, line },
        features: features === '_' ? [] : features.split('|'),
        head: head === '_' ? null : Number(head),
      });
    }
  }
  return tokens;
}
