// CoNLL-U as a parser's output and input.
import { checkNumbering } from '../treebank/damage.ts';
import { COLUMNS, findComment, listTokens } from '../treebank/tokens.ts';
import { splitBlocks } from './blocks.ts';
import { toMorpheme, type ParsedSentence } from './morphemes.ts';

export function* readConllu(file: string, lines: Iterable<string>): Generator<ParsedSentence> {
  for (const block of splitBlocks(lines)) {
    checkNumbering(file, block);
    const rows = block.map(({ raw }) => raw);
    const tokens = listTokens(rows);
    if (!tokens[0]) continue;
    yield {
      line: block[tokens[0].line]?.line ?? null,
      sentId: findComment(rows, 'sent_id') ?? undefined,
      tokens: tokens.map(({ form, words }) => ({
        form,
        morphemes: words.map((word) =>
          toMorpheme(word.form, word.lemma, word.partOfSpeech, word.features.join('|')),
        ),
      })),
    };
  }
}

/** A sentence that is tokenized and no more, for a parser to fill in. */
export function formatConllu(
  id: string,
  text: string,
  tokens: readonly { 0: string; index: number }[],
): string {
  const rows = tokens.map(({ 0: form, index }, place) => {
    const isGlued = tokens[place + 1]?.index === index + form.length;
    return `${place + 1}\t${form}${'\t_'.repeat(COLUMNS.length - 3)}\t${isGlued ? 'SpaceAfter=No' : '_'}\n`;
  });
  return `# sent_id = ${id}\n# text = ${text}\n${rows.join('')}\n`;
}
