import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { POINTED_TEXT } from '../../../src-main/formats/pointed-text/format.ts';
import { toPointingKey } from '../../../src-main/hebrew/pointing-key.ts';

const read = (text) => POINTED_TEXT.read('text.txt', text);
const listSpellings = (text) => read(text).flatMap(({ words }) => words.map(({ homograph }) => homograph));

/** Gives the text's first word another analysis, and returns it as it is written. */
function rewrite(text, analysis) {
  const passages = read(text);
  return POINTED_TEXT.learnConventions(passages)(passages[0], 0, analysis.normalize());
}

describe('reading', () => {
  it.each([
    ['בֵּית־סֵפֶר, עַל-יַד 12 Latin', 'בית ספר על יד'],
    ['צַהַ״ל וְדוּ"חוֹת', 'צה"ל ודו"חות'],
    ['בְּ"הָאָרֶץ" וּבְ\'דָּבָר\' וְ"צִ\'יפְּס"', "ב הארץ וב דבר ו צ'יפס"],
    ["ג'וֹרְג' אָמַר 'בֹּקֶר טוֹב' וְכוּ׳.", "ג'ורג' אמר בקר טוב וכו'"],
    ['הַ|יֶּלֶד שָׁ\u00ADמַר \u05B0\u200Fאֶת\u200F \uFB2Aְמ\uFB4B', 'הילד שמר את שמו'],
    ['וַיֹּ֥אמֶר ׀ הַמֶּ֖לֶךְ׃', 'ויאמר המלך'],
  ])('finds the words of %s', (text, spellings) => {
    expect(listSpellings(text).join(' ')).toBe(spellings);
  });

  it.each(['\n', '\r\n', '\r'])('counts lines that end in %j', (end) => {
    const passages = read(['', 'יֶלֶד בָּא. יֶלֶד קָם.', '', '***', 'סוֹף'].join(end));
    expect(passages.map((passage) => POINTED_TEXT.locateWord(passage, 0).line)).toEqual([2, 2, 5]);
    expect(passages[0].words[0]).toBe(passages[1].words[0]);
  });

  it('cuts a text without stops at its pauses', () => {
    const clause = Array(25).fill('מִלָּה').join(' ');
    const passages = read(`${clause}; ${clause}, ${clause}, (${clause})`);
    expect(passages.map(({ text }) => text)).toEqual([`${clause};`, `${clause}, ${clause},`, `(${clause})`]);
  });

  it('has no passages in an empty file', () => {
    expect([read(''), read(' \n***\n')]).toEqual([[], []]);
  });

  it.each([
    ['שָׁלוֹם לָכֶם.\nכאן אין ניקוד כמעט בִּכלל.', /line 2: the text is mostly unpointed \(71%/],
    ['משפט,תיוג\nזֶה סֵפֶר טוֹב,סֵפֶר', /line 1: this is a sheet/],
    ['\nזֶה ‡סֵפֶר‡ טוֹב.\nבָּא ‡סַפָּר‡.', /line 2: these sentences have a target/],
    ['# text = בָּא\n1\tבָּא\t_\t_\t_\t_\t0\troot\t_\t_\n', /line 2: this is a treebank/],
    ['Only English.', /no Hebrew words/],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('a typed pointing', () => {
  it.each([
    [' סִפֵּר ', 'סיפר', 'סִיפֵּר'],
    ['סיפר', 'סיפר', 'סיפר'],
    ['צַהַ״ל', 'צה"ל', 'צַהַ"ל'],
  ])('%s fits %s', (typed, homograph, name) => {
    expect(POINTED_TEXT.parseAnalysis(typed, homograph)).toBe(name.normalize());
  });

  it.each(['', 'סִפֵּר!', 'סִפֵּר לִי', 'שִׁפֵּר', 'סׁיפֵּר', 'book'])('%j does not fit סיפר', (typed) => {
    expect(() => POINTED_TEXT.parseAnalysis(typed, 'סיפר')).toThrow('is not a pointing of סיפר');
  });
});

describe('a correction follows', () => {
  it.each([
    ['the order of marks', 'סֵפֶר ב\u05BC\u05B8א', 'סִפֵּר', 'סִפ\u05BC\u05B5ר'],
    ['the normal order of marks', 'סֵפֶר ב\u05B8\u05BCא', 'סִפֵּר', 'סִפ\u05B5\u05BCר'],
    ['presentation forms', 'סֵפֶר \uFB31ָא', 'סִפֵּר', 'סִ\uFB44ֵר'],
    ['a file without qamats qatan', 'כַּל יוֹם', 'כׇּל'.normalize(), 'כָּל'],
    ["the file's own spelling", 'כַּל יוֹם כׇּל', 'כָּל', 'כׇּל'],
    ['the qamats qatan of a letter that stays', 'בְּכׇל יוֹם', 'בַּכָל', 'בַּכׇל'],
    ['the qamats qatan of the same word after another prefix', 'וְחֲכָמָה בְּחׇכְמָה', 'וְחָכְמָה', 'וְחׇכְמָה'],
    ['a qamats that is certainly qatan', 'וְכֹל חׇכְמָה', 'וְכָל', 'וְכׇל'],
    ['a closed syllable', 'קֻרְבָּן כׇּל', 'קָרְבָּן', 'קׇרְבָּן'],
    ['no qamats qatan in the article', 'הַאֳנִיָּה כׇּל', 'הָאֳנִיָּה', 'הָאֳנִיָּה'],
    ['a typed qamats qatan, on a letter that had a qamats', 'אָזְנֵי כׇּל', 'אׇזְנַי', 'אׇזְנַי'],
    ["a typed qamats qatan, which the file's own spelling lacks", 'אָזְנֵי אָזְנַי כׇּל', 'אׇזְנַי', 'אׇזְנַי'],
    ['no qamats qatan in a syllable that has opened', 'חׇכְמַת כׇּל', 'חָכַמְתְּ', 'חָכַמְתְּ'],
    ['a file with a stray qamats qatan', 'צֹהֳרַיִם חׇכְמָה כָּל וְכָל', 'צׇהֳרַיִם', 'צָהֳרַיִם'],
    ['holam haser', 'מִצְוַת עָוֺן', 'מִצְוֹת', 'מִצְוֺת'],
    ['a file without holam haser', 'מִצְוַת יוֹם', 'מִצְוֺת', 'מִצְוֹת'],
    ['the place of the points on a doubled yod', 'חִייֵל בִּנְייָן', 'חַיָיל', 'חַייָל'],
    ['a final kaf without sheva', 'לְךָ מֶלֶך', 'לָךְ', 'לָך'],
    ['the accent and a meteg that fits', 'שָֽמְרָ֖ה', 'שָמְרֶה', 'שָֽמְרֶ֖ה'],
    ['no meteg beside a new sheva', 'שָֽמַר', 'שְמֹר', 'שְמֹר'],
    ['the quotation marks and invisible marks', 'גֶ׳י\u200Fף', "גִ'יף", 'גִ׳י\u200Fף'],
    ['the prefix bar', 'לְ|עִיר', 'לָעִיר', 'לָ|עִיר'],
  ])('%s', (name, text, analysis, written) => {
    const normalize = (one) => (/order|forms/.test(name) ? one : one.normalize());
    expect(rewrite(normalize(text), analysis)).toBe(normalize(written));
  });
});

it('changes one word and nothing else, whatever the text', async () => {
  const marks = fc.tuple(
    fc.constantFrom('', '\u05BC'),
    fc.constantFrom(...'\u05B0\u05B3\u05B4\u05B7\u05B8\u05B9\u05BB\u05C7'),
    fc.constantFrom('', '', '\u05BD', '\u0596'),
  );
  const letter = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...'אבגויךמש'), marks, marks) },
    fc.tuple(fc.constantFrom(...'וי'), fc.constantFrom([], ['\u05BC']), fc.constantFrom([], ['\u05B9'])),
  );
  const word = fc.array(letter, { maxLength: 5 }).map((letters) => [['בַּ', [], []], ...letters]);
  const gap = fc.constantFrom(' ', ' ', '־', ', ', '. ', '\r\n', ' "', ' (3) ');
  const point = (letters, side) => letters.map((one) => one[0] + one[side].join('')).join('');
  await fc.assert(
    fc.property(fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 90, size: 'max' }), (parts) => {
      const text = parts.map(([letters, after]) => point(letters, 1) + after).join('');
      const passages = read(text);
      for (const { start, text: own } of passages) expect(text.startsWith(own, start)).toBe(true);
      const [first] = passages;
      const analysis = POINTED_TEXT.parseAnalysis(point(parts[0][0], 2), first.words[0].homograph);
      const source = POINTED_TEXT.learnConventions(passages)(first, 0, analysis);
      const edited =
        POINTED_TEXT.replaceSources(first, new Map([[0, source]])) + text.slice(first.text.length);
      expect(edited).toBe(source + text.slice(point(parts[0][0], 1).length));

      const again = read(edited);
      const describe = (some) =>
        some.map(({ line, words }) => [line, words.map(({ homograph }) => homograph)]);
      expect(describe(again)).toEqual(describe(passages));
      expect(passages.flatMap(({ words }) => words)).toHaveLength(parts.length);
      expect(toPointingKey(again[0].words[0].analysis)).toBe(toPointingKey(analysis));
    }),
    { numRuns: 150 },
  );
});
