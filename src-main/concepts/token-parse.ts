// A treebank token's analysis is its parse. Its name holds all of it: `ב/ב/ADP/_ + בית/בית/NOUN/Gender=Masc|Number=Sing`.
import { foldWord } from '../hebrew/words.ts';

/** One of the syntactic words that a surface token is segmented into. */
export interface Segment {
  form: string;
  /** `_` if it has none, as in the file. */
  lemma: string;
  partOfSpeech: string;
  /** As `Gender=Fem`. A parse's name has them in Universal Dependencies' order. */
  features: string[];
}

/** Universal Dependencies' tags. */
export const PARTS_OF_SPEECH: readonly string[] =
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ');

const escape = (field: string): string => field.replace(/[\\/+]/g, '\\$&');
const unescape = (field = ''): string => field.trim().replace(/\\(.)/gs, '$1');

/** Cuts at each separator that has no backslash before it. */
const splitAt = (text: string, separator: '/' | '+'): string[] =>
  text.includes('\\')
    ? text.split(new RegExp(String.raw`[${separator}](?<=(?<!\\)(?:\\\\)*.)`))
    : text.split(separator);

/** A token's homograph, and a segment's form in a name: the same however it is pointed, and its quotes typed. */
export const foldForm = (form: string): string => foldWord(form) || form.trim();

/** Equal parses have equal names. */
export function nameTokenParse(segments: readonly Segment[]): string {
  const nameSegment = ({ form, lemma, partOfSpeech, features }: Segment): string =>
    [foldForm(form), lemma.trim(), partOfSpeech, formatFeatures(features)].map(escape).join('/');
  return segments.map(nameSegment).join(' + ').normalize();
}

/** No pointed form has slashes. */
export const isTokenParse = (name: string): boolean => /\/.*\/.*\//.test(name);

/** The fields of each segment of a name, however many it has. */
export function splitTokenParse(name: string): string[][] {
  return splitAt(name, '+').map((segment) => splitAt(segment, '/').map(unescape));
}

export function readTokenParse(name: string): Segment[] {
  return splitTokenParse(name).map(([form = '', lemma = '', partOfSpeech = '', features = '']) => ({
    form,
    lemma,
    partOfSpeech,
    features: splitFeatures(features),
  }));
}

export const splitFeatures = (column: string): string[] =>
  column === '_' || column === '' ? [] : column.split('|');

/** A feature's name, and its values with their commas. */
export function splitFeature(feature: string): [name: string, value: string] {
  const [name = '', ...value] = feature.split('=');
  return [name, value.join('=')];
}

/** The FEATS column, with the features and each one's values in Universal Dependencies' order. */
export function formatFeatures(features: readonly string[]): string {
  const sortValues = (feature: string): string =>
    feature.replace(/(?<==).*,.*/, (values) => sortCaselessly(values.split(',')).join(','));
  return sortCaselessly(features.map(sortValues)).join('|') || '_';
}

function sortCaselessly(texts: string[]): string[] {
  return texts.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
}

/** Whether both cut their token into the same words. */
export function isSameSegmentation(a: readonly Segment[], b: readonly Segment[]): boolean {
  const listForms = (segments: readonly Segment[]): string =>
    segments.map(({ form }) => foldForm(form).normalize()).join('\t');
  return listForms(a) === listForms(b);
}
