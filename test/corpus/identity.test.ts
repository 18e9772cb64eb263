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
