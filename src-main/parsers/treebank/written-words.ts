// A token's parse with only the words that its letters show, so that schemes which add unwritten words can be
// compared with those that do not. The Hebrew Treebank and YAP have an article in ב+ה+בית, and של in ספר+של+הוא.
import { splitFeature, type Segment } from '../../concepts/token-parse.ts';
import type { Morpheme } from '../../formats/parser-output/morphemes.ts';
import { normalizeLetters } from '../letters.ts';
import { findAffixes, isElidedArticle } from '../parse.ts';
import { isSuffixFeature, toUniversalFeatures, toUniversalTag } from '../universal-dependencies.ts';

/** How a preposition says that it has swallowed the article. */
export const ARTICLE_FEATURES = ['Definite=Def', 'PronType=Art'];

export interface WrittenWord extends Segment {
  /** Its form without the underscores that mark a cut. */
  spelling: string;
  /** For a suffix, the tag of the word that it is attached to. */
  hostTag: string;
  /** The unwritten של or את before a suffix. */
  link?: Segment | undefined;
  /** The unwritten article after a preposition, which then has `ARTICLE_FEATURES`. */
  article?: Segment;
}

export interface WrittenParse {
  words: WrittenWord[];
  /** The same for parses that cut the same prefixes, and a suffix or none: `ו+ב+·+suffix`. */
  cut: string;
  /** The index of the word that is neither a prefix nor a suffix. */
  host: number;
}

export function toWrittenParse(segments: readonly Segment[], homograph: string): WrittenParse {
  const forms = segments.map(({ form }) => form.replaceAll('_', ''));
  const endsInPronoun = segments.at(-1)?.partOfSpeech === 'PRON';
  const affixes = findAffixes(forms, endsInPronoun);
  // One scheme cuts מהם as מ and הם, and another as מן and a suffix.
  const hasSuffix = affixes.hasSuffix || (endsInPronoun && forms.at(-2) === 'מ');
  const hasLink =
    hasSuffix && affixes.prefixes < forms.length - 2 && /^(?:של|או?ת)$/.test(forms.at(-2) ?? '');

  const words: WrittenWord[] = [];
  for (const [at, segment] of segments.entries()) {
    const previous = words.at(-1);
    const isSuffix = hasSuffix && at === segments.length - 1;
    if (previous && isUnwrittenArticle(forms, at, homograph))
      Object.assign(previous, {
        article: segment,
        features: [...new Set([...previous.features, ...ARTICLE_FEATURES])],
      });
    else if (!hasLink || at !== segments.length - 2) {
      const link = isSuffix && hasLink ? segments[at - 1] : undefined;
      const hostTag = isSuffix ? (previous?.partOfSpeech ?? '') : '';
      words.push({ ...segment, spelling: forms[at] ?? '', hostTag, link });
    }
  }
  const host = words.length - (hasSuffix ? 2 : 1);
  const prefixes = words.slice(0, host).map(({ spelling }) => spelling);
  return { words, host, cut: [...prefixes, '·', ...(hasSuffix ? ['suffix'] : [])].join('+') };
}

function isUnwrittenArticle(forms: readonly string[], at: number, homograph: string): boolean {
  if (!isElidedArticle(forms, at) || at === forms.length - 1) return false;
  const spell = (end: number): string => normalizeLetters(forms.slice(0, end).join(''));
  return !normalizeLetters(homograph).startsWith(spell(forms.length).slice(0, spell(at + 1).length + 1));
}

/** In Universal Dependencies' terms. A lemma or a tag that the parser does not give is `_`. */
export function toSegments(morphemes: readonly Morpheme[]): Segment[] {
  return morphemes.flatMap(({ form, lemma, tag: name, features: own }) => {
    const { tag, features: implied } = toUniversalTag(name);
    const all = [...new Set([...implied, ...own.flatMap(toUniversalFeatures)])];
    // YAP writes a noun's suffix as features of the noun.
    const ofSuffix = own.some((feature) => feature.startsWith('suf_')) ? all.filter(isSuffixFeature) : [];
    const features = joinValues(all.filter((feature) => !ofSuffix.includes(feature)));
    const segment = { form: form || '_', lemma: lemma || '_', partOfSpeech: tag || '_', features };
    const suffixFeatures = joinValues(ofSuffix.map((feature) => feature.replace('[psor]', '')));
    const suffix = { form: '_', lemma: '_', partOfSpeech: 'PRON', features: suffixFeatures };
    return ofSuffix.length > 0 ? [segment, suffix] : [segment];
  });
}

function joinValues(features: readonly string[]): string[] {
  const byName = Map.groupBy(features.map(splitFeature), ([name]) => name);
  return Array.from(
    byName,
    ([name, pairs]) =>
      `${name}=${pairs
        .map(([, value]) => value)
        .sort()
        .join(',')}`,
  );
}
