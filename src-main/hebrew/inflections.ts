// Generates the pointings that the grammar allows a word, for proposing a reading that no one has listed.
import { DAGESH, HIRIQ, QAMATS, SHEVA, TSERE } from './letters.ts';
import { fitsHomograph } from './pointing.ts';
import { unpoint } from './points.ts';

/** The commonest patterns (binyanim and mishqalim), in plene spelling. The digits stand for the root's letters. */
const TEMPLATES = `
  1ָ2ַ3 1ָ2ְ3ָה 1ָ2ְ3וּ 1ָ2ַ3ְתִּי 1ָ2ַ3ְתָּ 1ָ2ַ3ְנוּ 1וֹ2ֵ3 1וֹ2ֶ3ֶת 1וֹ2ְ3ִים 1וֹ2ְ3וֹת 1וֹ2ְ3ֵי 1ָ2וּ3
  1ִי2ֵּ3 1ִי2ְּ3ָה 1ִי2ְּ3וּ 1וּ2ַּ3 1וּ2ְּ3ָה מְ1ַ2ֵּ3 מְ1ַ2ְּ3ִים לְ1ַ2ֵּ3 נִ1ְ2ַ3 נִ1ְ2ָ3 הִ1ְ2ִי3 מַ1ְ2ִי3
  1ֶ2ֶ3 1ָ2ָ3 1ְ2ַ3 1ַ2ָּ3 1ִי2ּוּ3 1ְ2ָ3ִים 1ְ2ָ3וֹת 1ִ2ְ3ֵי 1ִ2ְ3ַת 1ִ2ְ3וֹ מִ1ְ2ָ3 מִ1ְ2ַ3`
  .trim()
  .split(/\s+/);

/** The names of the Latin letters, as Hebrew text spells them out: פאן אם, סי אן אן. */
const LATIN_LETTER_NAMES =
  "אֵי בִּי סִי דִי אִי אֶף גִ'י אַיי גֵ'יי קֵיי אֶל אֶם אֶן אוֹ פִּי קְיוּ אַר אֶס טִי יוּ וִי אֶקְס וַואי זִי זֶד".split(' ');

const HATAF_PATAH = '\u05B2';
const SHIN_DOT = '\u05C1';

export function findLatinLetterName(word: string): string | undefined {
  return LATIN_LETTER_NAMES.find((name) => unpoint(name) === word)?.normalize();
}

/** Gutturals take no dagesh and no vocal sheva. בגדכפת take dagesh lene first, or after a closed prefix. */
function applyPhonology(form: string, shinDot: string): string {
  return form
    .replace(new RegExp(`([אהחער]\\p{M}*?)${DAGESH}`, 'gu'), '$1')
    .replace(new RegExp(`([אהחע])${SHEVA}`, 'gu'), `$1${HATAF_PATAH}`)
    .replace(new RegExp(`(?<=^|^[נהמ][\u05B4\u05B7].${SHEVA})[בגדכפת]`, 'gu'), `$&${DAGESH}`)
    .replace(/ך$/, `ך${SHEVA}`)
    .replaceAll('ש', `ש${shinDot}`);
}

function fillTemplate(template: string, word: string, shinDot: string): string[] {
  const root = new RegExp(`^${unpoint(template).replace(/\d/g, '([א-ת])')}$`).exec(word);
  // A weak root inflects otherwise.
  if (!root || /[וי]/.test(root[2] ?? '') || /[הוי]/.test(root[3] ?? '')) return [];
  // Pointed spelling drops the vowel letter before a doubled consonant.
  const defective = template.replace(/י(?=2\p{M}*\u05BC)/u, '').replace(/וּ(?=2\p{M}*\u05BC)/u, '\u05BB');
  const form = defective.replace(/\d/g, (digit) => root[Number(digit)] ?? '');
  return [applyPhonology(form, shinDot)];
}

/** Swaps endings that are spelled alike: the feminine and the possessive "her", the construct plural and "my". */
function swapEndings(form: string): string[] {
  const ending = (vowel: string, letter: string): RegExp => new RegExp(`${vowel}(\\p{M}*${letter})$`, 'u');
  return [
    form.replace(ending(QAMATS, 'ה'), `$&${DAGESH}`),
    form.replace(ending(HIRIQ, 'י'), `${TSERE}$1`),
    form.replace(ending(TSERE, 'י'), `${HIRIQ}$1`),
  ].filter((swapped) => swapped !== form);
}

/** Regular forms with the word's letters, and the `known` pointings of it with other endings. In NFC. */
export function generatePointings(word: string, known: readonly string[]): string[] {
  const shinDot = /[\u05C1\u05C2]/.exec(known.join())?.[0] ?? SHIN_DOT;
  const forms = [
    ...known.flatMap(swapEndings),
    ...TEMPLATES.flatMap((template) => fillTemplate(template, word, shinDot)),
  ];
  return [...new Set(forms.map((form) => form.normalize()))].filter((form) => fitsHomograph(form, word));
}
