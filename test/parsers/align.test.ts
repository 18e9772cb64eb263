import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { Aligner } from '../../src-main/parsers/align.ts';
import { formatParse } from '../../src-main/parsers/parse.ts';
import { morphemes } from './support.ts';

/** The output's tokens are between spaces. YAP's have no spelling of their own. */
function align(lines, output, { isYap = false } = {}) {
  const aligner = new Aligner(lines.map((line, key) => ({ key, context: parseMarked(line) })));
  const tokenOf = (text) => {
    const parts = morphemes(text);
    return { form: isYap ? null : parts.map(({ form }) => form).join(''), morphemes: parts };
  };
  aligner.read(
    'out',
    output.map((sentence, index) => ({ line: index + 1, tokens: sentence.split(' ').map(tokenOf) })),
  );
  const found = lines
    .map((_, key) => aligner.results.get(key))
    .map((each) => (typeof each === 'object' ? formatParse(each) : each));
  return { found, strays: aligner.strays.map(({ line }) => line) };
}

it('finds the marked one of repeated words, through other quotes and tokens', () => {
  const lines = ['עם צה״ל, ”‡עם‡“ אחד (Tel-Aviv) עם.', '‡עם‡ צה״ל, ”עם“ אחד (Tel-Aviv) עם.'];
  expect(align(lines, ['עם/a/ADP צה " ל , " עם/b/NOUN " אחד ( tel - aviv ) עם/c/X'])).toEqual({
    found: ['עם b NOUN _', 'עם a ADP _'],
    strays: [],
  });
});

it('follows YAP through the morphemes that it adds and respells', () => {
  const output =
    'עם/עם/IN+הוא/הוא/S_PRN ב+ה/ה/DEF+בית ל+ה/ה/DEF+יום מן/מן/IN+היא/הוא/S_PRN ו+עם/עם/IN+אנחנו/הוא/S_PRN/per=1 הלך';
  expect(align(['איתו בבית להיום ממנה ו‡עמנו‡ הלך'], [output], { isYap: true }).found).toEqual([
    'עמנו+PRON עם ADP Person[psor]=1',
  ]);
});

it('takes a prefix that is a token of its own, or is set off by a quotation mark', () => {
  expect(
    align(
      ['זה ‡הקשר‡ שלי', 'ראיתי ב"‡עם‡" אחד'],
      ['זה ה/ה/DET קשר/קשר/NOUN שלי', 'ראיתי ב/ב/ADP+"+עם/עם/NOUN " אחד'],
    ).found,
  ).toEqual(['ה+קשר קשר NOUN _', 'עם עם NOUN _']);
});

it('guesses at nothing', () => {
  const lines = ['אי-‡אפשר‡ ככה', 'לא ‡אפשר‡ לי', 'הוא ‡אפשר‡ הכול', 'אולי ‡אפשר‡ מחר', 'כן ‡אפשר‡'];
  const output = [
    'אי-אפשר ככה',
    'הוא לא אפשר לי לבוא',
    'הוא אפשר הכל',
    'אולי אפשר/a מחר',
    'אולי אפשר/b מחר',
    'כן אפשר',
  ];
  expect(align(lines, output)).toEqual({
    found: ['uncut', undefined, undefined, 'torn', 'אפשר אפשר X _'],
    strays: [2, 3],
  });
});

it('gives a sentence its own parse, and not that of a longer one that starts like it', () => {
  expect(
    align(['כן ‡אפשר‡.', 'כן ‡אפשר‡. אבל לא היום'], ['כן אפשר/b .', 'אבל לא היום', 'כן אפשר/a .']).found,
  ).toEqual(['אפשר a X _', 'אפשר b X _']);
});

it('aligns every sentence, however the parser orders, splits and joins them', async () => {
  const words = fc.array(fc.constantFrom('עם', 'את', 'בית', 'של', ',', 'גדול'), { maxLength: 6 });
  const sentence = fc.record({ before: words, after: words, order: fc.nat() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(sentence, { minLength: 1, maxLength: 8 }),
      fc.array(fc.nat(100)),
      async (sentences, cuts) => {
        const lines = sentences.map(({ before, after }, id) =>
          [...before, '‡עם‡', ...after, `${id}x`].join(' '),
        );
        const tokens = sentences
          .map(({ before, after, order }, id) => ({
            order,
            words: [...before, `עם/${id}`, ...after, `${id}x`],
          }))
          .sort((a, b) => a.order - b.order)
          .flatMap(({ words }) => words);
        const output = tokens
          .map((token, index) => (index > 0 && cuts.includes(index) ? '\n' : ' ') + token)
          .join('')
          .trim()
          .split('\n');
        expect(align(lines, output)).toEqual({ found: lines.map((_, id) => `עם ${id} X _`), strays: [] });
      },
    ),
  );
});
