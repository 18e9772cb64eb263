import * as tokenizers from '@huggingface/tokenizers';
import { memoize } from '../../../util/memoize.ts';

/** The package's own types do not resolve under Node's rules for modules. */
interface Tokenizer {
  encode(text: string, options?: { add_special_tokens: boolean }): { ids: number[] };
  id_to_token(id: number): string | undefined;
  normalizer: ((text: string) => string) | null;
  pre_tokenizer: ((text: string) => string[]) | null;
  model: { vocab: string[]; unk_token_id: number | undefined };
}
const Tokenizer = tokenizers.Tokenizer as new (definition: unknown, settings: object) => Tokenizer;

const MAX_CACHED_WORDS = 100_000;
/** Stands for whatever comes before a word's space. */
const EARLIER_WORD = 'א';

/** Splits words into the subword pieces that an encoder knows, with a cache. */
export class SubwordTokenizer {
  /** The ids that go around every text, such as [CLS] and [SEP]. */
  readonly specialIds: readonly number[];
  readonly #tokenizer: Tokenizer;
  readonly #earlierPieces: number;

  /** `definition` is a parsed tokenizer.json. */
  constructor(definition: unknown) {
    this.#tokenizer = new Tokenizer(definition, {});
    this.specialIds = this.#tokenizer.encode('').ids;
    this.#earlierPieces = this.encodeText(EARLIER_WORD).length;
  }

  /** One more than the highest id. */
  get vocabularySize(): number {
    return this.#tokenizer.model.vocab.length;
  }

  get unknownId(): number | undefined {
    return this.#tokenizer.model.unk_token_id;
  }

  encodeText(text: string): number[] {
    return this.#tokenizer.encode(text, { add_special_tokens: false }).ids;
  }

  /** A word comes with the space before it, if it has one: some tokenizers make that a piece, or a part of one. */
  readonly encodeWord = memoize((word) => {
    if (!word.startsWith(' ')) return this.encodeText(word);
    return this.encodeText(EARLIER_WORD + word).slice(this.#earlierPieces);
  }, MAX_CACHED_WORDS);

  pieceOf(id: number): string {
    return this.#tokenizer.id_to_token(id) ?? '';
  }

  /** The text as pieces write it: in lower case, say, or with a character for each byte. */
  toSurfaceForm(text: string): string {
    const { normalizer, pre_tokenizer } = this.#tokenizer;
    const normalized = normalizer?.(text) ?? text;
    // ▁ and Ġ stand for a space, which a tokenizer may put before any text.
    return (pre_tokenizer?.(normalized).join('') ?? normalized).replace(/[▁Ġ]/g, '');
  }
}

/** Each word with the space before it. */
export function splitWords(text: string): string[] {
  return text.split(/(?<! )(?= )/);
}
