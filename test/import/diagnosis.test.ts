import { join } from 'node:path';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { zipOf } from '../formats/support.ts';
import { scratchFile, writeTree } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, line, lines, Workspace } from '../support/workspace.ts';

const DAMAGED = /the Hebrew was damaged on saving: .*CSV UTF-8/;
const misread = (saved, opened) => (text) => iconv.decode(iconv.encode(text, saved), opened);
const DAMAGE = {
  'question marks': misread('latin1', 'latin1'),
  'question marks between intact marks': misread('windows-1252', 'windows-1252'),
  'Windows-1255 read as UTF-8': misread('windows-1255', 'utf-8'),
  'UTF-8 read as Windows-1252': misread('utf-8', 'windows-1252'),
  'UTF-8 read as Windows-1255': misread('utf-8', 'windows-1255'),
  'UTF-8 read as Latin-1': misread('utf-8', 'latin1'),
  'Windows-1255 read as Windows-1252': misread('windows-1255', 'windows-1252'),
  'Windows-1255 read as Latin-1': misread('windows-1255', 'latin1'),
  'lost points and marks': misread('iso-8859-8', 'iso-8859-8'),
  'lost points': (text) => text.replace(/\p{M}/gu, '?'),
  'lost marks': (text) => text.replaceAll('‡', '?'),
};
const SENTENCES = ['a1', 'a2'].map((tag) => line(tag, ALLOWED));
const toCsv = (header, ...cells) => [header, ...SENTENCES.map((text) => [text, ...cells])].join('\n');
const importFile = (name, content, options) => new Workspace().import(scratchFile(name, content), options);

describe.each(Object.entries(DAMAGE))('Hebrew that was lost on saving (%s)', (_, damage) => {
  const sheet = damage(toCsv('sentence,label', ALLOWED));
  const tasks = SENTENCES.map((text) => JSON.stringify({ text: damage(text), label: [damage(ALLOWED)] }));

  it.each([
    ['noa.csv', sheet],
    ['hebrew-headings.csv', damage(toCsv('משפט,מילה,תיוג', 'אפשר', ALLOWED))],
    ['unlabelled.csv', damage(toCsv('sentence,label', ''))],
    ['noa.jsonl', tasks.join('\n')],
    ['sent.zip', zipOf({ 'noa.csv': sheet })],
    ['gold.zip', zipOf({ [ALLOWED_FILE]: damage(SENTENCES.join('\n')) })],
  ])('is named as the cause in %s', (name, content) =>
    expect(importFile(name, content)).rejects.toThrow(DAMAGED),
  );

  it('is named as the cause in a workbook', async () => {
    const rows = sheet.split('\n').map((row) => row.split(','));
    const workbook = await writeXlsx({ sheets: [{ name: 'Sheet1', rows }] });
    await expect(importFile('noa.xlsx', workbook)).rejects.toThrow(DAMAGED);
  });

  it('is named as the cause in a sync', async () => {
    const workspace = await Workspace.withGold();
    writeTree({ [ALLOWED_FILE]: `${lines('a1', 'a2')}${damage(line('a3', ALLOWED))}` }, workspace.folder);
    expect(() => workspace.sync()).toThrow(DAMAGED);
  });
});

it.each(Object.entries(DAMAGE).slice(0, 8))('names damaged headings as the cause (%s)', (_, damage) =>
  expect(importFile('noa.csv', toCsv(damage('משפט,תיוג'), ALLOWED))).rejects.toThrow(DAMAGED),
);

it.each([
  ['English', 'Really?? A ‡bass‡??? At the café 3×4 été,fish\nWhat?? No mark??,??'],
  ['Arabic', 'هل ‡كتب‡ الدرس؟؟,verb\nبلا علامة؟؟ ??,??'],
  ['Hebrew', `${line('a1')},${ALLOWED}\n${line('??? ???')},${ALLOWED}\nמה?? למה?אין סימן?,?`],
])('blames no saving for another error in %s', (_, rows) =>
  expect(importFile('noa.csv', `sentence,label\n${rows}\n`)).rejects.toThrow(/the target is not marked/),
);

describe('a file of another kind than was said', () => {
  const POINTED = 'הַמִּשְׁפָּט הָרִאשׁוֹן, שֶׁבּוֹ אֶפְשָׁר לַעֲבֹד.\nוְעוֹד אֶחָד, קָצָר.\n';
  const PARSED =
    '# text = אפשר לעבוד\n1\tאפשר\tאפשר\tAUX\tAUX\t_\t0\troot\t_\t_\n2\tלעבוד\tעבד\tVERB\tVERB\t_\t1\txcomp\t_\t_\n\n';
  const SHEET = `sentence\tlabel\n${line('a1')}\t1\n`;
  it.each([
    ...[undefined, 'tagger', 'gold', 'parser', 'classifier'].map((as) => ['diacritizer', as, POINTED]),
    ...[undefined, 'tagger', 'gold', 'diacritizer', 'classifier'].map((as) => ['parser', as, PARSED]),
    ['tagger', 'diacritizer', SHEET],
  ])("is said to be a %s's, when imported as %s", async (kind, as, content) => {
    const workspace = await Workspace.withGold();
    const folder = writeTree({ 'out.txt': content });
    for (const path of [join(folder, 'out.txt'), folder])
      await expect(workspace.import(path, { as })).rejects.toThrow(`(--as ${kind})`);
  });

  it("is said to be a diacritizer's, though it was saved as a CSV", () =>
    expect(importFile('out.csv', POINTED)).rejects.toThrow('(--as diacritizer)'));

  it('is said to lack its points, if it is running text', () =>
    expect(importFile('story.txt', 'הוא אמר, "אפשר לעבוד" והלך.\nועוד משפט קצר.\n')).rejects.toThrow(
      /story\.txt, line 1: the text is mostly unpointed/,
    ));

  it('is not supposed of a gold folder whose sentences are pointed, or which holds a parser’s file', async () => {
    const folder = writeTree({ [ALLOWED_FILE]: POINTED.replace('אֶפְשָׁר', '‡$&‡'), 'parsed.conllu': PARSED });
    await expect(new Workspace().import(folder)).rejects.toThrow(/line 2: the target must stand/);
  });
});
