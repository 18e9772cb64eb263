// Normalizes spelling, so that a parser's tokens can be compared with a sentence.
import type { ParsedToken } from '../formats/parser-output/morphemes.ts';
import { foldVariants } from '../hebrew/variants.ts';
import { findAffixes, isElidedArticle } from './parse.ts';

const PLAIN = /^[א-ת]*$/;
const NON_LETTERS = /[^\p{L}\p{N}]+/gu;
const MEDIAL: Record<string, string> = { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };

/** Letters and digits only, in lower case and without final forms, which segmentation moves. */
export function normalizeLetters(text: string): string {
  const letters = PLAIN.test(text)
    ? text
    : foldVariants(text).normalize('NFKD').toLowerCase().replace(NON_LETTERS, '');
  return letters.replace(/[ךםןףץ]/g, (final) => MEDIAL[final] ?? final);
}

export interface Spelling {
  /** The likeliest first. There are several only where the file has the morphemes alone. */
  spellings: string[];
  /** Only the word's first letters are known: YAP writes ממנו as מן and הוא. */
  isPartial: boolean;
}

export function reconstructSpelling({ form, morphemes }: ParsedToken): Spelling {
  if (form !== null) return { spellings: [normalizeLetters(form)], isPartial: false };
  const segments = morphemes.map((morpheme) => morpheme.form);
  const forms = segments.map(normalizeLetters);
  if (forms.length > 1 && /^(?:S_PRN|PRP)$/.test(morphemes.at(-1)?.tag ?? '')) {
    const { prefixes, hasSuffix } = findAffixes(segments, true);
    const stem = segments[prefixes] ?? '';
    // With a suffix, עם is mostly written as את: איתו.
    const initials = stem === 'עם' ? ['א', 'ע'] : [normalizeLetters(stem).charAt(0)];
    const start = forms.slice(0, prefixes).join('');
    if (hasSuffix) return { spellings: initials.map((initial) => start + initial), isPartial: true };
  }
  // The article that is elided after ב, כ and ל is sometimes written after all: להיום.
  const written = forms.filter(
    (_, index) => !isElidedArticle(forms, index) || morphemes[index]?.tag !== 'DEF',
  );
  return { spellings: [...new Set([written.join(''), forms.join('')])], isPartial: false };
}
