// Gold in which every word is an occurrence. A corpus holds documents of one format, or else homograph sentences.
import type { Sentence } from '../hebrew/sentence.ts';
import type { GoldPosition } from './index.ts';

export type DocumentFormatName = 'pointed-text' | 'treebank';

/** A sentence of a document. */
export interface Passage {
  /** Where it starts in its file, from 1. */
  line: number;
  /** As it is read. In hard-wrapped text it has line breaks. */
  text: string;
  /** The start and the end of each word in `text`, one pair after another. */
  spans: readonly number[];
  sentId: string | null;
  /** A treebank's lines for the sentence, as they are in the file. */
  annotation: string | null;
}

/** Where a word stands in its document. In a treebank, `line` is the token's first. */
export interface WordPosition extends GoldPosition {
  sentId?: string | undefined;
  tokenId?: string | undefined;
}

/** Why a word cannot be given an analysis in its file. */
export type WordObstacle =
  /** The token would be cut into other words. */
  | 'segmentation'
  /** Universal Dependencies' validator would refuse the parse, by itself or in the word's place in the tree. */
  | 'relation';

/** The passage with one of its words as the target. */
export function cutAtWord({ text, spans }: Pick<Passage, 'text' | 'spans'>, index: number): Sentence {
  const [start, end] = [spans[2 * index], spans[2 * index + 1]];
  return {
    before: joinWrappedLines(text.slice(0, start)),
    target: text.slice(start, end),
    after: joinWrappedLines(text.slice(end)),
  };
}

export const joinWrappedLines = (text: string): string => text.replace(/\r\n?|\n/g, ' ');
