import { readdirSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { encodeText } from '../../src-main/formats/text.ts';
import * as files from '../../src-main/gold/merge/write-file.ts';
import { forgetFolder } from '../../src-main/gold/sync/sync.ts';
import { listImports, withdrawImport } from '../../src-main/replication/withdraw-import.ts';
import { confirm, decide } from '../../src-main/review/decisions.ts';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { readTree, scratchFile, scratchFolder, writeTree } from '../support/files.ts';
import { EXPERT, GOLD, quietly, Workspace } from '../support/workspace.ts';

vi.mock('../../src-main/gold/merge/write-file.ts', { spy: true });

const n = (text) => text.normalize();
const [BOOK, BARBER] = [n('סֵפֶר'), n('סַפָּר')];
const read = (word) => n(`הַיֶּלֶד קָרָא ${word} יָשָׁן בַּגִּנָּה.`);
const cut = (word) => n(`בָּעִיר גָּר ${word} זָקֵן וְחָרוּץ.`);
const RAIN = n('כָּל הַלַּיְלָה יָרַד גֶּשֶׁם.');
const SUN = n('בַּבֹּקֶר זָרְחָה הַשֶּׁמֶשׁ.');
const text = (...sentences) => `${sentences.join('\n')}\n`;
const TEXTS = { 'a.txt': text(RAIN, read(BARBER), SUN), 'more/b.txt': text(cut(BARBER), read(BOOK)) };

/** The first text's סַפָּר is corrected, and not yet synced. */
async function withCorrection(texts = TEXTS) {
  const w = await DocumentWorkspace.withDocuments(texts);
  const [word] = w.words('ספר');
  w.correct(word, BOOK);
  const edit = (changes) => writeTree(changes, w.folder);
  return { w, word, edit, find: () => w.views().find(({ id }) => id === word.id) };
}
const NO_CHANGES = { moved: 0, added: 0, removed: 0, rewritten: 0, outsideEdits: 0, conflicts: 0 };

describe('a correction', () => {
  test('rewrites its word alone, comes back as no vote, and is taken back by an undo', async () => {
    const { w, find } = await withCorrection();
    expect(w.preview()).toMatchObject({
      counts: { ...NO_CHANGES, moved: 1 },
      changes: [{ from: [BARBER], to: [BOOK], position: { file: 'a.txt', line: 2 } }],
      changedFiles: ['a.txt'],
    });
    expect(readTree(w.folder)).toEqual(TEXTS);
    w.sync();
    expect(readTree(w.folder)).toEqual({ ...TEXTS, 'a.txt': text(RAIN, read(BOOK), SUN) });
    expect(w.nameOf(find(), find().votes[0].answer)).toBe(BARBER);
    expect(w.words('ישן')[0].sentence.before).toContain(BOOK);

    await w.import(w.folder, { as: 'gold' });
    expect(w.sync().counts).toEqual(NO_CHANGES);
    w.restart();
    w.undo();
    w.sync();
    expect(readTree(w.folder)).toEqual(TEXTS);
    expect(w.corpus.assessments.listKeysToSync()).toEqual([]);
  });

  test('is of one place, although the sentence stands in three', async () => {
    const twice = text(read(BARBER), read(BARBER));
    const w = await DocumentWorkspace.withDocuments({
      'a.txt': twice,
      'b.txt': text(read(BARBER), cut(BOOK)),
    });
    w.correct(w.words('ספר')[1], BOOK);
    w.sync();
    expect(readTree(w.folder)).toEqual({
      'a.txt': text(read(BARBER), read(BOOK)),
      'b.txt': text(read(BARBER), cut(BOOK)),
    });
  });

  test.each([
    ['utf-16le', true],
    ['utf-8', true],
    ['windows-1255', false],
  ])('keeps a file in %s, and its line endings', async (encoding, hasBom) => {
    const encode = (word) => encodeText({ text: `${read(word)}\r\n\r\n${cut(BOOK)} `, encoding, hasBom });
    const { w } = await withCorrection({ 'a.txt': encode(BARBER) });
    w.sync();
    expect(readFileSync(join(w.folder, 'a.txt'))).toEqual(encode(BOOK));
  });

  test('is undone to the very bytes that the word had', async () => {
    const odd = 'סַֽפָּר'.replace('\u05B8\u05BC', '\u05BC\u05B8');
    const texts = { 'a.txt': text(read('X').replace('X', odd), cut(BARBER), cut(BOOK)) };
    const { w } = await withCorrection(texts);
    w.sync();
    w.undo();
    w.sync();
    expect(readTree(w.folder)).toEqual(texts);
  });

  test('leaves a word in the text that is excluded or has another reading', async () => {
    const { w, word } = await withCorrection();
    w.sync();
    decide(w.corpus, EXPERT, [word.id], { kind: 'exclude', reason: 'typo' });
    decide(w.corpus, EXPERT, [w.words('ספר')[1].id], { kind: 'choose', reading: 'other' });
    w.sync();
    expect(readTree(w.folder)).toEqual(TEXTS);
    expect(w.preview()).toMatchObject({ counts: NO_CHANGES, heldBack: { excluded: 1, other: 1 } });
  });

  test.each(['before', 'after'])('is finished by the next sync, if one fails %s its write', async (when) => {
    const { w } = await withCorrection();
    const { replaceText } = await vi.importActual<typeof files>('../../src-main/gold/merge/write-file.ts');
    vi.mocked(files.replaceText).mockImplementationOnce((...given) => {
      if (when === 'after') replaceText(...given);
      throw new Error('killed');
    });
    expect(() => w.sync()).toThrow('killed');
    expect(w.sync().counts).toMatchObject({ outsideEdits: 0, conflicts: 0 });
    expect(readTree(w.folder)['a.txt']).toBe(text(RAIN, read(BOOK), SUN));
    w.undo();
    w.sync();
    expect(readTree(w.folder)).toEqual(TEXTS);
  });

  test('is not written if the file has changed since the preview', async () => {
    const { w, edit } = await withCorrection();
    const { digest } = w.preview();
    edit({ 'more/b.txt': text(cut(BOOK), read(BOOK)) });
    expect(() => w.sync(w.folder, digest)).toThrow(/changed since the preview/);
    expect(readTree(w.folder)['a.txt']).toBe(TEXTS['a.txt']);
  });
});

describe('an outside edit', () => {
  const NEW = n('אַחַר כָּךְ הָלַךְ הַבַּיְתָה.');
  test.each([
    ['adds sentences above', (word) => ({ 'a.txt': text(NEW, '', NEW, RAIN, read(word), SUN) })],
    ['changes the order', (word) => ({ 'a.txt': text(read(word), SUN, RAIN) })],
    ['rewords the sentence', (word) => ({ 'a.txt': text(RAIN, read(`${n('שׁוּב')} ${word}`), SUN) })],
    ['joins the sentences', (word) => ({ 'a.txt': [RAIN, read(word), SUN].join(' ').replaceAll('.', ',') })],
    ['splits the sentence', (word) => ({ 'a.txt': text(RAIN, read(`${word}.`), SUN) })],
    ['moves it to a new file', (word) => ({ 'a.txt': text(RAIN, SUN), 'c.txt': text(read(word)) })],
  ])('that %s keeps the correction on its word', async (_, change) => {
    const { w, edit, find } = await withCorrection();
    edit(change(BARBER));
    expect(w.sync().counts).toMatchObject({ moved: 1, conflicts: 0 });
    expect(readTree(w.folder)).toEqual({ ...TEXTS, ...change(BOOK) });
    const { file, line } = find().place;
    expect(readTree(w.folder)[file].split('\n')[line - 1]).toContain(BOOK);
    w.undo();
    expect(w.sync().counts).toEqual({ ...NO_CHANGES, moved: 1 });
    expect(readTree(w.folder)).toEqual({ ...TEXTS, ...change(BARBER) });
  });

  test('of the first of two equal sentences leaves the second as it was', async () => {
    const { w, edit } = await withCorrection({ 'a.txt': text(read(BARBER), read(BARBER), cut(BOOK)) });
    const reword = (word) => read(word).replace(n('יָשָׁן'), n('חָדָשׁ'));
    edit({ 'a.txt': text(reword(BARBER), read(BARBER), cut(BOOK)) });
    w.sync();
    expect(readTree(w.folder)['a.txt']).toBe(text(reword(BOOK), read(BARBER), cut(BOOK)));
  });

  test('of a pointing is a vote, and against a decision a conflict', async () => {
    const { w, edit, word, find } = await withCorrection();
    const COUNTED = n('סָפַר');
    const edited = { 'a.txt': text(RAIN, read(COUNTED), SUN), 'more/b.txt': text(cut(COUNTED), read(BOOK)) };
    edit(edited);
    expect(w.sync().counts).toEqual({ ...NO_CHANGES, outsideEdits: 2, conflicts: 1 });
    expect(readTree(w.folder)).toEqual(edited);
    expect(w.nameOf(word, w.words('ספר')[1].label)).toBe(COUNTED);
    expect(find().conflicts).toEqual(['outside-edit']);
    w.correct(word, BOOK);
    w.sync();
    expect(readTree(w.folder)['a.txt']).toBe(text(RAIN, read(BOOK), SUN));
  });

  test('that puts another sentence in its place gets no correction, until it is reverted', async () => {
    const { w, edit, find } = await withCorrection();
    confirm(w.corpus, EXPERT, [w.words('ישן')[0].id], []);
    const before = w.stats().occurrences;
    edit({ 'a.txt': text(RAIN, cut(BARBER), SUN) });
    expect(w.sync().counts).toMatchObject({ moved: 0, conflicts: 1 });
    expect(readTree(w.folder)['a.txt']).toBe(text(RAIN, cut(BARBER), SUN));
    expect(w.preview().counts).toEqual({ ...NO_CHANGES, conflicts: 1 });

    edit(TEXTS);
    w.sync();
    expect(w.stats().occurrences).toBe(before);
    w.correct(find(), BOOK);
    w.sync();
    expect(readTree(w.folder)['a.txt']).toBe(text(RAIN, read(BOOK), SUN));
  });

  test('that renames a file keeps its words, and a missing file deletes none', async () => {
    const { w, find } = await withCorrection();
    const { occurrences } = w.stats();
    const away = join(scratchFolder(), 'a.txt');
    renameSync(join(w.folder, 'a.txt'), away);
    expect(w.sync()).toMatchObject({
      counts: NO_CHANGES,
      missingFiles: ['a.txt'],
      heldBack: { 'missing-file': 1 },
    });
    renameSync(away, join(w.folder, 'more/z.txt'));
    expect(w.sync()).toMatchObject({ counts: { ...NO_CHANGES, moved: 1 }, missingFiles: [] });
    expect(find().place.file).toBe('more/z.txt');
    expect(w.stats().occurrences).toBe(occurrences);
  });

  test('that joins two files loses no word when it is reverted', async () => {
    const { w, edit } = await withCorrection();
    const { occurrences } = w.stats();
    w.undo();
    edit({ 'a.txt': TEXTS['a.txt'] + TEXTS['more/b.txt'] });
    unlinkSync(join(w.folder, 'more/b.txt'));
    expect(w.sync()).toMatchObject({ counts: NO_CHANGES, missingFiles: [] });
    edit(TEXTS);
    expect(w.sync().counts).toEqual(NO_CHANGES);
    expect(w.stats().occurrences).toBe(occurrences);
  });

  test('that cuts a sentence, which a later one pastes into another file, keeps its decisions', async () => {
    const { w, edit, find } = await withCorrection();
    w.sync();
    edit({ 'a.txt': text(RAIN, SUN) });
    w.sync();
    edit({ 'c.txt': text(read(BOOK)) });
    expect(w.sync().counts.conflicts).toBe(0);
    expect(find().place.file).toBe('c.txt');
  });

  test('that breaks the lines elsewhere moves no word to another place', async () => {
    const [ROSE, FELL] = [n('הַמֶּלֶךְ קָם'), n('הָעֵץ נָפַל')];
    const verse = `${read(BARBER)} ${ROSE} ${RAIN} ${ROSE} ${cut(BOOK)} ${FELL}`
      .replaceAll('.', '')
      .split(' ');
    const breakAt = (...ends) => ({
      'a.txt': verse.map((word, at) => word + (ends.includes(at + 1) ? '\n' : ' ')).join(''),
    });
    const { w, edit } = await withCorrection(breakAt(5, 7, 12, 16));
    edit(breakAt(4, 11, 13, 17));
    expect(w.sync().counts).toEqual({ ...NO_CHANGES, moved: 1 });
  });

  test('that leaves a conflict of git in a file changes nothing', async () => {
    const { w, edit } = await withCorrection();
    edit({ 'a.txt': text(RAIN, '<<<<<<< HEAD', read(BARBER), '=======', read(BOOK), '>>>>>>> theirs', SUN) });
    expect(() => w.sync()).toThrow(/a\.txt, line 2: this line marks a conflict in git/);
  });

  test('that adds notes in English holds nothing up', async () => {
    const { w, edit } = await withCorrection();
    edit({ 'notes.txt': 'Check chapter two.' });
    expect(w.sync()).toMatchObject({
      counts: { moved: 1 },
      warnings: [expect.stringMatching(/notes.txt.*left out/)],
    });
    await expect(w.import(join(w.folder, 'notes.txt'), { as: 'gold' })).rejects.toThrow(/no Hebrew words/);
  });

  test('that leaves a file unreadable changes nothing', async () => {
    const { w, edit } = await withCorrection();
    edit({ 'more/b.txt': Buffer.from([0xd7, 0x90, 0, 1]) });
    expect(() => w.sync()).toThrow(/b\.txt, line 1/);
    expect(readTree(w.folder)['a.txt']).toBe(TEXTS['a.txt']);
  });
});

describe('a path', () => {
  const CORRECTED = { ...TEXTS, 'a.txt': text(RAIN, read(BOOK), SUN) };

  test('may be one file of the gold', async () => {
    const { w } = await withCorrection();
    w.correct(w.words('ספר')[1], BOOK);
    expect(w.sync(join(w.folder, 'a.txt'))).toMatchObject({ missingFiles: [], heldBack: {} });
    expect(readTree(w.folder)).toEqual(CORRECTED);
  });

  test('may be one file of the gold, by a new name', async () => {
    const { w } = await withCorrection();
    const renamed = join(w.folder, 'z.txt');
    renameSync(join(w.folder, 'a.txt'), renamed);
    expect(w.sync(renamed)).toMatchObject({ counts: { ...NO_CHANGES, moved: 1 }, missingFiles: [] });
  });

  test('may be a part of a gold that has moved, and the rest is found around it', async () => {
    const { w } = await withCorrection();
    const moved = join(scratchFolder(), 'elsewhere');
    renameSync(w.folder, moved);
    expect(w.sync(join(moved, 'more'))).toMatchObject({
      folder: moved,
      counts: NO_CHANGES,
      missingFiles: [],
    });
    expect(w.sync(moved).counts).toEqual({ ...NO_CHANGES, moved: 1 });
  });

  test('is followed when the gold moves, or is forgotten and named again', async () => {
    const { w } = await withCorrection();
    forgetFolder(w.corpus, w.folder, quietly);
    const moved = join(scratchFolder(), 'elsewhere');
    renameSync(w.folder, moved);
    expect(w.sync(moved).counts).toEqual({ ...NO_CHANGES, moved: 1 });
    expect(readTree(moved)).toEqual(CORRECTED);
    expect(w.overview().goldFolders).toEqual([moved]);
  });

  test.each([
    ['before', TEXTS],
    ['after', CORRECTED],
  ])('may be a copy from %s a sync, which has a base of its own', async (_, texts) => {
    const { w } = await withCorrection();
    const { occurrences } = w.stats();
    w.sync();
    const copy = writeTree(texts);
    expect(w.sync(copy).counts.conflicts).toBe(0);
    expect(readTree(copy)).toEqual(CORRECTED);
    w.undo();
    w.sync(copy);
    expect([readTree(copy), readTree(w.folder)]).toEqual([TEXTS, CORRECTED]);
    w.sync();
    expect(readTree(w.folder)).toEqual(TEXTS);
    expect(w.stats().occurrences).toBe(occurrences);
  });

  test('that is one file is synced by itself, and joins its folder when that is imported', async () => {
    const w = new DocumentWorkspace();
    const folder = writeTree({ ...TEXTS, 'b.txt': text(SUN), 'README.txt': 'About these texts' });
    await w.import(join(folder, 'more/b.txt'), { as: 'gold' });
    w.correct(w.words('ספר')[0], BOOK);
    w.sync(join(folder, 'more/b.txt'));
    expect(readdirSync(join(folder, 'more'))).toEqual(['b.txt']);
    expect(await w.import(folder, { as: 'gold' })).toMatchObject({ sources: ['b'], occurrences: 15 });
    w.undo();
    w.sync(folder);
    expect(readTree(folder)).toMatchObject(TEXTS);
  });

  test('is one gold with its siblings, when all of them are named', async () => {
    const w = new DocumentWorkspace();
    const folder = writeTree({ 'a.txt': text(RAIN), 'b.txt': text(RAIN) });
    await w.import([join(folder, 'a.txt'), join(folder, 'b.txt')]);
    expect(w.overview().goldFolders).toEqual([folder]);
    expect(w.stats().occurrences).toBe(8);
  });

  test('of another gold with the same name and sentence has places of its own', async () => {
    const w = await DocumentWorkspace.withDocuments({ 'a.txt': text(RAIN, SUN, cut(BOOK)) });
    const other = writeTree({ 'a.txt': text(RAIN, read(BOOK), read(BARBER)) });
    expect(await w.import(other, { as: 'gold' })).toMatchObject({ occurrences: 14 });
  });

  test('is read anew after its import was withdrawn', async () => {
    const { w } = await withCorrection();
    const { occurrences } = w.stats();
    w.sync();
    withdrawImport(w.corpus, EXPERT, { id: listImports(w.corpus)[0].id, restore: false }, quietly);
    await w.import(w.folder, { as: 'gold' });
    expect(w.stats().occurrences).toBe(occurrences);
    w.sync();
    expect(readTree(w.folder)).toEqual(CORRECTED);
  });

  test('is refused for an unpointed file, unless that is one of many', async () => {
    const plain = { 'plain.txt': text('', 'הילד קרא ספר ישן בגינה.') };
    const cause = /plain\.txt, line 2: the text is mostly unpointed/;
    const w = new DocumentWorkspace();
    for (const path of [writeTree(plain), writeTree({ ...TEXTS, ...plain })])
      await expect(w.import(path, { as: 'gold' })).rejects.toThrow(cause);
    expect(w.stats().occurrences).toBe(0);
    const many = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`${at}.txt`, RAIN]));
    expect(await w.import(writeTree({ ...many, ...plain }), { as: 'gold' })).toMatchObject({
      occurrences: 240,
      warnings: [expect.stringMatching(cause)],
    });
  });

  test('is refused if it is not there, is unrelated, or is gold of another kind', async () => {
    const { w } = await withCorrection();
    expect(() => w.sync(join(scratchFolder(), 'new'))).toThrow(/There is nothing at/);
    expect(() => w.sync(scratchFile('c.txt', n('זֶה עִנְיָן אַחֵר.')))).toThrow(/none of this corpus's gold/);
    await expect(w.import(writeTree(GOLD))).rejects.toThrow(/holds pointed text, and gold of another kind/);
    const sentences = await Workspace.withGold();
    await expect(sentences.import(w.folder, { as: 'gold' })).rejects.toThrow(/holds homograph sentences/);
    expect(() => sentences.sync(w.folder)).toThrow(/holds pointed text or a treebank/);
    expect(readTree(w.folder)).toEqual(TEXTS);
  });
});

describe('in a treebank', () => {
  const row = (...columns) => columns.join('\t');
  const sentence = (id, ...token) =>
    text(
      `# sent_id = ${id}`,
      ...token,
      row(token.length > 1 ? 3 : 2, 'כאן', 'כאן', 'ADV', '_', '_', 1, 'advmod', '_', '_'),
      '',
    );
  const noun = (gender, misc = '_') =>
    row(1, 'בצל', 'בצל', 'NOUN', '_', `Gender=${gender}`, 0, 'root', '_', misc);
  const IN_SHADE = [
    row('1-2', 'בצל', ...'________'),
    row(1, 'ב', 'ב', 'ADP', '_', '_', 2, 'case', '_', '_'),
    row(2, 'צל', 'צל', 'NOUN', '_', '_', 0, 'root', '_', '_'),
  ];
  const treebank = (first) => ({
    'a.conllu': sentence('s1', first) + sentence('s2', noun('Masc')) + sentence('s3', ...IN_SHADE),
  });

  test('a new parse is written and undone beside an outside edit of the same line', async () => {
    const w = await DocumentWorkspace.withDocuments(treebank(noun('Fem')));
    w.correct(w.words('בצל')[0], 'בצל/בצל/NOUN/Gender=Masc');
    w.sync();
    expect(readTree(w.folder)).toEqual(treebank(noun('Masc')));
    writeTree(treebank(noun('Masc', 'Note=Seen')), w.folder);
    w.undo();
    expect(w.sync().counts).toEqual({ ...NO_CHANGES, moved: 1 });
    expect(readTree(w.folder)).toEqual(treebank(noun('Fem', 'Note=Seen')));
  });

  test('a correction stays on its own of two equal sentences when all are numbered anew', async () => {
    const number = (...tokens) => ({
      'a.conllu': tokens.map((one, at) => sentence(at + 1, ...one)).join(''),
    });
    const [FEM, MASC, OTHER] = [[noun('Fem')], [noun('Masc')], [noun('Masc').replaceAll('בצל', 'שום')]];
    const w = await DocumentWorkspace.withDocuments(number(OTHER, FEM, FEM));
    decideTyped(w.corpus, EXPERT, w.words('בצל')[0].id, 'בצל/בצל/NOUN/Gender=Masc');
    writeTree(number(OTHER, OTHER, FEM, FEM), w.folder);
    w.sync();
    expect(readTree(w.folder)).toEqual(number(OTHER, OTHER, MASC, FEM));
  });

  test('another segmentation is held back', async () => {
    const w = await DocumentWorkspace.withDocuments(treebank(noun('Fem')));
    w.correct(w.words('בצל')[0], 'ב/ב/ADP/_ + צל/צל/NOUN/_');
    expect(w.sync()).toMatchObject({ counts: NO_CHANGES, heldBack: { segmentation: 1 } });
    expect(readTree(w.folder)).toEqual(treebank(noun('Fem')));
  });
});
