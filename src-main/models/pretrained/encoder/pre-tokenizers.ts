// The JavaScript tokenizer translates a regular expression faithfully, but some of its pre-tokenizers do not cut as
// Python's do: its `Whitespace`, for one, takes only ASCII letters for words. Those become regular expressions.
import { z } from 'zod';
import { say } from '../../../i18n/say.ts';
import { UnsuitableModel } from '../unsuitable.ts';

export const preTokenizerSchema = z.looseObject({
  type: z.string(),
  behavior: z.string().optional(),
  invert: z.boolean().optional(),
  pattern: z.union([z.object({ Regex: z.string() }), z.object({ String: z.string() })]).optional(),
  get pretokenizers() {
    return z.array(preTokenizerSchema).optional();
  },
});
type PreTokenizer = z.infer<typeof preTokenizerSchema>;

const WORD = String.raw`\w\x{200C}\x{200D}`;
const PUNCTUATION = String.raw`[\p{P}!-/:-@\[-\x60{-~]`;

const escapeRegex = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '\\$&');

/** The same cuts, in terms that mean the same to both tokenizers. */
export function toPortablePreTokenizer(original: PreTokenizer): PreTokenizer {
  const { type, behavior = 'Isolated', invert = false, pattern = { String: '' } } = original;
  switch (type) {
    case 'Sequence':
      return { type, pretokenizers: (original.pretokenizers ?? []).map(toPortablePreTokenizer) };
    case 'Whitespace':
      return split(String.raw`[${WORD}]+|[^${WORD}\s]+`, 'Removed', true);
    case 'Punctuation':
      return split(PUNCTUATION, behavior, false);
    case 'Digits':
      return split(String.raw`\p{N}`, original.individual_digits ? 'Isolated' : 'Contiguous', false);
    case 'Split':
      return split('Regex' in pattern ? pattern.Regex : escapeRegex(pattern.String), behavior, invert);
    case 'Metaspace':
      return original.add_prefix_space === false ? { ...original, prepend_scheme: 'never' } : original;
    default:
      return original;
  }
}

function split(regex: string, behavior: string, invert: boolean): PreTokenizer {
  // Inverting matters only to which side is removed.
  if (behavior === 'Removed')
    return { type: 'Split', pattern: { Regex: invert ? regex : withoutCaptures(regex) }, behavior, invert };
  if (behavior === 'Isolated') return { type: 'Split', pattern: { Regex: regex }, behavior, invert: false };
  if (behavior === 'Contiguous') return split(`(?:${regex})+`, 'Isolated', false);
  throw new UnsuitableModel(say`its tokenizer cannot be run (${`Split: ${behavior}`})`);
}

/** JavaScript's `split` would keep what a group captures. */
function withoutCaptures(regex: string): string {
  return regex.replace(/\\.|\[(?:\\.|[^\]])*\]|\((?!\?)/gs, (token) => (token === '(' ? '(?:' : token));
}
