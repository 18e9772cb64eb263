import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { scratchFile, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';

const NOTHING_NEW = { homographs: 0, analyses: 0, occurrences: 0, votes: 0 };

describe('a gold folder', () => {
  it.each([
    ['a BOM', (text) => `\uFEFF${text}`],
    ['CRLF and blank lines', (text) => text.replaceAll('\n', '\r\n\r\n')],
    ['UTF-16', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['Windows-1255', (text) => iconv.encode(text, 'windows-1255')],
  ])('reads the same with %s', async (_, save) => {
    const saved = Object.fromEntries(Object.entries(GOLD).map(([name, text]) => [name, save(text)]));
    expect((await Workspace.withGold(saved)).views()).toEqual((await Workspace.withGold()).views());
  });

  it('is one source when its homographs are named one by one, and another than its copy', async () => {
    const files = { ...GOLD, 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' };
    const [root, copy] = [files, { ...files, [ALLOWED_FILE]: lines('a1', 'a2') }].map((tree) =>
      writeTree(tree),
    );
    const workspace = new Workspace();
    await workspace.import([join(root, 'אפשר'), join(root, 'עם'), copy]);
    expect(Object.values(workspace.stats().votes)).toEqual([7, 6]);
    expect(workspace.overview().goldFolders).toEqual([copy, root]);
  });

  it('stores each sentence as it came', async () => {
    const texts = ['😀\u200F \uFB31ַיִת ו‡אפשר‡ּ  <b>x</b>\u2028עוד ', '=1+1 ‡אפשר‡'];
    const workspace = await Workspace.withGold({ [POSSIBLE_FILE]: texts.join('\n') });
    expect(workspace.views().map(({ sentence }) => formatMarked(sentence))).toEqual(texts);
  });

  it('keeps siblings that differ in one mark apart, also from two folders', async () => {
    const workspace = await Workspace.withGold({ 'נתן/נָתַן.txt': 'הוא ‡נתן‡ לי\n' });
    await workspace.import(writeTree({ 'נתן/נָתָן.txt': 'שמו ‡נתן‡\n' }));
    expect(workspace.stats().analyses).toBe(2);
  });

  it('keeps digits when an analysis that sorts first arrives later', async () => {
    const workspace = await Workspace.withGold({ [POSSIBLE_FILE]: lines('p1') });
    await workspace.import(writeTree(GOLD, workspace.folder));
    workspace.restart();
    expect(workspace.overview().homographs[0].analyses).toMatchObject([
      { digit: 1, pointed: POSSIBLE },
      { digit: 2, pointed: ALLOWED },
    ]);
  });

  it('passes over what is no gold file, and names text files among the gold ones', async () => {
    const litter = {
      'README.txt': 'x',
      'docs/notes.txt': 'x',
      'אפשר/.DS_Store': '\0',
      'אפשר/notes.txt': 'x',
    };
    expect(await new Workspace().import(writeTree({ ...GOLD, ...litter }))).toMatchObject({
      occurrences: 6,
      warnings: [expect.stringMatching(/אפשר.notes.txt was left out/)],
    });
  });

  it.each([
    ['no marks', { 'תמר/תָּמָר.txt': 'עץ ‡תמר‡\nעץ תמר\n' }, /\.txt, line 2: .* has none/],
    ['three marks', { [ALLOWED_FILE]: '\n\n‡א‡פשר‡' }, /line 3: .* has 3/],
    ['another word marked', { [ALLOWED_FILE]: 'אי ‡ואפשר‡' }, /line 1: the marked word "ואפשר" is not אפשר/],
    ['binary content', { [ALLOWED_FILE]: Buffer.from([0x50, 0x4b, 0, 0xff]) }, /not text/],
    ['a stray copy', { [`אפשר/${ALLOWED} copy.txt`]: lines('a1') }, /is a stray copy of/],
  ])('with %s is refused, and changes nothing', async (_, spoiled, message) => {
    const workspace = await Workspace.withGold({ 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' });
    const before = [workspace.stats(), workspace.overview()];
    await expect(workspace.import(writeTree({ ...GOLD, ...spoiled }))).rejects.toThrow(message);
    expect([workspace.stats(), workspace.overview()]).toEqual(before);
  });
});

describe('several kinds of voice', () => {
  const sheet = () => scratchFile('sheet.csv', `sentence,A,B\n${line('a1')},1,2\n${line('new')},2,2\n`);
  const pointedText = () =>
    scratchFile('pointed.txt', [line('a1', POSSIBLE), line('p1', 'אַפְשֵׁר')].join('\n').replaceAll('‡', ''));

  it('meet on the same occurrences, and add nothing the second time', async () => {
    const workspace = new Workspace();
    const paths = [writeTree(GOLD), sheet()];
    expect(await workspace.import(paths, { source: 'gold' })).toMatchObject({ occurrences: 7, votes: 10 });
    await workspace.import(pointedText(), { as: 'diacritizer' });
    expect(workspace.view('a1').votes.map(({ source, answer }) => [source.name, answer])).toEqual([
      ['gold', 1],
      ['A', 1],
      ['B', 2],
      ['pointed', 2],
    ]);
    expect(workspace.view('p1')).toMatchObject({ label: 2, votes: [{ answer: 2 }, { answer: 'other' }] });

    expect(await workspace.import(paths)).toMatchObject(NOTHING_NEW);
    expect(await workspace.import(pointedText(), { as: 'diacritizer' })).toMatchObject(NOTHING_NEW);
  });

  it('come in together or not at all', async () => {
    const workspace = new Workspace();
    await expect(
      workspace.import([writeTree(GOLD), scratchFile('bad.csv', 'sentence,label\nאין סימן,1\n')]),
    ).rejects.toThrow(/bad\.csv, line 2/);
    expect(workspace.stats()).toMatchObject({ homographs: 0, occurrences: 0, votes: {} });
  });

  it("take a tagger's later sheet over their earlier one", async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([['new', 'A', ALLOWED]]);
    await workspace.importVotes([['new', 'A', POSSIBLE]]);
    expect(workspace.view('new')).toMatchObject({ label: 2, votes: [{ answer: 2 }] });
  });

  it('can be a sheet or a folder of any kind', async () => {
    const workspace = new Workspace();
    await workspace.import(writeTree(GOLD), { as: 'tagger', source: 'student' });
    await workspace.import(scratchFile('model.csv', `sentence,label\n${line('a1')},${POSSIBLE}\n`), {
      as: 'classifier',
    });
    expect(workspace.overview()).toMatchObject({
      goldFolders: [],
      sources: [{ kind: 'tagger' }, { name: 'model', kind: 'classifier' }],
    });
    expect(workspace.view('a1')).toMatchObject({ label: 1, disputed: true });
  });

  it('refuse two sheets that would vote against each other under one name', async () => {
    const sheets = ['1', '2'].map((label) =>
      scratchFile(`${label}.csv`, `sentence,tagger,label\n${line('a1')},A,${label}\n`),
    );
    await expect(async () => (await Workspace.withGold()).import(sheets)).rejects.toThrow(
      /2\.csv: This file changes answers that came from another file.* A \(1\)/,
    );
  });

  it("cannot take another kind's name", async () => {
    await expect(async () =>
      (await Workspace.withGold()).importVotes([['a1', 'gold', ALLOWED]]),
    ).rejects.toThrow(/belongs to a gold source/);
  });

  it('refuse a pointed text that has none of the sentences, and the corpus itself', async () => {
    const workspace = await Workspace.withGold();
    await expect(workspace.import(scratchFile('x.txt', 'שָׁלוֹם'), { as: 'diacritizer' })).rejects.toThrow(
      /none of the corpus's sentences/,
    );
    await expect(workspace.import(workspace.corpus.path)).rejects.toThrow(/this is a corpus/);
  });
});
