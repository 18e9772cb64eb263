// A checkpoint's tokenizer, from whichever files it has, as one tokenizer.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { say } from '../../../i18n/say.ts';
import { readJson, UnsuitableModel } from '../unsuitable.ts';
import { TOKENIZER } from './files.ts';
import { toPortablePreTokenizer, preTokenizerSchema } from './pre-tokenizers.ts';

const SETTINGS = 'tokenizer_config.json';
const WORD_PIECES = 'vocab.txt';
const [BYTE_PIECES, MERGES] = ['vocab.json', 'merges.txt'];

const part = z.looseObject({}).nullable().default(null);
const definitionSchema = z.object({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string() })).default([]),
  normalizer: part,
  pre_tokenizer: preTokenizerSchema.nullable().default(null),
  post_processor: part,
  model: z.looseObject({}),
});
export type TokenizerDefinition = z.infer<typeof definitionSchema> & { decoder: null };

const token = (usual: string) =>
  z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).catch(usual);
const flag = (usual: boolean) => z.boolean().catch(usual);
const bertSettings = z.object({
  do_lower_case: flag(true),
  strip_accents: z.boolean().nullable().catch(null),
  tokenize_chinese_chars: flag(true),
  unk_token: token('[UNK]'),
  cls_token: token('[CLS]'),
  sep_token: token('[SEP]'),
  pad_token: token('[PAD]'),
  mask_token: token('[MASK]'),
});
const robertaSettings = z.object({
  add_prefix_space: flag(false),
  unk_token: token('<unk>'),
  cls_token: token('<s>'),
  sep_token: token('</s>'),
  pad_token: token('<pad>'),
  mask_token: token('<mask>'),
});

/** Which of a checkpoint's files make its tokenizer. */
export function chooseTokenizerFiles(names: readonly string[]): string[] {
  if (names.includes(TOKENIZER)) return [TOKENIZER];
  const vocabulary = [[WORD_PIECES], [BYTE_PIECES, MERGES]].find((files) =>
    files.every((name) => names.includes(name)),
  );
  if (vocabulary) return [...vocabulary, ...names.filter((name) => name === SETTINGS)];
  throw new UnsuitableModel(say`it has no tokenizer.json, nor vocab.txt, nor vocab.json with merges.txt`);
}

/** `files` are those that `chooseTokenizerFiles` chose. */
export function readTokenizerDefinition(folder: string, files: readonly string[]): TokenizerDefinition {
  const settings = <Settings>(schema: z.ZodType<Settings>): Settings =>
    files.includes(SETTINGS) ? readJson(join(folder, SETTINGS), schema) : schema.parse({});
  const lines = (name: string): string[] =>
    new TextDecoder()
      .decode(readFileSync(join(folder, name)))
      .replace(/\r?\n$/, '')
      .split(/\r?\n/);

  if (files.includes(WORD_PIECES)) return defineWordPiece(lines(WORD_PIECES), settings(bertSettings));
  if (files.includes(BYTE_PIECES)) {
    const vocab = readJson(join(folder, BYTE_PIECES), z.record(z.string(), z.int()));
    const merges = lines(MERGES).filter((line) => !line.startsWith('#version'));
    return defineByteLevel(vocab, merges, settings(robertaSettings));
  }
  const definition = readJson(join(folder, TOKENIZER), definitionSchema);
  const pre_tokenizer = definition.pre_tokenizer && toPortablePreTokenizer(definition.pre_tokenizer);
  return { ...definition, pre_tokenizer, decoder: null };
}

function defineWordPiece(pieces: string[], settings: z.infer<typeof bertSettings>): TokenizerDefinition {
  const { do_lower_case, strip_accents, tokenize_chinese_chars, ...special } = settings;
  const vocab = Object.fromEntries(pieces.map((piece, id) => [piece, id]));
  return {
    ...defineSpecialTokens(vocab, special),
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: tokenize_chinese_chars,
      strip_accents,
      lowercase: do_lower_case,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    model: { type: 'WordPiece', vocab, unk_token: special.unk_token, continuing_subword_prefix: '##' },
  };
}

function defineByteLevel(
  vocab: Record<string, number>,
  merges: string[],
  { add_prefix_space, ...special }: z.infer<typeof robertaSettings>,
): TokenizerDefinition {
  return {
    ...defineSpecialTokens(vocab, special),
    normalizer: null,
    pre_tokenizer: { type: 'ByteLevel', add_prefix_space },
    model: { type: 'BPE', vocab, merges, unk_token: special.unk_token },
  };
}

function defineSpecialTokens(
  vocab: Record<string, number>,
  special: Record<'cls_token' | 'sep_token', string>,
): Pick<TokenizerDefinition, 'added_tokens' | 'post_processor' | 'decoder'> {
  const withId = (content: string) => [content, vocab[content]];
  return {
    added_tokens: Object.values(special).flatMap((content) =>
      content in vocab ? { id: vocab[content]!, content, special: true } : [],
    ),
    post_processor: {
      type: 'BertProcessing',
      cls: withId(special.cls_token),
      sep: withId(special.sep_token),
    },
    decoder: null,
  };
}
