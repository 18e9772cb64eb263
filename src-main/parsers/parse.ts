// A canonical form for a word's parse, however its parser segmented and tagged it.
import type { Parse } from '../concepts/index.ts';
import type { Morpheme } from '../formats/parser-output/morphemes.ts';
import { stripInvisibles } from '../hebrew/points.ts';
import { toBareWord } from '../hebrew/words.ts';
import {
  CONSTRUCT,
  isSuffixFeature,
  featureNameOf,
  toSuffixFeature,
  toUniversalFeatures,
  toUniversalTag,
} from './universal-dependencies.ts';

export type { Parse };

const PARTICLE = /^(?:[ושהבכלמ]|כש|מש|לכש)$/;
const SUFFIX = /^(?:[והיךםן]|נ[וי]|הו|[כה][םן])$/;
const PRONOUN = /^(?:אני|אנ(?:חנ)?ו|את[הםן]?|הוא|היא|ה[םן])$/;
const INFLECTION = ['Gender', 'Number', 'Person'];
/** The features that can bear on a word's pointing. Others would only lengthen the list of distinct parses. */
const POINTING_FEATURES = [...INFLECTION, 'Tense', 'VerbForm', 'Mood', 'HebBinyan', 'VerbType', 'Case'];

const isInflection = (feature: string): boolean => INFLECTION.includes(featureNameOf(feature));
const bearsOnPointing = (feature: string): boolean =>
  POINTING_FEATURES.includes(featureNameOf(feature)) || feature === CONSTRUCT || isSuffixFeature(feature);

/** Treebanks mark with an underscore the side on which a morpheme was cut. */
const toBareForm = (form: string): string => toBareWord(form).replaceAll('_', '');
const listFeatures = ({ tag, features }: Morpheme): string[] => [
  ...toUniversalTag(tag).features,
  ...features.flatMap(toUniversalFeatures),
];

/** The article is not written after ב, כ and ל. */
export function isElidedArticle(prefixes: readonly string[], index: number): boolean {
  return prefixes[index] === 'ה' && /^[בכל]$/.test(prefixes[index - 1] ?? '');
}

/** The prefixes as they are written. */
export function spellPrefixes(prefixes: readonly string[]): string {
  return prefixes.filter((_, index) => !isElidedArticle(prefixes, index)).join('');
}

/** How many of a word's segments are prefixes, and whether its last is a suffix. */
export function findAffixes(
  forms: readonly string[],
  endsInPronoun = SUFFIX.test(forms.at(-1) ?? '') || PRONOUN.test(forms.at(-1) ?? ''),
): { prefixes: number; hasSuffix: boolean } {
  const [previous = '', last = ''] = forms.slice(-2);
  // In שהם and בזה the pronoun is the stem. In בהם it is a suffix, and ב the stem.
  const isInflected = /^[בל]$/.test(previous) && (SUFFIX.test(last) || PRONOUN.test(last));
  const hasSuffix = endsInPronoun && forms.length > 1 && (!PARTICLE.test(previous) || isInflected);
  const stems = forms.slice(0, hasSuffix ? -2 : -1);
  const prefixes = stems.findIndex((form) => !PARTICLE.test(form));
  return { prefixes: prefixes < 0 ? stems.length : prefixes, hasSuffix };
}

/**
 * The parse of `word`, from the morphemes of its token. `attached` is what the token has before the word, as the
 * ו of ו‡את‡. If the parser did not cut that off, it stays in the stem.
 */
export function buildParse(morphemes: readonly Morpheme[], word: string, attached = ''): Parse {
  const parts = morphemes.filter(({ form }) => /[\p{L}\p{N}_]|^$/u.test(form));
  const last = parts.at(-1);
  const affixes = findAffixes(
    parts.map(({ form }) => toBareForm(form)),
    toUniversalTag(last?.tag ?? '').tag === 'PRON',
  );
  const suffix = affixes.hasSuffix || last?.form === '_' ? last : undefined;
  const count = Math.min(affixes.prefixes, Math.max(0, parts.length - (suffix ? 2 : 1)));
  const host = parts[count] ?? { form: word, lemma: '', tag: 'X', features: [] };

  const all = parts.slice(0, count).flatMap((part, index) => {
    // The IAHLT treebanks write an elided article as a feature of its preposition.
    const isDefinite = /^[בכל]$/.test(part.form) && part.features.includes('Definite=Def');
    return isDefinite && parts[index + 1]?.form !== 'ה' ? [part.form, 'ה'] : [toBareForm(part.form)];
  });
  const outside = all.findLastIndex((_, index) =>
    attached.startsWith(spellPrefixes(all.slice(0, index + 1))),
  );
  const suffixFeatures = (suffix ? listFeatures(suffix) : []).filter(isInflection).map(toSuffixFeature);
  const features = [...listFeatures(host).filter(bearsOnPointing), ...suffixFeatures];
  return {
    prefixes: all.slice(outside + 1),
    stem: (attached + word).slice(spellPrefixes(all).length),
    // A tokenizer may leave punctuation on a word, and so on its lemma.
    lemma: stripInvisibles(host.lemma)
      .normalize()
      .replace(/_|^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, ''),
    partOfSpeech: toUniversalTag(host.tag).tag,
    features: [...new Set(features)].sort(),
    hasSuffix: suffix !== undefined || features.some(isSuffixFeature),
  };
}

/** A parse's canonical name. Mappings are stored under it, so it must not change. */
export function formatParse({ prefixes, stem, lemma, partOfSpeech, features, hasSuffix }: Parse): string {
  const segments = [...prefixes, stem, ...(hasSuffix ? ['PRON'] : [])].join('+');
  return [segments, lemma || '_', partOfSpeech || '_', features.join('|') || '_'].join(' ');
}
