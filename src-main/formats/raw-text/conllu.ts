// A treebank's sentences as they were written, with a blank line after each.
import { splitColumns } from '../treebank/damage.ts';
import { findComment, isComment, joinTokens, listTokens } from '../treebank/tokens.ts';
import { splitLines } from './lines.ts';

/** A sentence's `# text` comment, or else its surface tokens: never the morphemes that a token was cut into. */
export async function* extractConlluText(
  path: string,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  let rows: string[] = [];
  let line = 0;
  const finish = (): Buffer => {
    const text = findComment(rows, 'text') ?? joinTokens(listTokens(rows)).trim();
    rows = [];
    return Buffer.from(text && `${text}\n\n`);
  };
  for await (const whole of splitLines(chunks)) {
    line++;
    const raw = whole?.replace(/\r$/, '') ?? '';
    if (whole?.trim() === '') yield finish();
    else {
      if (!isComment(raw)) splitColumns(path, { line, raw });
      rows.push(raw);
    }
  }
  yield finish();
}
