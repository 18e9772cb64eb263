// A treebank's sentences as they were written, with a blank line after each.
import { columnCountError } from '../parser-output/blocks.ts';
import { COLUMNS } from '../parser-output/conllu.ts';
import { splitLines } from './lines.ts';

/** A sentence's `# text` comment, or else its surface tokens: never the morphemes that a token was cut into. */
export async function* extractConlluText(
  path: string,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  let comment: string | undefined;
  let tokens = '';
  let rangeEnd = 0;
  let line = 0;
  const finish = (): Buffer => {
    const text = (comment ?? tokens).trim();
    [comment, tokens, rangeEnd] = [undefined, '', 0];
    return Buffer.from(text && `${text}\n\n`);
  };
  for await (const raw of splitLines(chunks)) {
    line++;
    const row = raw?.replace(/\r$/, '');
    if (row?.trim() === '') yield finish();
    else if (row?.startsWith('#')) comment = /^#\s*text\s*=(.*)/.exec(row)?.[1] ?? comment;
    else {
      const columns = row?.split('\t') ?? [];
      if (columns.length !== COLUMNS) throw columnCountError(path, line, COLUMNS, columns.length);
      const [id = '', form = ''] = columns;
      const [first = 0, last = first] = id.split('-').map(Number);
      if (id.includes('.') || first <= rangeEnd) continue;
      rangeEnd = last;
      tokens += columns.at(-1)?.split('|').includes('SpaceAfter=No') ? form : `${form} `;
    }
  }
  yield finish();
}
