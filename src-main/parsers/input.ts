// A set's sentences as a parser takes them: unpointed, and with nothing that marks the target.
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import { formatConllu } from '../formats/parser-output/conllu.ts';
import { toContext } from '../hebrew/sentence.ts';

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
    const { before, target, after } = toContext(sentence, homograph);
    // Python takes these control characters for line ends.
    const text = (before + target + after).replace(/\p{Cc}/gu, ' ');
    if (!ids.has(text)) ids.set(text, id);
  }
  return Array.from(ids, ([text, id]) => {
    if (format === 'sentences') return `${text}\n`;
    const tokens = [...text.matchAll(TOKEN)];
    return format === 'conllu'
      ? formatConllu(id, text, tokens)
      : `${tokens.map(([form]) => form).join('\n')}\n\n`;
  }).join('');
}
