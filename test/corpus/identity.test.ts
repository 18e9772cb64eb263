import { expect, it } from 'vitest';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';

const idOf = (text, homograph = 'אוכל') => identifyOccurrence(homograph, parseMarked(text)).id;
const BARE = 'בבית יש ‡אוכל‡ טוב, ועוד אוכל';

it('never changes, since copies of a corpus must agree on it', () => {
  expect(idOf(BARE)).toBe('1828595f5cabf8b9');
});

it.each([
  ['a pointed target without its plene letter', 'בבית יש ‡אֹכֶל‡ טוב, ועוד אוכל'],
  ['pointed neighbours', 'בַּבית יֵשׁ ‡אוכל‡ טוב, ועוד אוכל'],
  ['a presentation form', '\uFB31בית יש ‡אוכל‡ טוב, ועוד אוכל'],
  ['stray spaces and direction marks', '\u200F בבית\u00A0 יש ‡אוכל‡ טוב, ועוד אוכל\u200E '],
])('is the same with %s', (_, text) => {
  expect(idOf(text)).toBe(idOf(BARE));
});

it('differs for another instance of the word in the same sentence', () => {
  expect(idOf('בבית יש אוכל טוב, ועוד ‡אוכל‡')).not.toBe(idOf(BARE));
});

it.each([
  ['a hyphen for a space', 'בבית-יש ‡אוכל‡ טוב, ועוד אוכל'],
  ['a bar between two words', 'חדשות|‡אוכל‡ טוב', 'חדשות‡אוכל‡ טוב'],
  ['a geresh for gershayim', "ד'ר ‡אוכל‡", 'ד"ר ‡אוכל‡'],
])('differs with %s', (_, text, other = BARE) => {
  expect(idOf(text)).not.toBe(idOf(other));
});

it('leaves a model the quotation marks, and nothing that a diacritizer wrote', () => {
  const { context } = identifyOccurrence('אוכל', parseMarked('צה״ל וְ|הַ|‡אֹכֶל‡ “טוב” كَتَـبَ'));
  expect(context).toEqual({ before: 'צה״ל וה', target: 'אוכל', after: ' “טוב” كتب' });
});
