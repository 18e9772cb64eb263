import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { mergeAnalysis } from '../../src-main/review/inventory.ts';
import { withdraw } from '../replication/support.ts';
import { readTree, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';
import { MOVED, NOTHING } from './support.ts';

describe('corrections', () => {
  it('are previewed without a write, then moved, and never come back as votes', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    const preview = workspace.preview();
    expect(preview).toMatchObject({
      changes: [{ from: [ALLOWED], to: [POSSIBLE] }],
      counts: { ...NOTHING, moved: 1 },
    });
    expect(readTree(workspace.folder)).toEqual(GOLD);

    expect(workspace.sync(workspace.folder, preview.digest)).toEqual(preview);
    expect(readTree(workspace.folder)).toEqual(MOVED);
    expect((await workspace.import(workspace.folder)).votes).toBe(0);
    expect(workspace.sync().counts).toEqual(NOTHING);
    expect(workspace.view('a2').votes).toMatchObject([{ answer: 1 }]);
    expect(workspace.progress().unsynced).toBe(0);
  });

  it('take excluded and "other" sentences out', async () => {
    const workspace = await Workspace.withGold();
    workspace.exclude('a1');
    workspace.choose('p2', 'other');
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({
      [ALLOWED_FILE]: lines('a2', 'a3'),
      [POSSIBLE_FILE]: lines('p1', 'p3'),
    });
  });

  it('refuse a plan other than the one previewed', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    const { digest } = workspace.preview();
    workspace.exclude('a1');
    expect(() => workspace.sync(workspace.folder, digest)).toThrow(/changed since the preview/);
    expect(readTree(workspace.folder)).toEqual(GOLD);
  });

  it('re-point a pointed target, and keep file names in their own normalization', async () => {
    const possible = 'אֶפְשָׁר'.normalize().replace('\u05B8\u05C1', '\u05C1\u05B8');
    expect(possible).not.toBe(POSSIBLE);
    const workspace = await Workspace.withGold({
      [ALLOWED_FILE]: `${line('a1', ALLOWED)}\n`,
      [`אפשר/${possible}.txt`]: `${line('p1', possible)}\n`,
    });
    workspace.choose('a1', 2);
    await workspace.importVotes([
      ['new', 'A', POSSIBLE],
      ['new', 'B', POSSIBLE],
    ]);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({
      [ALLOWED_FILE]: '',
      [`אפשר/${possible}.txt`]: ['p1', 'a1', 'new'].map((tag) => `${line(tag, possible)}\n`).join(''),
    });
  });

  it.each([
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['windows-1255', false],
  ])('keep %s and CRLF', async (encoding, addBOM) => {
    const saved = (text) => Buffer.from(iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }));
    const workspace = await Workspace.withGold({
      [ALLOWED_FILE]: saved(GOLD[ALLOWED_FILE]),
      [POSSIBLE_FILE]: saved(GOLD[POSSIBLE_FILE]),
    });
    workspace.choose('a2', 2);
    workspace.sync();
    for (const [name, text] of Object.entries(MOVED))
      expect(readFileSync(join(workspace.folder, name))).toEqual(saved(text));
  });

  it("are held where the file's encoding would spoil them", async () => {
    const workspace = await Workspace.withGold({
      [ALLOWED_FILE]: lines('😀'),
      [POSSIBLE_FILE]: iconv.encode(lines('p1'), 'windows-1255'),
    });
    workspace.choose('😀', 2);
    expect(workspace.sync()).toMatchObject({ counts: NOTHING, heldBack: { encoding: 1 } });
  });

  it('give a bare target the letters of the homograph, and an emptied file its encoding back', async () => {
    const saved = Buffer.from(iconv.encode('זה ‡אכל‡ טוב\n', 'windows-1255'));
    const workspace = await Workspace.withGold({
      'אוכל/אֹכֶל.txt': saved,
      'אוכל/אוֹכֵל.txt': iconv.encode('הוא ‡אוכל‡\n', 'windows-1255'),
    });
    workspace.choose('‡אכל‡', 2);
    workspace.sync();
    workspace.undo();
    workspace.sync();
    expect(readFileSync(join(workspace.folder, 'אוכל/אֹכֶל.txt'))).toEqual(saved);
  });

  it('go in above a last line that has no ending, and keep permissions', async () => {
    const workspace = await Workspace.withGold({ ...GOLD, [POSSIBLE_FILE]: lines('p1') + line('p2') });
    chmodSync(join(workspace.folder, POSSIBLE_FILE), 0o660);
    workspace.choose('a2', 2);
    workspace.sync();
    expect(readTree(workspace.folder)[POSSIBLE_FILE]).toBe(lines('p1', 'a2') + line('p2'));
    expect(statSync(join(workspace.folder, POSSIBLE_FILE)).mode & 0o777).toBe(0o660);
  });

  it('are restored beside their old neighbour after lines were added above', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    workspace.sync();
    writeTree({ [ALLOWED_FILE]: lines('x1', 'x2', 'a1', 'a3') }, workspace.folder);
    workspace.undo();
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({
      ...GOLD,
      [ALLOWED_FILE]: lines('x1', 'x2', 'a1', 'a2', 'a3'),
    });
  });
});

describe('merged analyses', () => {
  async function withMerge() {
    const workspace = await Workspace.withGold();
    mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 2);
    workspace.sync();
    return workspace;
  }

  it('move a line on that is added to the file of the one that has gone', async () => {
    const workspace = await withMerge();
    writeTree({ [ALLOWED_FILE]: lines('new') }, workspace.folder);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, moved: 1, outsideEdits: 1 });
    expect([readTree(workspace.folder)[ALLOWED_FILE], workspace.sync().counts]).toEqual(['', NOTHING]);
  });

  it("keep their moved lines in a folder whose import was withdrawn, as the folder's own", async () => {
    const workspace = await withMerge();
    writeTree({ [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'a2') }, workspace.folder);
    const merged = readTree(workspace.folder);
    withdraw(workspace);
    workspace.sync();
    expect([readTree(workspace.folder), workspace.stats().votes, workspace.sync().counts]).toEqual([
      merged,
      { gold: 5 },
      NOTHING,
    ]);
  });
});

describe('outside edits', () => {
  it('come in as votes', async () => {
    const workspace = await Workspace.withGold();
    writeTree({ ...MOVED, [ALLOWED_FILE]: lines('a1', 'a3', 'new') }, workspace.folder);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, outsideEdits: 2 });
    expect([workspace.view('a2').label, workspace.view('new').label]).toEqual([2, 1]);
  });

  it('withdraw the vote of a removed line, which comes back only with a later decision', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a2', 'A', ALLOWED],
      ['a2', 'B', ALLOWED],
    ]);
    writeTree({ [ALLOWED_FILE]: lines('a1', 'a3') }, workspace.folder);
    workspace.sync();
    expect(workspace.sync().counts).toEqual(NOTHING);
    expect(workspace.stats().votes.gold).toBe(5);
    workspace.choose('a2', 1);
    workspace.sync();
    expect(readTree(workspace.folder)[ALLOWED_FILE]).toBe(lines('a1', 'a3', 'a2'));
  });

  it('against a decision stay a conflict until the expert decides again', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    workspace.sync();
    writeTree(GOLD, workspace.folder);
    workspace.sync();
    expect(workspace.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
    expect(readTree(workspace.folder)).toEqual(GOLD);
    expect(workspace.queue()[0]).toMatchObject({ label: 2, conflicts: ['outside-edit'] });

    workspace.choose('a2', 2);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, moved: 1 });
  });

  it('that agree with the decision are no conflict', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    writeTree(MOVED, workspace.folder);
    expect(workspace.sync().counts).toEqual({ ...NOTHING, outsideEdits: 1 });
  });

  it('that put a line in two files leave it without a label until it is decided', async () => {
    const workspace = await Workspace.withGold({ ...MOVED, [ALLOWED_FILE]: GOLD[ALLOWED_FILE] });
    expect(workspace.queue()[0]).toMatchObject({ label: null, conflicts: ['two-files'] });
    expect(workspace.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
    workspace.choose('a2', 1);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual(GOLD);
  });
});

it("does not revive a withdrawn vote for a line that was added on the taggers' word", async () => {
  const workspace = await Workspace.withGold();
  withdraw(workspace);
  writeTree({ [ALLOWED_FILE]: lines('a2', 'a3') }, workspace.folder);
  await workspace.importVotes(['A', 'B'].map((tagger) => ['a1', tagger, POSSIBLE]));
  expect([workspace.sync().counts.added, workspace.sync().counts]).toEqual([1, NOTHING]);
  expect(readTree(workspace.folder)[POSSIBLE_FILE]).toBe(lines('p1', 'p2', 'p3', 'a1'));
});
