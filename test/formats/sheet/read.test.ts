import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src-main/util/errors.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { readSheet, summary, votesOf } from '../support.ts';

const inventory = inventoryOf({
  עם: ['עִם with', 'עַם a people'],
  אוכל: ['אֹכֶל', 'אוֹכֵל'],
  אחר: ['אַחֵר other', 'אַחַר after'],
});
const read = (content, options = {}) =>
  readSheet(scratchFile('dana.csv', content), { inventory, ...options });
const sheet = (...lines) => lines.join('\n') + '\n';
const answersTo = (target, labels, tagger = (index) => `t${index}`) =>
  read(
    sheet('sentence,tagger,label', ...labels.map((label, i) => `‡${target}‡ ${i},${tagger(i)},${label}`)),
  ).map(({ votes: [{ answer }] }) => answer.pointed ?? answer);
const nfc = (words) => words.map((word) => word.normalize('NFC'));

it("takes no row for the header because its labels spell a heading's word", () => {
  const [{ votes }] = read(sheet('sentence,A,B', 'באיזה ‡הקשר‡ זה,הֶקְשֵׁר,הֶקְשֵׁר'));
  expect(votes.map(({ source }) => source.name)).toEqual(['A', 'B']);
});

describe('the same sheet, as people save it', () => {
  const clean = sheet('sentence,tagger,label', 'תה ‡עם‡ חלב,A,עִם', 'תה ‡עם‡ חלב,B,עַם', 'משאל ‡עם‡,A,עַם');

  it.each([
    ['clean', clean],
    ['semicolons', clean.replaceAll(',', ';')],
    ['tabs', clean.replaceAll(',', '\t')],
    ['bars', clean.replaceAll(',', '|')],
    ['a sep= line', 'sep=~\n' + clean.replaceAll(',', '~')],
    ['a space after each comma', clean.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', ')],
    ['a space after some commas', sheet('id, sentence, A, B', '1, תה ‡עם‡ חלב, 1, 2', '2,"משאל ‡עם‡", 2,')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['every cell quoted', clean.replace(/[^,\n]+/g, '"$&"').replaceAll('\n', '\r\n')],
    ["Excel's Unicode text", iconv.encode(clean.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['Windows-1255', iconv.encode(clean, 'windows-1255')],
    ['titles', 'Sentences, batch 3\nמשפטים\n,,\n' + clean],
    ['empty rows and columns', clean.replace(/^(?=.)/gm, ',').replaceAll('\n', ',\n\n,,,\n')],
    ['Hebrew headers', clean.replace('sentence,tagger,label', '\u200Fמשפט ,שם המתייג,תיוג:')],
    ['other English headers', clean.replace('sentence,tagger,label', 'Text,annotatorId,ANALYSIS')],
    ['stray spaces and marks', clean.replace(/,([AB]),(.*)/g, ', $1\u00A0,\u200F$2 ')],
    ['digits', clean.replace('עִם', '1').replaceAll('עַם', '2.0')],
    ['glosses', clean.replace('עִם', 'With').replaceAll('עַם', 'a  people')],
    ['joined to itself', clean + clean],
    ['wide', sheet('id,sentence,A,B,notes,date', '1,תה ‡עם‡ חלב,1,2,?,2026-01-02', '2,משאל ‡עם‡,2,,,')],
    ['wide, with label headings', sheet('sentence,label_A,B (תיוג)', 'תה ‡עם‡ חלב,1,2', 'משאל ‡עם‡,2')],
    ['wide, with prose', sheet(',sentence,A,topic,B', '0,תה ‡עם‡ חלב,1,food,2', '1,משאל ‡עם‡,2,law,')],
    ['a word column', clean.replace('sentence', 'sentence,word').replace(/‡עם‡(.*?),/g, 'עם$1,עם,')],
  ])('%s', (_, content) => {
    expect(summary(read(content))).toEqual([
      ['תה ‡עם‡ חלב', 'A: עִם', 'B: עַם'],
      ['משאל ‡עם‡', 'A: עַם'],
    ]);
  });
});

describe('sentences', () => {
  it('are kept as they came', () => {
    const text = ' \u200Fבְּצה"ל,  ‡עם‡\n\uFB31 ';
    expect(summary(read(sheet('sentence,label', `"${text.replace('"', '""')}",`)))).toEqual([[text]]);
  });

  it('may open with a quotation mark in an unquoted TSV', () => {
    expect(summary(read(sheet('sentence\tlabel', '"בוא" ‡עם‡ כולם\t1')))).toEqual([
      ['"בוא" ‡עם‡ כולם', 'dana: עִם'],
    ]);
  });

  it('are one sentence when they differ only in points and spaces', () => {
    expect(read(sheet('sentence,tagger,label', 'תֵּה ‡עִם‡  חלב,A,1', 'תה ‡עם‡ חלב ,B,1'))).toHaveLength(1);
  });
});

describe('targets', () => {
  it.each([
    ['פעם העם דיבר עם המלך', '', '', 'פעם העם דיבר ‡עם‡ המלך'],
    ['"וְעִם זאת"', '', '', 'וְ‡עִם‡ זאת'],
    ['עם עם', '3E+00', '5.0', 'עם ‡עם‡'],
    ['עם ועם', 4, '', 'עם ו‡עם‡'],
    ['😀\u200Fעם עם', 5, 7, '😀\u200Fעם ‡עם‡'],
    ['😀\u200Fעם עם', 6, 8, '😀\u200Fעם ‡עם‡'],
    ['😀\u200Fעם עם', 12, 16, '😀\u200Fעם ‡עם‡'],
  ])('finds עם in %s at %s', (text, start, end, marked) => {
    expect(summary(read(sheet('sentence,word,start,end,label', `${text},עם,${start},${end},`)))).toEqual([
      [marked],
    ]);
  });

  it('gives a defective spelling to the homograph of the inventory or of the word column', () => {
    const rows = ['יש ‡אֹכֶל‡,,', 'היא ‡אָכְלָה‡,,', 'יש ‡סֻלָּם‡,סולם,', 'יש דֹּאַר,דואר,'];
    const homographs = read(sheet('sentence,word,label', ...rows)).map(({ homograph }) => homograph);
    expect(homographs).toEqual(['אוכל', 'אכלה', 'סולם', 'דואר']);
  });
});

describe('labels', () => {
  it('reads "other" and "unsure" in both languages', () => {
    expect(answersTo('עם', ['Other.', '0', 'אחר'])).toEqual(Array(3).fill('other'));
    expect(answersTo('עם', ['unsure', '?', 'לא בטוח'])).toEqual(Array(3).fill('unsure'));
  });

  it("gives a known analysis in the inventory's spelling, and creates an unknown one", () => {
    expect(answersTo('אוכל', ['אוֹכֶל', 'אֹכֵל', 'אוּכַל'])).toEqual(['אֹכֶל', 'אוֹכֵל', 'אוּכַל']);
  });

  it('creates one analysis from all its spellings, in any order', () => {
    const labels = ['סִיפר', 'סִיפֵּר', 'סִפֵּר', 'סִ\u05BDפֵּר'];
    expect(answersTo('סיפר', labels)).toEqual(nfc(Array(4).fill('סִפֵּר')));
    expect(answersTo('סיפר', labels.toReversed())).toEqual(nfc(Array(4).fill('סִפֵּר')));
    expect(new Set(answersTo('בית', ['בַיִת', 'בַּיִת'], () => 'A')).size).toBe(1);
  });

  it.each([
    ['נתן', ['נָתַן', 'נָתָן']],
    ['ראית', ['רָאִית', 'רָאִיתָ']],
    ['ספרה', ['סִפְרָה', 'סִפְּרָה', 'סִפְרָהּ']],
    ['אוכלה', ['אָכְלָה', 'אוֹכְלָה']],
  ])('keeps the siblings of %s apart', (target, labels) => {
    expect(answersTo(target, labels, () => 'A')).toEqual(nfc(labels));
  });
});

it("names the tagger by the option, else the column, else the file's name", () => {
  const plain = sheet('sentence,label', '‡עם‡ זאת,1');
  const named = sheet('sentence,label,tagger', '‡עם‡ זאת,1,A');
  expect(votesOf(read(plain)[0])).toEqual(['dana: עִם']);
  expect(votesOf(read(named)[0])).toEqual(['A: עִם']);
  for (const content of [plain, named])
    expect(votesOf(read(content, { tagger: 'Noa' })[0])).toEqual(['Noa: עִם']);
});

describe('refusals name the file, the true line and the cause', () => {
  const refusal = (content) => {
    try {
      return read(content);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return error.message;
    }
  };

  it.each([
    ['עם זאת,,,,A,1', /not marked/],
    ['‡עם זאת,,,,A,1', /has 1 ‡/],
    ['‡‡ זאת,,,,A,1', /target is empty/],
    ['‡עם.‡,,,,A,1', /not one word/],
    ['עם ‡זאת‡,עם,,,A,1', /"זאת" is not "עם"/],
    ['פעם אחת,עם,,,A,1', /not in the sentence/],
    ['עם עם,עם,,,A,1', /more than once/],
    ['עם זאת,עם,3,6,A,1', /not at offset 3 to 6/],
    ['עמית בא,עמ,0,2,A,1', /not at offset/],
    ['😀😀😀עם עם,עם,6,8,A,1', /two places/],
    ['עם זאת,עם,x,2,A,1', /not a whole number/],
    ['‡עם‡ זאת,,,,A,3', /no analysis 3 \(it has 1 עִם, 2 עַם\)/],
    ['‡עם‡ זאת,,,,A,אִם', /not a pointed form of עם/],
    ['‡עם‡ זאת,,,,A,עם', /has no points/],
    ['יום ‡אחר‡,,,,A,other', /two meanings/],
    ['‡עם‡ זאת,,,,,1', /no tagger/],
    [',,,,A,1', /no sentence/],
    ['‡עם‡ זאת,,,,A,1,2', /more cells/],
    ['"‡עם‡ זאת,,,,A,1', /quotation mark/],
  ])('%s', (row, cause) => {
    const message = refusal(
      sheet('title', '', 'sentence,word,start,end,tagger,label', '"שורה\n‡עם‡ שבר",,,,A,1', '', row),
    );
    expect(message).toMatch(/dana\.csv, line 7: /);
    expect(message).toMatch(cause);
  });

  it.each([
    ['', /dana\.csv: the file is empty/],
    ['\n‡עם‡ זאת,1', /line 2: no header/],
    ['sentence,label', /line 1: there are no sentences/],
    ['sentence,notes\n‡עם‡ זאת,x', /line 1: there is no label column/],
    ['sentence,A,A\n‡עם‡ זאת,1,2', /line 1: two columns are called "A"/],
    ['sentence,A\n‡עם‡ זאת,noun', /line 2: the label "noun"/],
  ])('%j', (content, message) => expect(refusal(content)).toMatch(message));
});

it('takes no tick under a reading for the digit 1', () => {
  expect(() => read(sheet('sentence,עִם,עַם', 'תה ‡עם‡ חלב,1,', 'משאל ‡עם‡,,1'))).toThrow(
    /line 1: .* tick a reading/,
  );
});
