import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alignPointedTexts } from '../../../src-main/formats/pointed-text/read.ts';
import { matchAnalysis } from '../../../src-main/hebrew/pointing.ts';
import { unpoint } from '../../../src-main/hebrew/points.ts';
import { parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { matchWords } from '../../../src-main/hebrew/words.ts';
import { hasRealData, realData } from '../../support/files.ts';
import { inventoryOf, inventoryOfFolders } from '../../support/inventory.ts';

const inventory = inventoryOf({ עם: ['עִם', 'עַם'], בוקר: ['בֹּקֶר', 'בּוֹקֵר'] });

function align(texts, ...lines) {
  const files = [texts].flat().map((text) => ({ path: 'pointed.txt', readText: () => text }));
  const targets = lines
    .map(parseMarked)
    .map((sentence, key) => ({ key, homograph: sentence.target, sentence }));
  const { answers, ...counts } = alignPointedTexts(files, targets, inventory);
  return { readings: lines.map((_, key) => answers.get(key)), ...counts };
}

describe('finds a sentence', () => {
  it.each([
    ['on its own line', 'שלום\nהַחַיָּיל דִּיבֵּר עִם מְפַקֵּד צַהַ"ל בְּ-2020\nתודה'],
    ['in running text', 'היה חם. החייל דיבר עִם מפקד צה"ל ב-2020. אחר כך נח.'],
    ['that runs on', 'היה חם החייל דיבר עִם מפקד צה"ל ב-2020 אחר כך נח'],
    ['with marks', 'החייל דיבר ‡עִם‡ מפקד צה"ל ב-2020.'],
    ['spelled defectively', 'הַחַיָּל דִּבֵּר עִם מְפַקֵּד צַהַ"ל בְּ-2020.'],
    ['punctuated otherwise', '„החייל  דיבר , עִם־מפקד צה״ל ב 2020 ” !'],
    ['with a word split', 'החייל דיבר עִם מפקד צה " ל ב2020'],
    ['with words joined', 'החיילדיבר עִם מפקד צהל ב-2020'],
    ['without its first word', 'היה חם. דיבר עִם מפקד צה"ל ב-2020.'],
    ["without the target's neighbour", 'החייל דיבר עִם צה"ל ב-2020.'],
    ['without its number', 'החייל דיבר עִם מפקד צה"ל ב-.'],
    ['in a second file', ['אין כאן כלום', 'החייל דיבר עִם מפקד צה"ל ב-2020.']],
  ])('%s', (_, text) => {
    expect(align(text, 'החייל דיבר ‡עם‡ מפקד צה"ל ב-2020.')).toEqual({
      readings: [1],
      bare: 0,
      unaligned: 0,
    });
  });
});

it('takes the right instance of a word that stands twice', () => {
  const lines = ['כל ‡עם‡ עם שפתו', 'כל עם ‡עם‡ שפתו'];
  expect(align('כָּל עַם עִם שְׂפָתוֹ', ...lines).readings).toEqual([2, 1]);
  expect(align('כל עם ‡עִם‡ שפתו\nכל ‡עַם‡ עם שפתו', ...lines).readings).toEqual([2, 1]);
  expect(align('כל עַם ‡עַם‡ שפתו\nכל ‡עִם‡ עִם שפתו', ...lines).readings).toEqual([1, 2]);
});

it.each(['קמנו וּבַבֹּקֶר יצאנו', 'קמנו וּבַ‡בּוֹקֶר‡ יצאנו', 'קמנו וּבַ|בֹקֶר יצאנו'])(
  'cuts off the prefix in %s',
  (text) => {
    expect(align(text, 'קמנו וב‡בוקר‡ יצאנו').readings).toEqual([1]);
  },
);

it('counts a bare target, and reads an unlisted one as "other"', () => {
  expect(align('תֵּה עם חָלָב\nיוֹם בּוּקַר\nבוֹקר טוב', 'תה ‡עם‡ חלב', 'יום ‡בוקר‡', '‡בוקר‡ טוב')).toEqual({
    readings: [undefined, 'other', undefined],
    bare: 2,
    unaligned: 0,
  });
});

it('refuses an empty file', () => {
  expect(() => align('', 'תה ‡עם‡ חלב')).toThrow(/pointed\.txt: the file is empty/);
});

describe('does not guess', () => {
  it.each([
    ['from a text with no words', '...', 'תה ‡עם‡ חלב'],
    ['from a phrase of a longer sentence', 'שתיתי תה עִם חלב חם.', 'תה ‡עם‡ חלב'],
    [
      'from a sentence with another word',
      'אתמול בערב היא שתתה קפה עִם חלב חם מאוד.',
      'אתמול בערב היא שתתה תה ‡עם‡ חלב חם מאוד.',
    ],
    [
      'from a sentence with another end',
      'אתמול בערב היא שתתה תה עִם חלב קר.',
      'אתמול בערב היא שתתה תה ‡עם‡ חלב חם.',
    ],
    [
      'when the target was dropped',
      'כל אדם חי עִם משפחתו בתוך אחד גדול.',
      'כל אדם חי עם משפחתו בתוך ‡עם‡ אחד גדול.',
    ],
    [
      'when one of two in a row was dropped',
      'בעולם הזה חי כל עַם שפתו ותרבותו.',
      'בעולם הזה חי כל עם ‡עם‡ שפתו ותרבותו.',
    ],
    ['between two answers', 'תה עִם חלב\nתה עַם חלב', 'תה ‡עם‡ חלב'],
  ])('%s', (_, text, line) => {
    expect(align(text, line)).toEqual({ readings: [undefined], bare: 0, unaligned: 1 });
  });

  it("from another occurrence's sentence", () => {
    expect(align('הוא בא עִם אחיו.', 'הוא בא ‡עם‡ אחיו.', 'הוא לא בא ‡עם‡ אחיו.').readings).toEqual([
      1,
      undefined,
    ]);
  });
});

it('answers for exactly the sentences that the text has, in any order and layout', async () => {
  const words = fc.array(fc.constantFrom('ספר', 'גדול', 'ילדה', 'הלך', 'מים', 'שם', 'עם'), { maxLength: 9 });
  const item = fc.record({ before: words, after: words, digit: fc.constantFrom(1, 2), order: fc.nat() });
  const corpus = fc.uniqueArray(item, {
    minLength: 1,
    selector: ({ before, after }) => [...before, 'עם', ...after].join(),
  });
  await fc.assert(
    fc.property(corpus, fc.constantFrom('\n', '\r\n', '. '), (items, separator) => {
      const line = ({ before, after }, target) => ['פתיחה', ...before, target, ...after, 'סוף'].join(' ');
      const text = items
        .toSorted((a, b) => a.order - b.order)
        .map((item) => line(item, inventory.get('עם')[item.digit - 1].pointed))
        .join(separator);
      const { readings } = align(text, ...items.map((item) => line(item, '‡עם‡')), 'משפט ‡עם‡ מילים אחרות');
      expect(readings).toEqual([...items.map(({ digit }) => digit), undefined]);
    }),
  );
});

describe.skipIf(!hasRealData)('real diacritizers', () => {
  const filesOf = (name) => globSync(join(realData, 'diacritizer-outputs', name, '*/*.txt')).sort();
  const textOf = (name) =>
    filesOf(name)
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');

  // These four keep every word, so counting words gives the true answers without any aligning.
  it.each(['nakdan', 'morfix', 'nakdimon', 'snopi'])("reads %s's answer for every homograph", (name) => {
    const inventory = inventoryOfFolders(join(realData, 'challenge-*'));
    const homographsIn = (text) => [...matchWords(text)].filter(([word]) => inventory.has(unpoint(word)));
    const targets = unpoint(textOf('expected'))
      .split(/\n|(?<=[.!?]) /)
      .flatMap((text) =>
        homographsIn(text).map(({ 0: target, index }) => ({
          before: text.slice(0, index),
          target,
          after: text.slice(index + target.length),
        })),
      )
      .map((sentence, key) => ({ key, homograph: sentence.target, sentence }));

    const files = filesOf(name).map((path) => ({ path, readText: () => readFileSync(path, 'utf8') }));
    const { answers, bare, unaligned } = alignPointedTexts(files.reverse(), targets, inventory);

    const truth = homographsIn(textOf(name)).map(([word]) =>
      matchAnalysis(word, inventory.get(unpoint(word))),
    );
    const other = truth.filter((reading) => reading === 'other').length;
    console.info(name, { targets: targets.length, unaligned, bare, other });
    expect(unaligned).toBe(0);
    expect(targets.map(({ key }) => answers.get(key) ?? null)).toEqual(truth);
  });
});
