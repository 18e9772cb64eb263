// CoNLL-U, as Universal Dependencies defines it.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { columnCountError, splitBlocks, type NumberedLine } from './blocks.ts';
import { toMorpheme, type ParsedSentence, type ParsedToken } from './morphemes.ts';

export const COLUMNS = 10;

export function* readConllu(file: string, lines: Iterable<string>): Generator<ParsedSentence> {
  for (const block of splitBlocks(lines)) {
    const rows = block.filter(({ raw }) => !raw.startsWith('#'));
    if (rows[0]) yield { line: rows[0].line, tokens: parseTokens(file, rows) };
  }
}

function parseTokens(file: string, rows: readonly NumberedLine[]): ParsedToken[] {
  const tokens: ParsedToken[] = [];
  let words = 0;
  let rangeEnd = 0;
  for (const { line, raw } of rows) {
    const columns = raw.split('\t');
    const [id = '', form = '', lemma, tag, , features] = columns;
    if (columns.length !== COLUMNS) throw columnCountError(file, line, COLUMNS, columns.length);
    // An empty node belongs to the enhanced graph, and not to the text.
    if (/^\d+\.\d+$/.test(id)) continue;
    const [, first, last] = /^(\d+)(?:-(\d+))?$/.exec(id) ?? [];
    if (Number(first) !== words + 1 || (last !== undefined && words < rangeEnd))
      throw new InputError(file, line, say`the numbering is out of order. A line may be missing`);

    if (words >= rangeEnd) tokens.push({ form, morphemes: [] });
    if (last === undefined) {
      tokens.at(-1)?.morphemes.push(toMorpheme(form, lemma, tag, features));
      words++;
    } else rangeEnd = Number(last);
  }
  if (words < rangeEnd)
    throw new InputError(file, rows.at(-1)?.line ?? null, say`the sentence ends inside a multi-word token`);
  return tokens;
}

/** A sentence that is tokenized and no more, for a parser to fill in. */
export function formatConllu(id: string, text: string, tokens: readonly RegExpExecArray[]): string {
  const rows = tokens.map(({ 0: form, index }, place) => {
    const isGlued = tokens[place + 1]?.index === index + form.length;
    return `${place + 1}\t${form}${'\t_'.repeat(COLUMNS - 3)}\t${isGlued ? 'SpaceAfter=No' : '_'}\n`;
  });
  return `# sent_id = ${id}\n# text = ${text}\n${rows.join('')}\n`;
}
