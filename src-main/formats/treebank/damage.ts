// Refuses a damaged sentence of CoNLL-U, with its line and the cause.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { columnCountError, type NumberedLine } from '../parser-output/blocks.ts';
import { COLUMNS, isComment, type SurfaceToken } from './tokens.ts';

export function splitColumns(file: string, { line, raw }: NumberedLine): string[] {
  const columns = raw.split('\t');
  if (columns.length === COLUMNS.length) return columns;
  if (/^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/.test(raw))
    throw new InputError(file, line, say`this line marks a conflict in git; resolve the conflict first`);
  if (columns.length < COLUMNS.length && /^\d/.test(raw) && raw.trim().split(/\s+/).length >= COLUMNS.length)
    throw new InputError(file, line, say`this line has spaces between columns, where CoNLL-U needs tabs`);
  throw columnCountError(file, line, COLUMNS.length, columns.length);
}

/** Each line has its columns, the words are numbered from 1, and each range has its words. */
export function checkNumbering(file: string, block: readonly NumberedLine[]): void {
  let words = 0;
  let rangeEnd = 0;
  for (const row of block) {
    if (isComment(row.raw)) continue;
    const refuse = (cause: string): InputError => new InputError(file, row.line, cause);
    const [id = ''] = splitColumns(file, row);
    // An empty node belongs to the enhanced graph, and not to the text.
    if (/^\d+\.\d+$/.test(id)) continue;
    const [first, last] = /^\d+(?:-\d+)?$/.test(id) ? id.split('-').map(Number) : [];
    if (first === undefined || (last !== undefined && last < first))
      throw refuse(say`"${id}" is neither a word's number, such as 4, nor a range, such as 4-5`);
    if (first === 1 && words > 1)
      throw refuse(say`the numbering starts again. A blank line may be missing before this sentence`);
    if (first !== words + 1 || (last !== undefined && words < rangeEnd))
      throw refuse(say`the numbering is out of order. A line may be missing`);
    if (last === undefined) words++;
    else rangeEnd = last;
  }
  if (words < rangeEnd)
    throw new InputError(file, block.at(-1)?.line ?? null, say`the sentence ends inside a multi-word token`);
}

/** What gold needs besides. A parser's output may leave a column empty, and its tree is not read. */
export function checkValues(
  file: string,
  block: readonly NumberedLine[],
  tokens: readonly SurfaceToken[],
): void {
  for (const { line, raw } of block) {
    const empty = isComment(raw) ? -1 : raw.split('\t').findIndex((column) => /^ *$/.test(column));
    if (empty >= 0)
      throw new InputError(
        file,
        line,
        say`the column ${COLUMNS[empty] ?? ''} is empty; write _ for no value`,
      );
  }
  const words = tokens.flatMap((token) => token.words);
  for (const { features, head, partOfSpeech, line: index } of words) {
    const { line, raw } = block[index] as NumberedLine;
    const read = (column: string): string => raw.split('\t')[COLUMNS.indexOf(column)] ?? '';
    if (!/^[\w$-]+$/.test(partOfSpeech))
      throw new InputError(file, line, say`"${partOfSpeech}" is no part of speech`);
    if (!features.every((feature) => /^[^\s=,]+=[^\s=,]+(?:,[^\s=,]+)*$/.test(feature)))
      throw new InputError(
        file,
        line,
        say`the features "${read('FEATS')}" are not written like Gender=Fem|Number=Sing`,
      );
    if (head !== null && head !== 0 && words[head - 1] === undefined)
      throw new InputError(file, line, say`the head "${read('HEAD')}" is no word of this sentence`);
  }
}
