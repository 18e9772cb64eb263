import { expect, it } from 'vitest';
import { carryPointing, measurePointing } from '../../src-main/hebrew/plene-pointing.ts';
import { toPointingKey, toPointingName } from '../../src-main/hebrew/pointing-key.ts';

it.each([
  ['mark order', 'ש\u05C1\u05BC\u05B8ם', 'ש\u05B8\u05BC\u05C1ם'],
  ['presentation forms', '\uFB31ָא', 'בָּא'],
  ['a wide letter', 'בָּ\uFB21', 'בָּא'],
  ['meteg and cantillation', 'שָֽׁמְרָ֖ה', 'שָׁמְרָה'],
  ['qamats qatan', 'כׇּל', 'כָּל'],
  ['holam haser', 'מִצְוֺת', 'מִצְוֹת'],
  ['invisible marks and a prefix bar', 'הַ|סֵּ\u200Fפֶר', 'הַסֵּפֶר'],
  ['the geresh, and a vowel after it', 'ג׳ִיפּ', "גִ'יפּ"],
  ['a last sheva', 'מֶלֶך', 'מֶלֶךְ'],
  ['holam before its vav', 'אֹוכֶל', 'אוֹכֶל'],
  ['holam on both', 'אֹוֹכֶל', 'אוֹכֶל'],
  ['qubuts before a vav', 'כֻּולָּם', 'כּוּלָּם'],
  ['qamats before a plene vav', 'תָּוכְנִית', 'תּוֹכְנִית'],
  ['hataf qamats before a plene vav', 'אֳונִיָּה', 'אוֹנִיָּה'],
  ['a doubled yod', 'חַייָּל', 'חַיָּיל'],
  ['a doubled vav', 'תִּקְווָה', 'תִּקְוָוה'],
  ['a doubled vav with its points apart', 'כַּוּוָנָה', 'כַּוָּונָה'],
  ['a doubled vav with shuruq', 'כִּיוּוּן', 'כִּיווּן'],
  ['a doubled vav after holam', 'הֹוֶוה', 'הוֹוֶה'],
  ['holam in the dot of a shin', 'משֶׁה', 'מֹשֶׁה'],
  ['holam in the dot of a sin', 'שׂנֵא', 'שֹׂנֵא'],
  ['holam on an alef', 'ראֹשׁ', 'רֹאשׁ'],
])('takes %s for a convention', (_, a, b) => {
  expect(toPointingKey(a)).toBe(toPointingKey(b));
});

it.each([
  ['נָתַן', 'נָתָן'],
  ['בַּיִת', 'בַיִת'],
  ['שָׁם', 'שָׂם'],
  ['שָׁם', 'שָם'],
  ['סוּסָהּ', 'סוּסָה'],
  ['אַתְּ', 'אַתָּ'],
  ['אוֹר', 'אוּר'],
  ['עָוֹן', 'עוֹן'],
  ['תָּו', 'תּוֹ'],
  ['מִצְוָות', 'מִצְווֹת'],
  ['חָכְמָה', 'חֹכְמָה'],
  ['עֲנִי', 'עַנִי'],
  ['זְכוּיוֹת', 'זְכוּיּוֹת'],
  ['בְּ', 'בּ'],
  ['כך', 'כָּךְ'],
])('tells %s from %s', (a, b) => {
  expect(toPointingKey(a)).not.toBe(toPointingKey(b));
});

it.each([
  ['דִּבֵּר', 'דיבר', 'דִּיבֵּר'],
  ['אֹכֶל', 'אוכל', 'אוֹכֶל'],
  ['שֻׁלְחָן', 'שולחן', 'שׁוּלְחָן'],
  ['תָּכְנִית', 'תוכנית', 'תּוֹכְנִית'],
  ['צִוָּה', 'ציווה', 'צִיוָּוה'],
  ['שׁוֹמֵר', 'שמר', 'שֹׁמֵר'],
  ['חַייָּל', 'חיל', 'חַיָּל'],
  ['גִיפּ', "ג'יפ", "גִ'יפּ"],
  ['סֵפֶר', 'סופר', null],
  ['עָוֹן', 'ען', null],
  ['סֵפֶר', 'ספרה', null],
])('carries %s onto %s', (pointed, spelling, expected) => {
  expect(carryPointing(toPointingName(pointed), spelling)).toBe(expected?.normalize() ?? null);
});

it('measures how much of its pointing a word has', () => {
  const measure = (word) => measurePointing(toPointingName(word));
  const full = ['וּבְרֹאשׁוֹ', 'מִצְווֹת', 'משֶׁה', 'יְפֵהפֶה', "צִ'יפְּס", 'כִּיווּן', 'ייִכָּנֵס'];
  expect(full.map(measure)).toEqual(full.map(() => 1));
  expect(['ספר', 'שׁלם', 'סֵפר', 'והַסֵּפֶר'].map(measure)).toEqual([0, 0, 0.5, 0.75]);
});
