// A verb's tense and binyan show in its vowels. The patterns are wide, so as to take in every weak root.
import { isFunctionWord } from '../hebrew/function-words.ts';
import { parseLetters } from '../hebrew/letters.ts';
import { isPointed } from '../hebrew/points.ts';
import { toBareWord } from '../hebrew/words.ts';
import type { Parse } from './parse.ts';
import { compileShapePattern, toShape, type Evidence } from './shape.ts';
import { featureValuesOf } from './universal-dependencies.ts';

type Tense = 'Past' | 'Pres' | 'Fut' | 'Imp' | 'Inf';

/** The ת of hitpa'el changes places with a sibilant, and merges with a dental. */
const HIT = '(?:ת:|[סשצז]:[תטד]|[תטדז][aAo])';
const PERSON = '[אתינ]';

/** How each form starts. */
const OPENINGS: Record<Tense, Record<string, string>> = {
  Past: {
    PAAL: '_A|_a_(?:$|:[תנ]|[Aiuoe])|_:.+תe[םן]$|_[Eo]_(?:Aה|u)?$',
    NIFAL: 'נ(?:[ieao]|A_[oa]|:_[ua])',
    PIEL: '_i(?:_:)*_[Eea:Aiu]|_Eי?[אהחער].|_o_[Ea:]',
    PUAL: '_[uo]_.',
    HIFIL: 'ה(?:[ieEo]|:_[iEa]|a[אהחע]a_:)',
    HUFAL: 'ה(?:u|A_[:A]_.)',
    HITPAEL: `[הנ]i${HIT}`,
  },
  Pres: {
    PAAL: '_o_|_A_(?!a_$)|_:_[uEoA]|_[aE]_(?:Aה|iם|oת|Eי)?$',
    NIFAL: 'נ',
    PIEL: 'מ:_[aAo]',
    PUAL: 'מ:_[uo]',
    HIFIL: 'מ(?:a_[:a]|[ao])_(?:i|[eAE]ה$|oת$|Eי$|e_eת|a_aת|Eאת)|מEי?_[iEa]|מ:_[iE]',
    HUFAL: 'מ(?:u|A_[:A]_.)',
    HITPAEL: `מi${HIT}`,
  },
  Fut: {
    PAAL: `${PERSON}(?:(?![ieE]י?_A_[Eea:])[ieE]|[aAo]|uכ|:_u)`,
    NIFAL: `${PERSON}[ieE]י?_[Aoa]`,
    PIEL: `${PERSON}:_[aAo]`,
    PUAL: `${PERSON}:_[uo]`,
    HIFIL: `${PERSON}(?:[aAo]|Eי|:_i)`,
    HUFAL: `${PERSON}[uA]`,
    HITPAEL: `${PERSON}[ie]${HIT}`,
  },
  Imp: {
    PAAL: '_[:iuaEo]|_e_:|_[Ae]א',
    NIFAL: 'ה[iE]',
    PIEL: '_[aAo]_.',
    HIFIL: 'ה[aAoE:]',
    HITPAEL: `הi${HIT}`,
  },
  Inf: {
    PAAL: 'ל[ieaAEo]',
    NIFAL: 'ל:ה[iE]',
    PIEL: 'ל[:i]_[aAo]',
    HIFIL: 'ל:ה[aAoE]',
    HITPAEL: `ל:הi${HIT}`,
  },
};

const FORMS = Object.entries(OPENINGS).flatMap(([tense, openings]) =>
  Object.entries(openings).map(([binyan, opening]) => ({
    tense,
    binyan,
    opening: compileShapePattern(`^(?:${opening})`),
  })),
);
const BINYANIM = Object.keys(OPENINGS.Past);

/** סֵפֶר, נַעַר, אֹכֶל. */
const SEGOLATE = compileShapePattern('^_(?:[eEo]_e[^ה]|(?<!א)e_a_|a[החע]a_)$');
/** Only a participle ends like a noun: נִכְתָּב, כּוֹתֶבֶת, כּוֹתְבֵי. */
const NOUN_ENDING = compileShapePattern('_[^א-ת].*_A[^אה]$|Eי$');
/** Only a suffixed pronoun or a particle ends so: לְךָ, עָלֶיהָ, שְׁמוֹ, לָכֶם, לִי. */
const NO_VERB_ENDING = compileShapePattern('[^תן]A$|o$|[כה]e[םן]$|^_[iu]$');
/** Before a maqaf a last tsere shortens to a segol: לֶךְ, תֶּן, יִתֶּן. */
const SHORTENED_TSERE = /e(?=[^אהת]$)/;
/** כָּתַב, קֻדַּם, הִכְתִּיב, הֵרִים. */
const VERB_ONLY = compileShapePattern('^(?:_A_a_|[^מת]u_a[^ת]|ה(?:[ie]_:|E)_i_)$');
/** שָׁאַל, שָׁבָה, שָׁאֲלוּ, שׁוֹאֵל, מְסַפֵּר, לִפְנוֹת. */
const STRONG_VERB = compileShapePattern('^(?:_A_(?:a[^י]|Aה|:_.)|_o_E_$|מ:_[aA]_E_$|לi_:_o_$)');
/** A few nouns and adjectives are pointed like it too: פִּלְפֵּל, עִוֵּר. */
const PIEL = compileShapePattern('^[^מ]i(?:_:)?_E[^יה]$');

/**
 * The patterns above say what a word may be. A vote needs more, since the verb that the parser means may not be listed:
 * the tense's own ending, and in pa'al, whose openings fit nearly any word, its whole pattern.
 */
const SUFFIXED = '[iu]$|נAה$';
const ENDINGS: Record<string, RegExp | undefined> = {
  Past: compileShapePattern('[aEi]_$|A[אה]$|^_A_$|u$|ת[Ai]$|תe[םן]$|[:יא]ת$'),
  Pres: compileShapePattern('[EAie]_$|[ao]ת$|Eאת$|^_a_$'),
  Fut: compileShapePattern(`[aoEeiu]_$|Aא$|${SUFFIXED}`),
  Imp: compileShapePattern(`[aoEeiu][^י]$|Aא$|${SUFFIXED}`),
};
const PAAL: Record<string, RegExp | undefined> = {
  Past: compileShapePattern('^(?:_A_(?!Eי?נu)|_a_:[תנ]|_:.+תe[םן]$|_E_$)'),
  Pres: compileShapePattern('^(?:_o_[Ee:Aiao]|_[AE]_(?:Aה|iם|oת)?$|_A_[Eu]_$|_:_[Eu]_.)'),
  Imp: compileShapePattern(
    '^_(?::_(?:[oa]_|Eה|Aא|[iu]$|[oa]_:נ|eינ)|[ia]_:_[iu]$|[iu]_[iu]?$|[Ee][^חע]$|a[חע]$|oא)',
  ),
};
/** Endings that differ in nothing but a vowel and their gender: כָּתַבְתָּ and כָּתַבְתְּ, קוֹנֶה and קוֹנָה. */
const GENDERED_ENDINGS: [tense: string, ending: RegExp, gender: string][] = [
  ['Past', /תA$/, 'Masc'],
  ['Past', /(?::|^.{3,}[iEA][אי]?)ת$/, 'Fem'],
  ['Pres', /eה$/, 'Masc'],
  ['Pres', /Aה$/, 'Fem'],
];

/** How a lemma that is not pointed can start, in each binyan. */
const LEMMAS: Record<string, RegExp | undefined> = {
  PAAL: /^.(?:.?|וו|יי).$/,
  NIFAL: /^נ/,
  PIEL: /^(?![הנ][^י].{2})/,
  PUAL: /^(?![הנ][^ו].{2})/,
  HIFIL: /^ה/,
  HUFAL: /^ה/,
  HITPAEL: /^ה/,
};

function isWholeForm(
  { features, lemma }: Parse,
  shape: string,
  { tense, binyan }: (typeof FORMS)[number],
): boolean {
  const genders = featureValuesOf(features, 'Gender');
  const gender = GENDERED_ENDINGS.find(([own, ending]) => own === tense && ending.test(shape))?.[2];
  return (
    (lemma === '' ||
      features.includes(`HebBinyan=${binyan}`) ||
      (LEMMAS[binyan]?.test(toBareWord(lemma)) ?? true)) &&
    (ENDINGS[tense]?.test(shape) ?? true) &&
    (binyan !== 'PAAL' || (PAAL[tense]?.test(shape) ?? true)) &&
    (gender === undefined || genders.length === 0 || genders.includes(gender))
  );
}

/** Particles are shaped like weak verbs: בֵּין, שָׁם, לָנוּ. An imperative that has lost its lemma's first letter is none: לֵךְ. */
function mayBeParticle({ stem, lemma }: Parse, shape: string): boolean {
  const isShortImperative = /^.[Ee].$/.test(shape) && toBareWord(lemma).slice(1) === stem;
  return isFunctionWord(stem) && !isShortImperative && !STRONG_VERB.test(shape) && !PIEL.test(shape);
}

function findForms(shape: string): typeof FORMS {
  if (SEGOLATE.test(shape) || NO_VERB_ENDING.test(shape)) return [];
  const stressed = shape.replace(SHORTENED_TSERE, 'E');
  const isNounLike = NOUN_ENDING.test(shape);
  return FORMS.filter(
    ({ tense, opening }) =>
      (opening.test(shape) || opening.test(stressed)) && (tense === 'Pres' || !isNounLike),
  );
}

function listTenses({ features }: Parse): string[] {
  const values = ['Tense', 'Mood', 'VerbForm'].flatMap((name) => featureValuesOf(features, name));
  return values.map((value) => (value === 'Part' ? 'Pres' : value)).filter((tense) => tense in OPENINGS);
}

/** The binyanim that the parser names, or else those that fit its lemma, which is in the past tense. */
function listBinyanim({ features, lemma }: Parse): string[] {
  const named = featureValuesOf(features, 'HebBinyan').filter((binyan) => BINYANIM.includes(binyan));
  if (named.length > 0) return named;
  if (!isPointed(lemma)) return /^[^הנ]י[^י].+/.test(lemma) ? ['PIEL'] : [];
  return findForms(toShape(parseLetters(lemma)) ?? '').flatMap(({ tense, binyan }) =>
    tense === 'Past' ? binyan : [],
  );
}

/** Treebanks also tag as verbs the modals that are not conjugated, such as אֶפְשָׁר. */
export function isVerb(parse: Parse): boolean {
  const { partOfSpeech, features } = parse;
  const isModal = partOfSpeech === 'AUX' || features.includes('VerbType=Mod');
  if (isModal) return listTenses(parse).some((tense) => tense !== 'Pres');
  return partOfSpeech === 'VERB';
}

/** Whether a stem of this shape is the verb that the parse describes. Null where it only may be. */
export function checkVerb(parse: Parse, shape: string): Evidence {
  // An object's suffix moves the stress, and with it the vowels.
  if (parse.hasSuffix) return null;
  const [tenses, binyanim] = [listTenses(parse), listBinyanim(parse)];
  const fitting = findForms(shape).filter(
    ({ tense, binyan }) =>
      (tenses.length === 0 || tenses.includes(tense)) && (binyanim.length === 0 || binyanim.includes(binyan)),
  );
  if (tenses.length + binyanim.length > 0) {
    if (fitting.length === 0) return false;
    return (fitting.some((form) => isWholeForm(parse, shape, form)) && !mayBeParticle(parse, shape)) || null;
  }
  // With neither tense nor binyan the word may be a modal, and nearly any short word is shaped like some imperative.
  return SEGOLATE.test(shape) || NO_VERB_ENDING.test(shape) ? false : VERB_ONLY.test(shape) || null;
}

/** For a parse that is not a verb's: whether only a verb could have this shape. */
export function isVerbOnlyShape({ partOfSpeech }: Parse, shape: string): boolean {
  return VERB_ONLY.test(shape) || (PIEL.test(shape) && !['NOUN', 'ADJ', 'PROPN'].includes(partOfSpeech));
}
