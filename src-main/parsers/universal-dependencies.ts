// YAP's tags and features, and the names that people type, as Universal Dependencies writes them.

/** A universal tag, and the features that the name implies. */
const NAMES: [names: string, tag: string, ...features: string[]][] = [
  ['NN NN_S_PP TTL שם-עצם', 'NOUN'],
  ['NNT', 'NOUN', 'Definite=Cons'],
  ['NNP NAME PROPER-NOUN שם-פרטי', 'PROPN'],
  ['NNPT', 'PROPN', 'Definite=Cons'],
  ['JJ ADJECTIVE תואר שם-תואר', 'ADJ'],
  ['JJT', 'ADJ', 'Definite=Cons'],
  ['VB EX פועל', 'VERB'],
  ['BN PARTICIPLE בינוני', 'VERB', 'Tense=Pres', 'VerbForm=Part'],
  ['BNT', 'VERB', 'Tense=Pres', 'VerbForm=Part', 'Definite=Cons'],
  ['MD COP', 'AUX'],
  ['RB ADVERB QW P NEG תואר-הפועל', 'ADV'],
  ['IN PREPOSITION מילת-יחס', 'ADP'],
  ['AT DUMMY_AT', 'ADP', 'Case=Acc'],
  ['POS', 'ADP', 'Case=Gen'],
  ['PRP S_PRN PRONOUN כינוי כינוי-גוף', 'PRON'],
  ['DEF DT DTT DETERMINER', 'DET'],
  ['CD NCD NUMBER NUMERAL מספר שם-מספר', 'NUM'],
  ['CDT', 'NUM', 'Definite=Cons'],
  ['CC CONJ CONJUNCTION מילת-חיבור', 'CCONJ'],
  ['REL TEMP מילת-שעבוד', 'SCONJ'],
  ['INTERJECTION מילת-קריאה', 'INTJ'],
];
const TAGS = new Map(
  NAMES.flatMap(([names, tag, ...features]) =>
    names.split(' ').map((name) => [name, { tag, features }] as const),
  ),
);

export const UNIVERSAL_TAGS = [...new Set(NAMES.map(([, tag]) => tag)), 'PART', 'SYM', 'X'];

export function toUniversalTag(name: string): { tag: string; features: string[] } {
  if (name.startsWith('yy')) return { tag: 'PUNCT', features: [] };
  const tag = name.toUpperCase().replace(/[\s־]+/g, '-');
  return TAGS.get(tag) ?? { tag, features: [] };
}

const YAP_FEATURES = new Map(
  Object.entries({
    'gen=M': ['Gender=Masc'],
    'gen=F': ['Gender=Fem'],
    'num=S': ['Number=Sing'],
    'num=P': ['Number=Plur'],
    'num=D': ['Number=Dual'],
    'num=DP': ['Number=Dual', 'Number=Plur'],
    'per=1': ['Person=1'],
    'per=2': ['Person=2'],
    'per=3': ['Person=3'],
    'per=A': [],
    'tense=PAST': ['Tense=Past'],
    'tense=FUTURE': ['Tense=Fut'],
    'tense=PRESENT': ['Tense=Pres'],
    'tense=BEINONI': ['Tense=Pres', 'VerbForm=Part'],
    'tense=IMPERATIVE': ['Mood=Imp'],
    'tense=TOINFINITIVE': ['VerbForm=Inf'],
  }),
);

/** One value each: `Gender=Fem,Masc` becomes two. */
export function toUniversalFeatures(feature: string): string[] {
  if (feature.startsWith('suf_'))
    return toUniversalFeatures(feature.slice('suf_'.length)).map(toSuffixFeature);
  const [key = '', values = ''] = feature.replace(/^binyan=/, 'HebBinyan=').split('=');
  return YAP_FEATURES.get(feature) ?? values.split(',').map((value) => `${key.trim()}=${value.trim()}`);
}

/** A pronominal suffix's feature, in the layer that Universal Dependencies has for possessors. */
export const toSuffixFeature = (feature: string): string => feature.replace('=', '[psor]=');
export const isSuffixFeature = (feature: string): boolean => feature.includes('[psor]');
export const featureNameOf = (feature: string): string => feature.slice(0, feature.indexOf('='));
export const featureValuesOf = (features: readonly string[], key: string): string[] =>
  features.flatMap((feature) => (featureNameOf(feature) === key ? feature.slice(key.length + 1) : []));

export const CONSTRUCT = 'Definite=Cons';
