// What `predict` of DictaBERT's joint, parse and morph models returns, saved as JSON or as JSON lines.
import { z } from 'zod';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { readConllu } from './conllu.ts';
import type { Morpheme, ParsedSentence, ParsedToken } from './morphemes.ts';

const featureTable = z.record(z.string(), z.string());
const morph = z.object({
  pos: z.string(),
  feats: featureTable,
  prefixes: z.array(z.string()),
  suffix: z.union([z.string(), z.literal(false)]).nullable(),
  suffix_feats: featureTable.nullish(),
});
const word = z.object({
  token: z.string(),
  offsets: z.object({ start: z.int(), end: z.int() }).optional(),
  seg: z.array(z.string()).optional(),
  lex: z.string().optional(),
  syntax: z.object({ dep_head_idx: z.int(), dep_func: z.string() }).optional(),
  morph,
});
/** The morph model puts its fields on the token itself. */
const nestMorphFields = (token: unknown): unknown => ({ morph: token, ...(token as object) });
const sentence = z.object({
  text: z.string().optional(),
  tokens: z.array(z.preprocess(nestMorphFields, word)),
});

export function* readDictaBert(file: string, text: string): Generator<ParsedSentence> {
  let number = 0;
  for (const { line, value } of parseValues(file, text)) {
    for (const item of Array.isArray(value) && !isUd(value) ? (value as unknown[]) : [value]) {
      number++;
      if (isUd(item)) {
        for (const { tokens } of readConllu(say`${file}, sentence ${number}`, item)) yield { line, tokens };
        continue;
      }
      const { data, error } = sentence.safeParse(item);
      if (error) {
        const field = error.issues[0]?.path.join('.') || 'tokens';
        throw new InputError(file, line, say`sentence ${number} lacks DictaBERT's field ${field}`);
      }
      yield { line, tokens: toTokens(data) };
    }
  }
}

/** With `output_style='ud'`, a sentence is a list of CoNLL-U lines. */
function isUd(item: unknown): item is string[] {
  return Array.isArray(item) && item.length > 0 && item.every((line) => typeof line === 'string');
}

function* parseValues(file: string, text: string): Generator<{ line: number | null; value: unknown }> {
  const hasValuePerLine = /^\s*[[{].*[\]}]\s*\n[[{]/.test(text);
  for (const [index, json] of (hasValuePerLine ? text.split('\n') : [text]).entries()) {
    if (json.trim() === '') continue;
    const line = hasValuePerLine ? index + 1 : null;
    let value: unknown;
    try {
      value = JSON.parse(json);
    } catch (error) {
      throw new InputError(file, line, say`this is not whole JSON (${(error as Error).message})`);
    }
    yield { line, value };
  }
}

function toTokens({ text, tokens }: z.output<typeof sentence>): ParsedToken[] {
  const constructs = new Set(
    tokens.flatMap(({ syntax }) => (syntax?.dep_func === 'compound:smixut' ? [syntax.dep_head_idx] : [])),
  );
  return tokens.map(({ token, offsets, seg, lex = '', morph }, index) => {
    // The offsets count code points.
    const isUnknown = token.includes('[UNK]') && text !== undefined && offsets !== undefined;
    const form = isUnknown ? Array.from(text).slice(offsets.start, offsets.end).join('') : token;
    const prefixes = splitPrefixes(seg ? seg.slice(0, -1).join('') : form, morph.prefixes, seg !== undefined);
    const prefixLetters = prefixes.map((prefix) => prefix.form).join('');
    const host = {
      form: form.slice(prefixLetters.replace('ה_', '').length),
      lemma: lex === '[BLANK]' ? '' : lex,
      tag: morph.pos,
      features: [...formatFeatures(morph.feats), ...(constructs.has(index) ? ['Definite=Cons'] : [])],
    };
    const suffix = { form: '_', lemma: '', tag: 'PRON', features: formatFeatures(morph.suffix_feats ?? {}) };
    return { form, morphemes: [...prefixes, host, ...(morph.suffix ? [suffix] : [])] };
  });
}

const formatFeatures = (table: Record<string, string>): string[] =>
  Object.entries(table).map(([key, value]) => `${key}=${value}`);

const PARTICLES = [
  ['CCONJ', /^ו/],
  ['SCONJ', /^(?:לכש|כש|מש|ש)/],
  ['ADP', /^[בכלמ]/],
  ['ADV', /^כ/],
  ['DET', /^ה/],
  ['SCONJ', /^ה/],
] as const;

/**
 * The model gives a token's prefixes as one run of letters and one set of tags. If `isCut`, `letters` are exactly
 * the prefixes. Otherwise they are the whole word, and the tags say which of its first letters are prefixes.
 */
function splitPrefixes(letters: string, tags: readonly string[], isCut: boolean): Morpheme[] {
  const prefixes: Morpheme[] = [];
  const add = (form: string, tag: string): number => prefixes.push({ form, lemma: form, tag, features: [] });
  let rest = isCut ? letters : letters.slice(0, -1);
  for (const [tag, pattern] of PARTICLES) {
    const form = pattern.exec(rest)?.[0];
    const swallowsArticle = /^[בכל]$/.test(prefixes.at(-1)?.form ?? '');
    if (tag === 'DET' && swallowsArticle && tags.includes(tag) && !(isCut && form)) add('ה_', tag);
    else if (form && (isCut || tags.includes(tag)) && !prefixes.some((prefix) => prefix.tag === tag)) {
      add(form, tag);
      rest = rest.slice(form.length);
    }
  }
  return prefixes;
}
