// What Universal Dependencies has registered for Modern Hebrew. bench/documents/validity.ts checks it against the validator.
import { isPointed } from '../hebrew/points.ts';

export const AUXILIARIES =
  'אינו איננו אמור אמר היה הינו זכאי חייב יכל מוכן מוכרח מועד מסוגל עלול עשוי עתיד צפוי צריך קא רשאי'.split(
    ' ',
  );
export const COPULAS = 'אינו איננו הוא היה הינו זה'.split(' ');

const FEATURES: [name: string, values: string, tags: string][] = [
  ['Abbr', 'Yes', 'ADJ ADP ADV CCONJ NOUN NUM PROPN X'],
  ['Aspect', 'Prog', 'VERB'],
  ['Case', 'Acc Gen', 'ADP PRON'],
  ['Case', 'Tem', 'ADP NUM SCONJ'],
  ['Definite', 'Cons', 'ADJ DET NOUN NUM PROPN VERB'],
  ['Definite', 'Def', 'ADP DET NOUN PRON'],
  ['ExtPos', 'ADP', 'ADJ ADP ADV NOUN SCONJ VERB'],
  ['ExtPos', 'ADV', 'ADJ ADP ADV DET NOUN SCONJ X'],
  ['ExtPos', 'CCONJ', 'ADP CCONJ'],
  ['ExtPos', 'DET', 'PRON'],
  ['ExtPos', 'PROPN', 'DET'],
  ['ExtPos', 'SCONJ', 'ADP ADV CCONJ DET PRON SCONJ VERB'],
  ['Foreign', 'Yes', 'ADJ ADV NOUN PROPN X'],
  ['Gender', 'Fem Masc', 'ADJ AUX DET NOUN NUM PRON PROPN SYM VERB'],
  ['HebBinyan', 'HIFIL HITPAEL NIFAL NITPAEL PIEL', 'VERB'],
  ['HebBinyan', 'HUFAL PAAL PUAL', 'AUX VERB'],
  ['HebExistential', 'Yes', 'VERB'],
  ['Mood', 'Imp Irr', 'AUX VERB'],
  ['NumType', 'Card', 'NUM'],
  ['NumType', 'Ord', 'ADJ NUM'],
  ['Number', 'Dual', 'NOUN NUM'],
  ['Number', 'Plur Sing', 'ADJ AUX DET NOUN NUM PRON PROPN SYM VERB'],
  ['Person', '1 2 3', 'AUX PRON VERB'],
  ['Polarity', 'Neg', 'ADV AUX PRON VERB'],
  ['Polarity', 'Pos', 'AUX PRON VERB'],
  ['Poss', 'Yes', 'PRON'],
  ['Prefix', 'Yes', 'ADJ ADV NOUN NUM'],
  ['PronType', 'Art', 'ADP DET'],
  ['PronType', 'Dem Emp Prs', 'PRON'],
  ['PronType', 'Ind', 'DET PRON'],
  ['PronType', 'Int Rel', 'ADV DET PRON'],
  ['PronType', 'Neg Tot', 'DET'],
  ['Reflex', 'Yes', 'PRON'],
  ['Tense', 'Fut Past Pres', 'AUX VERB'],
  ['Typo', 'Yes', 'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'],
  ['VerbForm', 'Inf', 'AUX VERB'],
  ['VerbForm', 'Part', 'ADJ AUX VERB'],
  ['VerbType', 'Cop', 'AUX'],
  ['VerbType', 'Mod', 'AUX VERB'],
  ['Voice', 'Act Mid Pass', 'VERB'],
];

/** Each with one value, as `Gender=Fem`. */
export function listPermittedFeatures(partOfSpeech: string): string[] {
  return FEATURES.flatMap(([name, values, tags]) =>
    tags.split(' ').includes(partOfSpeech) ? values.split(' ').map((value) => `${name}=${value}`) : [],
  );
}

/** A file does not name its language. Biblical Hebrew and Yiddish have other rules, and are written with points. */
export function isModernHebrew(forms: readonly string[]): boolean {
  const words = forms.filter((form) => /[א-ת]/.test(form));
  return words.length > 0 && words.filter(isPointed).length <= words.length / 4;
}
