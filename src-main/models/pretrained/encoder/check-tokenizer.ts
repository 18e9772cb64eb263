import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../hebrew/sentence.ts';
import { say } from '../../../i18n/say.ts';
import { UnsuitableModel } from '../unsuitable.ts';
import type { Architecture } from './config.ts';
import type { TokenizerDefinition } from './tokenizer-files.ts';
import { SubwordTokenizer, splitWords } from './tokenizer.ts';

/** The sample is everyday Hebrew, in which a fit tokenizer finds no unknown word at all. */
const MAX_UNKNOWN = 0.1;
/** A vocabulary of this size is one of words, and not of letters. */
const LARGE_VOCABULARY = 20_000;
const MAX_PIECES_PER_LETTER = 0.9;

/** Tries a tokenizer on the sample's sentences, and refuses one that cannot serve this model in Hebrew. */
export function checkTokenizer(
  definition: TokenizerDefinition,
  { vocabularySize }: Architecture,
  contexts: readonly Context[],
): { tokenizer: SubwordTokenizer; piecesPerWord: number } {
  const texts = contexts.map(({ before, target, after }) => before + target + after);
  let tokenizer: SubwordTokenizer, sentences: number[][];
  try {
    tokenizer = new SubwordTokenizer(definition);
    sentences = texts.map((text) => tokenizer.encodeText(text));
  } catch (error) {
    throw new UnsuitableModel(say`its tokenizer cannot be run (${(error as Error).message})`);
  }

  const words = texts.flatMap(splitWords).map((word) => tokenizer.encodeWord(word));
  const isUnknown = (id: number): boolean => id === tokenizer.unknownId || !Number.isInteger(id);
  const unknown = words.filter((ids) => ids.length === 0 || ids.some(isUnknown)).length / words.length;
  if (unknown > MAX_UNKNOWN) {
    throw new UnsuitableModel(
      say`its tokenizer does not know Hebrew: ${Math.round(100 * unknown)}% of the sample's words are unknown to it`,
    );
  }
  const letters = texts.join('').replaceAll(' ', '').length;
  if (tokenizer.vocabularySize > LARGE_VOCABULARY && words.flat().length > MAX_PIECES_PER_LETTER * letters)
    throw new UnsuitableModel(
      say`its tokenizer does not know Hebrew: its words are another language's, and it spells Hebrew out letter by letter`,
    );
  if (tokenizer.vocabularySize > vocabularySize) {
    throw new UnsuitableModel(
      say`its tokenizer is another model's: it has ${tokenizer.vocabularySize} pieces, and the model ${vocabularySize}`,
    );
  }
  if (tokenizer.specialIds.length !== 2 || !tokenizer.specialIds.every(Number.isInteger))
    throw new UnsuitableModel(
      say`its tokenizer does not put one mark before a text and one after it, as BERT's does`,
    );
  if (!isDeepStrictEqual(words.flat(), sentences.flat()))
    throw new UnsuitableModel(say`its tokenizer has pieces that span several words`);
  return { tokenizer, piecesPerWord: words.flat().length / words.length };
}
