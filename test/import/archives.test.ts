import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { zipOf } from '../formats/support.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, GOLD, line, lines, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';

const renameFiles = (rename, files = GOLD) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [rename(name), text]));
const loadState = (workspace) => workspace.views().map(({ id, label, votes }) => ({ id, label, votes }));

/** An archive that does not say how its names are encoded. */
function zipWithoutUtf8Flag(files, encoding, extraOf) {
  const decoder = {
    efs: false,
    encode: (name) => iconv.encode(name, encoding),
    decode: (name) => iconv.decode(name, encoding),
  };
  const zip = new AdmZip({ decoder, noSort: true });
  for (const [name, text] of Object.entries(files)) {
    const entry = zip.addFile(extraOf ? name.replace(/\p{M}/gu, '_') + text.charAt(5) : name, text);
    if (extraOf) entry.extra = extraOf(name, entry.rawEntryName);
  }
  return zip.toBuffer();
}

function unicodePathField(name, rawName) {
  const field = Buffer.concat([Buffer.from([0x75, 0x70, 0, 0, 1, 0, 0, 0, 0]), Buffer.from(name)]);
  field.writeUInt16LE(field.length - 4, 2);
  field.writeUInt32LE(crc32(rawName), 5);
  return field;
}

async function importArchive(content, name = 'gold.zip', workspace = new Workspace()) {
  workspace.report = await workspace.import(scratchFile(name, content));
  return workspace;
}

describe('a ZIP of a gold folder', () => {
  const fromMac = {
    ...renameFiles((name) => `gold/${name.normalize('NFD')}`),
    ...renameFiles((name) => `__MACOSX/gold/${name.replace('/', '/._')}`, {
      [ALLOWED_FILE]: '\0\x05\x16\x07',
    }),
    'gold/.DS_Store': '\0',
  };

  it.each([
    ['as it is', zipOf(GOLD)],
    [
      'in wrapping folders',
      zipOf({ ...renameFiles((name) => `sets/2020/${name}`), 'sets/README.txt': 'Hello' }),
    ],
    ['from macOS', zipWithoutUtf8Flag(fromMac, 'utf-8')],
    ['with backslashes', zipOf(renameFiles((name) => `gold\\${name.replace('/', '\\')}`))],
    ['with names from the root', zipOf(renameFiles((name) => `/home/dana/${name}`))],
    ['in the DOS code page, with the true names beside', zipWithoutUtf8Flag(GOLD, 'cp862', unicodePathField)],
    [
      'with files in Windows-1255',
      zipOf({ ...GOLD, [ALLOWED_FILE]: iconv.encode(GOLD[ALLOWED_FILE], 'windows-1255') }),
    ],
  ])('gives what the folder gives: %s', async (_, zip) => {
    const workspace = await importArchive(zip);
    expect(loadState(workspace)).toEqual(loadState(await Workspace.withGold()));
    expect(workspace.report.warnings).toEqual([]);
    expect(workspace.overview().goldFolders).toEqual([]);
  });

  it("may hold one homograph's files, under its name", async () => {
    expect(
      (await importArchive(zipOf(renameFiles((name) => name.split('/')[1])), 'אפשר.zip')).report,
    ).toMatchObject({
      analyses: 2,
      votes: 6,
    });
  });

  it('may hold several folders, each a source', async () => {
    const both = { ...renameFiles((name) => `a/${name}`), ...renameFiles((name) => `b/${name}`) };
    expect((await importArchive(zipOf(both))).stats().votes).toEqual({ a: 6, b: 6 });
  });

  it('leaves a line that is in two files without a label', async () => {
    const workspace = await importArchive(zipOf({ ...GOLD, [POSSIBLE_FILE]: lines('a1') }));
    expect(workspace.view('a1').label).toBeNull();
    expect(workspace.report.warnings).toEqual([expect.stringMatching(/two files/)]);
  });

  it("neither alters a folder's votes nor votes with what Magiah wrote there", async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a1', 2);
    workspace.sync();
    await importArchive(zipOf(readTree(workspace.folder)), 'gold.zip', workspace);
    expect(workspace.stats().votes).toEqual({ gold: 6, 'gold (gold.zip)': 5 });
    expect(workspace.view('a1').votes.map(({ answer }) => answer)).toEqual([1]);
  });

  it.each([
    [zipOf({ ...GOLD, '../אפשר/אֶפְשָׁר.txt': lines('x') }), /leads out of the archive/],
    [zipOf({ ...GOLD, 'a\\..\\..\\x.txt': '' }), /leads out of the archive/],
    [zipOf({ ...GOLD, [POSSIBLE_FILE]: `${lines('p1')}no marks\n` }), /gold\.zip.אפשר.*\.txt, line 2/],
    [zipOf(GOLD).subarray(0, 200), /damaged or cut short/],
    [zipOf({ 'photo.jpg': '' }), /no gold files, sheets or exports/],
  ])('is refused whole, and nothing is unpacked: %#', async (zip, cause) => {
    const [workspace, folder] = [new Workspace(), writeTree({ 'in/gold.zip': zip })];
    await expect(workspace.import(join(folder, 'in/gold.zip'))).rejects.toThrow(cause);
    expect(workspace.stats().occurrences).toBe(0);
    expect(Object.keys(readTree(folder))).toEqual([join('in', 'gold.zip')]);
  });
});

it("reads doccano's ZIP, with taggers' names in the DOS code page", async () => {
  const file = (label) => JSON.stringify({ text: line('x'), label });
  const zip = zipWithoutUtf8Flag(
    { 'דנה.jsonl': file([POSSIBLE]), 'yossi.jsonl': file(['אחר']), 'unknown.jsonl': file([]) },
    'cp862',
  );
  expect((await importArchive(zip)).stats().votes).toEqual({ דנה: 1, yossi: 1 });
});

it('reads a folder of sheets, but not the lock file of one that is open', async () => {
  const sheet = `sentence,label\n${line('x')},${POSSIBLE}\n`;
  const folder = writeTree({ 'a.csv': sheet, 'b.csv': sheet, '~$a.xlsx': '\0', 'notes.txt': 'Hello' });
  expect((await new Workspace().import(folder)).sources).toEqual(['a', 'b']);
});

it.each([
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Office file .* save it as an Excel workbook/],
  ['renamed.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /or one with a password/],
  ['page.xls', '<html><table>', /save it as an Excel workbook/],
  ['calc.ods', zipOf({ 'content.xml': '' }), /save it as an Excel workbook/],
  ['table.docx', zipOf({ 'word/document.xml': '' }), /copy its table/],
  ['table.pdf', '%PDF-1.7', /copy its table/],
  ['gold.rar', 'Rar!\x1a\x07', /only ZIP archives/],
  ['gold.tgz', Buffer.from('1f8b08', 'hex'), /only ZIP archives/],
  ['photo.png', Buffer.from('89504e470d0a1a0a00', 'hex'), /not text in UTF-8/],
])('says what to do with %s', (name, content, advice) =>
  expect(importArchive(content, name)).rejects.toThrow(advice),
);

describe('names that Windows refuses', () => {
  const sheet = 'sentence,label\nחיילי ‡צה"ל‡ באו,צַהַ"ל\nA ‡Con‡ artist,con\nthe ‡con‡ side,against\n';

  it('get safe files, which come back as the same names', async () => {
    const workspace = await importArchive(sheet, 'dana.csv');
    await importArchive(sheet, 'yossi.csv', workspace);
    const folder = join(scratchFolder(), 'gold');
    workspace.export(folder);
    expect(readTree(folder)).toEqual({
      [join('צה%22ל', 'צַהַ%22ל.txt')]: 'חיילי ‡צה"ל‡ באו\n',
      [join('%63on', '%63on.txt')]: 'A ‡Con‡ artist\n',
      [join('%63on', 'con_against.txt')]: 'the ‡con‡ side\n',
    });
    expect(readdirSync(dirname(folder))).toEqual(['gold']);

    const copy = new Workspace();
    await copy.import(folder);
    const namesIn = ({ corpus }) =>
      [...corpus.inventory.load()].map(([form, analyses]) => [form, analyses.map(({ pointed }) => pointed)]);
    expect(namesIn(copy)).toEqual(namesIn(workspace));
  });

  it.skipIf(process.platform === 'win32')('stay as they are in a folder that has them', async () => {
    const workspace = await Workspace.withGold({
      'צה"ל/צַהַ"ל.txt': 'משפט a על ‡צה"ל‡\n',
      'צה"ל/צָהָ"ל.txt': '',
    });
    workspace.choose('a', 2);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({
      'צה"ל/צַהַ"ל.txt': '',
      'צה"ל/צָהָ"ל.txt': 'משפט a על ‡צה"ל‡\n',
    });
  });

  it.each([
    '‡../x‡ a,x',
    '‡a/b‡ a,x',
    `‡${'x'.repeat(61)}‡ a,y`,
    `‡bass‡ a,${'y'.repeat(61)}`,
    '‡עם‡ זאת,../עם',
  ])('are refused where they are no word: %s', async (row) => {
    await expect(importArchive(`sentence,label\n${row}\n`, 'a.csv')).rejects.toThrow(/a\.csv, line 2/);
  });
});

it('names what it leaves out beside the sheets of a folder or an archive', async () => {
  const sheet = `sentence,label\n${line('p1')},${POSSIBLE}\n`;
  const files = { 'dana.csv': sheet, 'yossi.txt': sheet, 'later/ruth.csv': sheet, 'README.txt': 'Hello' };
  const leftOut = (...names) => names.map((name) => expect.stringContaining(`${name} was left out`));
  expect((await new Workspace().import(writeTree(files))).warnings).toEqual(leftOut('yossi.txt'));
  expect((await importArchive(zipOf(files), 'sheets.zip')).report.warnings).toEqual(leftOut('yossi.txt'));
});
