// The common form of every parser's output. Tags stay the parser's own.
export interface Morpheme {
  form: string;
  /** Empty where the parser gives none. */
  lemma: string;
  tag: string;
  /** Each as `key=value`. A key can repeat. */
  features: string[];
}

export interface ParsedToken {
  /** As the text spelled it. Null where the file has the morphemes only. */
  form: string | null;
  morphemes: Morpheme[];
}

export interface ParsedSentence {
  /** The sentence's first line, if the format has lines. */
  line: number | null;
  sentId?: string | undefined;
  tokens: ParsedToken[];
}

/** From the columns of a table, in which `_` or nothing stands for no value. */
export function toMorpheme(form = '', lemma = '', tag = '', features = ''): Morpheme {
  const value = (column: string): string => (column === '_' ? '' : column);
  return { form, lemma: value(lemma), tag: value(tag), features: value(features).split('|').filter(Boolean) };
}
