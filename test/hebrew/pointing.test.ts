import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitsHomograph, matchAnalysis } from '../../src-main/hebrew/pointing.ts';
import { hasRealData, realData } from '../support/files.ts';
import { analysesOf, inventoryOfFolders } from '../support/inventory.ts';

describe('fitsHomograph', () => {
  it.each([
    ['אֹכֶל', 'אוכל'],
    ['אוֹכֵל', 'אכל'],
    ['גִּלּוּ', 'גילו'],
    ['כִּוֵּן', 'כיוון'],
    ['כִּיווּן', 'כוון'],
    ['תָּכְנִית', 'תוכנית'],
    ['שָׁרָשִׁים', 'שורשים'],
    ['חַיָּל', 'חייל'],
    ['פָּנַי', 'פניי'],
    ['סְתָו', 'סתיו'],
    ['\uFB31ַיִת', 'בית'],
    ['צַהַ״ל', 'צה"ל'],
    ['Bass', 'bass'],
    ['замок', 'замок'],
  ])('%s spells %s', (word, homograph) => expect(fitsHomograph(word, homograph)).toBe(true));

  it.each([
    ['אָכַל', 'אוכל'],
    ['עַם', 'עים'],
    ['עַם', 'עמו'],
    ['עִמּוֹ', 'עמ'],
    ['בַּיִת', 'בת'],
    ['וְעַם', 'עם'],
    ['אִם', 'עם'],
    ['', 'עם'],
  ])('%s does not spell %s', (word, homograph) => expect(fitsHomograph(word, homograph)).toBe(false));

  it('holds for any text and itself', async () => {
    await fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => fitsHomograph(text, text)));
  });
});

describe('matchAnalysis', () => {
  it.each([
    ['plene holam', 'אוֹכֶל', ['אֹכֶל', 'אוֹכֵל']],
    ['defective holam', 'אֹכֵל', ['אוֹכֵל', 'אֹכֶל']],
    ['holam before a bare vav', 'אֹוכֶל', ['אֹכֶל', 'אוֹכֵל']],
    ['holam haser for vav', 'מִצְו\u05BAת', ['מִצְוֹת', 'מִצְוַת']],
    ['shuruq for qubuts', 'סוּלָּם', ['סֻלָּם', 'סַלָּם']],
    ['qubuts before a bare vav', 'סֻולָּם', ['סֻלָּם', 'סַלָּם']],
    ['a plene yod', 'סִיפֵּר', ['סִפֵּר', 'סֵפֶר']],
    ['a doubled yod, first pointed', 'חַיָּיל', ['חַיָּל', 'חַיִל']],
    ['a doubled yod, second pointed', 'חַייָּל', ['חַיָּל', 'חַיִל']],
    ['a doubled vav', 'כִּיוֵּון', ['כִּוֵּן', 'כִּוּוּן', 'כֵּיוָן']],
    ['two dotted vavs', 'כִּיוּוּן', ['כִּוּוּן', 'כִּוֵּן', 'כֵּיוָן']],
    ['shuruq on the second vav', 'כִּיווּן', ['כִּוּוּן', 'כִּוֵּן', 'כֵּיוָן']],
    ['shuruq on the first vav', 'כִּיוּון', ['כִּוּוּן', 'כִּוֵּן', 'כֵּיוָן']],
    ['holam for qamats qatan', 'תּוֹכְנִית', ['תָּכְנִית', 'תַּכְנִית']],
    ['the qamats qatan sign', 'ח\u05C7כְמָה', ['חָכְמָה', 'חֲכָמָה']],
    ['dagesh before the vowel', 'ב\u05BC\u05B7יִת', ['בַּיִת', 'בֵּית']],
    ['a presentation form', '\uFB31ַיִת', ['בַּיִת', 'בֵּית']],
    ['meteg and an accent', 'שָׁ\u05BDמְרָ\u0591ה', ['שָׁמְרָה', 'שִׁמְרָה']],
    ['a direction mark', '\u200Fעִם', ['עִם', 'עַם']],
    ['no first dagesh', 'בַיִת', ['בַּיִת', 'בֵּית']],
    ['an added first dagesh', 'סֵּפֶר', ['סֵפֶר', 'סָפַר']],
    ['no inner dagesh', 'עַמֵנוּ', ['עַמֵּנוּ', 'עִמָּנוּ']],
    ['no shin dot', 'אֶפְשָר', ['אֶפְשָׁר', 'אִפְשֵׁר']],
    ['no final sheva', 'מֶלֶך', ['מֶלֶךְ', 'מָלַךְ']],
    ['no furtive patah', 'מַפְתֵּח', ['מַפְתֵּחַ', 'מְפַתֵּחַ']],
    ['one telling vowel', 'אִפשר', ['אִפְשֵׁר', 'אֶפְשָׁר']],
    ['a bare consonant yod', 'בְּנִיה', ['בְּנִיָּה', 'בָּנֶיהָ']],
  ])('sees through %s', (_, word, forms) => {
    expect(matchAnalysis(word, analysesOf(...forms))).toBe(1);
    expect(matchAnalysis(word, analysesOf(...forms.toReversed()))).toBe(forms.length);
  });

  it.each([
    ['נָתַן', 'נָתָן'],
    ['בְּהֶמְשֵׁךְ', 'בַּהֶמְשֵׁךְ'],
    ['שָׁם', 'שָׂם'],
    ['דּוֹד', 'דּוּד'],
    ['הֲרֵי', 'הָרֵי'],
    ['רֹאשִׁי', 'רָאשִׁי'],
    ['רָאִית', 'רָאִיתָ'],
    ['סוּסָה', 'סוּסָהּ'],
    ['שְׁלִישִׁית', 'שְׁלִישִׁיַּת'],
    ['כֵּיוָן', 'כֵּיווֹן'],
  ])('never takes %s for %s, even where only one is listed', (a, b) => {
    expect([a, b].map((word) => matchAnalysis(word, analysesOf(a, b), { prefixed: true }))).toEqual([1, 2]);
    expect([matchAnalysis(a, analysesOf(b)), matchAnalysis(b, analysesOf(a))]).toEqual(['other', 'other']);
  });

  it('tells apart listed siblings that differ in a dagesh', () => {
    expect(matchAnalysis('סִיפְּרָה', analysesOf('סִפְרָה', 'סִפְּרָה'))).toBe(2);
    expect(matchAnalysis('סִיפְרָה', analysesOf('סִפְרָה', 'סִפְּרָה'))).toBe(1);
  });

  it('learns nothing from a first dagesh after a prefix', () => {
    const analyses = analysesOf('פּוֹל', 'פוֹל');
    expect(matchAnalysis('פוֹל', analyses)).toBe(2);
    expect(matchAnalysis('פוֹל', analyses, { prefixed: true })).toBeNull();
  });

  it.each(['נתן', 'נת\u05BDן', 'נָתן'])('has no answer for %s', (word) => {
    expect(matchAnalysis(word, analysesOf('נָתַן', 'נָתָן'))).toBeNull();
  });
});

it.skipIf(!hasRealData)('fits and tells apart every analysis of the challenge sets', () => {
  const inventory = inventoryOfFolders(join(realData, 'challenge-*'));
  expect(inventory.size).toBe(79);
  for (const [homograph, analyses] of inventory) {
    for (const { digit, pointed } of analyses) {
      const siblings = analyses.filter((analysis) => analysis.digit !== digit);
      expect(fitsHomograph(pointed, homograph), pointed).toBe(true);
      expect(matchAnalysis(pointed, analyses, { prefixed: true }), pointed).toBe(digit);
      expect(matchAnalysis(pointed, siblings), pointed).toBe('other');
    }
  }
});
