import type { Reading } from '../concepts/index.ts';
import type { ParseFault, ParserRun } from '../corpus/stores/parses.ts';
import type { Sentence } from '../hebrew/sentence.ts';
import type { ParseMatch } from './match.ts';
import type { Parse } from './parse.ts';

export type { ParserRun };

export interface ParseExample {
  id: string;
  sentence: Sentence;
}

export interface DistinctParse extends Parse, ParseMatch {
  /** Local to this corpus. */
  id: number;
  name: string;
  count: number;
  /** The count by parser. */
  sources: Record<string, number>;
  /** The labels of the parse's sentences, the commonest first. They help the expert, and never affect a vote. */
  labels: { label: Reading | null; count: number }[];
  examples: ParseExample[];
}

/** `absent`: the output lacks the sentence, or changes its letters. */
export type Misalignment = ParseFault | 'absent';

/** Sentences of a homograph for which one parser's output gave no parse, for one reason. */
export interface Unaligned {
  source: string;
  reason: Misalignment;
  count: number;
  examples: ParseExample[];
}

export interface HomographParses {
  homograph: string;
  /** The commonest first. */
  parses: DistinctParse[];
  unaligned: Unaligned[];
}

/** Each parser's coverage. A homograph is listed once some parser's output has been imported for it. */
export interface ParserOverview {
  parsers: (ParserRun & Record<'voted' | 'waiting' | 'unaligned', number>)[];
  /** `waiting` counts the distinct parses that have no reading. */
  homographs: { homograph: string; waiting: number }[];
  /** The votes must be derived again, after a change to an analysis, a mapping or a parse. */
  isStale: boolean;
}
