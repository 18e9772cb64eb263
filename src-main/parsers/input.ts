// A set's sentences as a parser takes them: unpointed, and with nothing that marks the target.
import type { Passage } from '../concepts/documents.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import { formatConllu } from '../formats/parser-output/conllu.ts';
import { toContext, type Context } from '../hebrew/sentence.ts';
import { chunks } from '../util/chunks.ts';

export const PARSER_INPUT_FORMATS = ['sentences', 'yap', 'conllu'] as const;
export type ParserInputFormat = (typeof PARSER_INPUT_FORMATS)[number];

/** A number, a word with its geresh or gershayim, an ellipsis, or one mark of punctuation. */
const TOKEN = /\p{N}+(?:[.,:]\p{N}+)+|[\p{L}\p{M}\p{N}]+(?:['׳’]\p{L}+|["״”]\p{L}(?!\p{L}))*׳?|\.{2,}|\S/gu;

/** A sentence with two marked targets is written once. */
export function formatParserInput(
  format: ParserInputFormat,
  occurrences: readonly Pick<Occurrence, 'id' | 'homograph' | 'sentence'>[],
): string {
  const ids = new Map<string, string>();
  for (const { id, homograph, sentence } of occurrences) {
    const text = toPlainLine(toContext(sentence, homograph));
    if (!ids.has(text)) ids.set(text, id);
  }
  return Array.from(ids, ([text, id]) => formatSentence(format, id, text)).join('');
}

/** A document's sentence, in each of its places. A treebank's keeps its id and its tokens, so that the output aligns. */
export function formatPassageInput(
  format: ParserInputFormat,
  file: string,
  passage: Passage & { position: number | null },
): string {
  const { text, spans, sentId, annotation, position } = passage;
  const id = sentId ?? `${file.replace(/[\s/]/g, '_')}-${Number(position) + 1}`;
  if (annotation === null)
    return formatSentence(format, id, toPlainLine(toContext({ before: '', target: '', after: text }, '')));
  const tokens = chunks(spans, 2).map(([index = 0, end]) => ({ 0: text.slice(index, end), index }));
  return formatSentence(format, id, text, tokens);
}

/** Python takes control characters for line ends. */
const toPlainLine = ({ before, target, after }: Context): string =>
  (before + target + after).replace(/\p{Cc}/gu, ' ');

function formatSentence(
  format: ParserInputFormat,
  id: string,
  text: string,
  given?: readonly { 0: string; index: number }[],
): string {
  if (format === 'sentences') return `${text}\n`;
  const tokens = given ?? [...text.matchAll(TOKEN)];
  return format === 'conllu'
    ? formatConllu(id, text, tokens)
    : `${tokens.map((token) => token[0]).join('\n')}\n\n`;
}
