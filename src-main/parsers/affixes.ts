// Checks a parse's affixes against a pointed form. Hebrew points its prefixes and the suffix "her" by rule.
import { HIRIQ, PATAH, QAMATS, SEGOL, SHEVA, TSERE, type Letter } from '../hebrew/letters.ts';
import { isElidedArticle } from './parse.ts';
import { compileShapePattern, type Evidence } from './shape.ts';

const HATAF = /[\u05B1-\u05B3]/;
/** The article's vowels before the letters that take no dagesh. */
const ARTICLE_BEFORE: Record<string, string[] | undefined> = {
  א: [QAMATS],
  ר: [QAMATS],
  ע: [QAMATS, SEGOL],
  ח: [PATAH, SEGOL],
  ה: [PATAH, QAMATS, SEGOL],
};
const refusesDagesh = ({ base }: Letter): boolean => base in ARTICLE_BEFORE;

/** The dagesh after an article drops from מְ and יְ. */
function carriesArticle({ vowel }: Letter, next: Letter): boolean {
  if (refusesDagesh(next)) return ARTICLE_BEFORE[next.base]?.includes(vowel) ?? false;
  return vowel === PATAH && (next.dagesh !== '' || (next.vowel === SHEVA && 'מי'.includes(next.base)));
}

/** The vowel of ו, ב, כ and ל with no article: a sheva, unless the next letter has one too. */
function isPlain({ vowel }: Letter, next: Letter): boolean {
  if (vowel === HIRIQ) return next.vowel === SHEVA || next.base === 'י';
  return vowel === SHEVA || HATAF.test(next.vowel) || (vowel === TSERE && next.base === 'א');
}

function isPointedAsPrefix(letter: Letter, next: Letter, hasElidedArticle: boolean): boolean {
  if (hasElidedArticle || letter.base === 'ה') return carriesArticle(letter, next);
  switch (letter.base) {
    case 'ש':
      return letter.vowel === SEGOL && (next.dagesh !== '' || refusesDagesh(next));
    case 'מ':
      if (refusesDagesh(next)) return letter.vowel === TSERE || (letter.vowel === HIRIQ && next.base === 'ח');
      return letter.vowel === HIRIQ && (next.dagesh !== '' || next.base === 'י');
    case 'ו':
      return letter.dagesh !== '' || letter.vowel === QAMATS || isPlain(letter, next);
    default:
      return isPlain(letter, next);
  }
}

/** Whether the form is pointed as the parse's prefixes would be. Null with no prefix, or no points to go by. */
export function checkPrefixes(letters: readonly Letter[], prefixes: readonly string[]): Evidence {
  const elisions = prefixes.flatMap((prefix, index) =>
    isElidedArticle(prefixes, index) ? [] : Array.from(prefix, () => isElidedArticle(prefixes, index + 1)),
  );
  const evidence = elisions.map((hasElidedArticle, index) => {
    const [letter, next] = [letters[index], letters[index + 1]];
    if (!letter || !next || !(letter.vowel || letter.dagesh)) return null;
    return isPointedAsPrefix(letter, next, hasElidedArticle);
  });
  if (evidence.includes(false)) return false;
  return evidence.length === 0 || evidence.includes(null) ? null : true;
}

/** "Her" is the one suffix that no other ending is pointed like: סוּסָהּ, סוּסֶיהָ. */
export function checkHerSuffix(letters: readonly Letter[], hasSuffix: boolean): Evidence {
  const [previous, last] = letters.slice(-2);
  if (last?.base !== 'ה' || !previous) return null;
  const isHer = last.vowel === QAMATS || (last.dagesh !== '' && previous.vowel === QAMATS);
  if (isHer) return hasSuffix;
  return hasSuffix && previous.vowel !== '' && last.dagesh === '' ? false : null;
}

/** Nouns of action, whose dagesh is no article's: הַפָּלָה, הַלֵּל. */
const ACTION_NOUN = compileShapePattern('^הa_(?:E_|A_(?:Aה|aת|oת|Aת.+))$');

/** Whether no noun or adjective starts like this unless the first letter is a prefix: הַסֵּפֶר, שֶׁמִּן. */
export function needsPrefix([first, second]: readonly Letter[], shape: string): boolean {
  if (!first || !second?.dagesh || !second.vowel) return false;
  if (first.base === 'ש') return first.vowel === SEGOL;
  return first.base === 'ה' && first.vowel === PATAH && !ACTION_NOUN.test(shape);
}
