// The layout of CoNLL's and YAP's files: lines of columns between tabs, and a blank line after each sentence.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';

export interface NumberedLine {
  /** From 1. */
  line: number;
  raw: string;
}

export const LINE_END = /\r*\n|\r/;
const LINE = new RegExp(`([^\\r\\n]*)(${LINE_END.source}|$)`, 'g');

/** Each match has a line, and then its end. */
export const matchLines = (text: string): RegExpStringIterator<RegExpExecArray> => text.matchAll(LINE);

/** The runs of lines between blank ones. */
export function* splitBlocks(lines: Iterable<string>): Generator<NumberedLine[]> {
  let block: NumberedLine[] = [];
  let line = 0;
  for (const raw of lines) {
    line++;
    if (raw.trim() !== '') block.push({ line, raw });
    else if (block.length > 0) {
      yield block;
      block = [];
    }
  }
  if (block.length > 0) yield block;
}

export function columnCountError(file: string, line: number, expected: number, found: number): InputError {
  return new InputError(file, line, say`expected ${expected} columns between tabs, found ${found}`);
}
