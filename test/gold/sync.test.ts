import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { mergeAnalysis } from '../../src-main/review/inventory.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Desk,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';
import { readTree, writeTree } from '../support/files.ts';
import { withdraw } from '../replication/support.ts';
import { MOVED, NOTHING } from './support.ts';

describe('corrections', () => {
  it('are previewed without a write, then moved, and never come back as votes', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    const preview = desk.preview();
    expect(preview).toMatchObject({
      changes: [{ from: [ALLOWED], to: [POSSIBLE] }],
      counts: { ...NOTHING, moved: 1 },
    });
    expect(readTree(desk.folder)).toEqual(GOLD);

    expect(desk.sync(desk.folder, preview.digest)).toEqual(preview);
    expect(readTree(desk.folder)).toEqual(MOVED);
    expect(desk.import(desk.folder).votes).toBe(0);
    expect(desk.sync().counts).toEqual(NOTHING);
    expect(desk.view('a2').votes).toMatchObject([{ answer: 1 }]);
    expect(desk.progress().unsynced).toBe(0);
  });

  it('take excluded and "other" sentences out', () => {
    const desk = Desk.withGold();
    desk.exclude('a1');
    desk.choose('p2', 'other');
    desk.sync();
    expect(readTree(desk.folder)).toEqual({
      [ALLOWED_FILE]: lines('a2', 'a3'),
      [POSSIBLE_FILE]: lines('p1', 'p3'),
    });
  });

  it('refuse a plan other than the one previewed', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    const { digest } = desk.preview();
    desk.exclude('a1');
    expect(() => desk.sync(desk.folder, digest)).toThrow(/changed since the preview/);
    expect(readTree(desk.folder)).toEqual(GOLD);
  });

  it('re-point a pointed target, and keep file names in their own normalization', () => {
    const possible = 'אֶפְשָׁר'.normalize().replace('\u05B8\u05C1', '\u05C1\u05B8');
    expect(possible).not.toBe(POSSIBLE);
    const desk = Desk.withGold({
      [ALLOWED_FILE]: `${line('a1', ALLOWED)}\n`,
      [`אפשר/${possible}.txt`]: `${line('p1', possible)}\n`,
    });
    desk.choose('a1', 2);
    desk.importVotes([
      ['new', 'A', POSSIBLE],
      ['new', 'B', POSSIBLE],
    ]);
    desk.sync();
    expect(readTree(desk.folder)).toEqual({
      [ALLOWED_FILE]: '',
      [`אפשר/${possible}.txt`]: ['p1', 'a1', 'new'].map((tag) => `${line(tag, possible)}\n`).join(''),
    });
  });

  it.each([
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['windows-1255', false],
  ])('keep %s and CRLF', (encoding, addBOM) => {
    const saved = (text) => Buffer.from(iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }));
    const desk = Desk.withGold({
      [ALLOWED_FILE]: saved(GOLD[ALLOWED_FILE]),
      [POSSIBLE_FILE]: saved(GOLD[POSSIBLE_FILE]),
    });
    desk.choose('a2', 2);
    desk.sync();
    for (const [name, text] of Object.entries(MOVED))
      expect(readFileSync(join(desk.folder, name))).toEqual(saved(text));
  });

  it("are held where the file's encoding would spoil them", () => {
    const desk = Desk.withGold({
      [ALLOWED_FILE]: lines('😀'),
      [POSSIBLE_FILE]: iconv.encode(lines('p1'), 'windows-1255'),
    });
    desk.choose('😀', 2);
    expect(desk.sync()).toMatchObject({ counts: NOTHING, heldBack: { encoding: 1 } });
  });

  it('give a bare target the letters of the homograph, and an emptied file its encoding back', () => {
    const saved = Buffer.from(iconv.encode('זה ‡אכל‡ טוב\n', 'windows-1255'));
    const desk = Desk.withGold({
      'אוכל/אֹכֶל.txt': saved,
      'אוכל/אוֹכֵל.txt': iconv.encode('הוא ‡אוכל‡\n', 'windows-1255'),
    });
    desk.choose('‡אכל‡', 2);
    desk.sync();
    desk.undo();
    desk.sync();
    expect(readFileSync(join(desk.folder, 'אוכל/אֹכֶל.txt'))).toEqual(saved);
  });

  it('go in above a last line that has no ending, and keep permissions', () => {
    const desk = Desk.withGold({ ...GOLD, [POSSIBLE_FILE]: lines('p1') + line('p2') });
    chmodSync(join(desk.folder, POSSIBLE_FILE), 0o660);
    desk.choose('a2', 2);
    desk.sync();
    expect(readTree(desk.folder)[POSSIBLE_FILE]).toBe(lines('p1', 'a2') + line('p2'));
    expect(statSync(join(desk.folder, POSSIBLE_FILE)).mode & 0o777).toBe(0o660);
  });

  it('are restored beside their old neighbour after lines were added above', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    desk.sync();
    writeTree({ [ALLOWED_FILE]: lines('x1', 'x2', 'a1', 'a3') }, desk.folder);
    desk.undo();
    desk.sync();
    expect(readTree(desk.folder)).toEqual({ ...GOLD, [ALLOWED_FILE]: lines('x1', 'x2', 'a1', 'a2', 'a3') });
  });
});

describe('merged analyses', () => {
  function withMerge() {
    const desk = Desk.withGold();
    mergeAnalysis(desk.corpus, EXPERT, 'אפשר', 1, 2);
    desk.sync();
    return desk;
  }

  it('move a line on that is added to the file of the one that has gone', () => {
    const desk = withMerge();
    writeTree({ [ALLOWED_FILE]: lines('new') }, desk.folder);
    expect(desk.sync().counts).toEqual({ ...NOTHING, moved: 1, outsideEdits: 1 });
    expect([readTree(desk.folder)[ALLOWED_FILE], desk.sync().counts]).toEqual(['', NOTHING]);
  });

  it("keep their moved lines in a folder whose import was withdrawn, as the folder's own", () => {
    const desk = withMerge();
    writeTree({ [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'a2') }, desk.folder);
    const merged = readTree(desk.folder);
    withdraw(desk);
    desk.sync();
    expect([readTree(desk.folder), desk.stats().votes, desk.sync().counts]).toEqual([
      merged,
      { gold: 5 },
      NOTHING,
    ]);
  });
});

describe('outside edits', () => {
  it('come in as votes', () => {
    const desk = Desk.withGold();
    writeTree({ ...MOVED, [ALLOWED_FILE]: lines('a1', 'a3', 'new') }, desk.folder);
    expect(desk.sync().counts).toEqual({ ...NOTHING, outsideEdits: 2 });
    expect([desk.view('a2').label, desk.view('new').label]).toEqual([2, 1]);
  });

  it('withdraw the vote of a removed line, which comes back only with a later decision', () => {
    const desk = Desk.withGold();
    desk.importVotes([
      ['a2', 'A', ALLOWED],
      ['a2', 'B', ALLOWED],
    ]);
    writeTree({ [ALLOWED_FILE]: lines('a1', 'a3') }, desk.folder);
    desk.sync();
    expect(desk.sync().counts).toEqual(NOTHING);
    expect(desk.stats().votes.gold).toBe(5);
    desk.choose('a2', 1);
    desk.sync();
    expect(readTree(desk.folder)[ALLOWED_FILE]).toBe(lines('a1', 'a3', 'a2'));
  });

  it('against a decision stay a conflict until the expert decides again', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    desk.sync();
    writeTree(GOLD, desk.folder);
    desk.sync();
    expect(desk.sync().conflicts).toMatchObject([{ conflicts: ['outside-edit'] }]);
    expect(readTree(desk.folder)).toEqual(GOLD);
    expect(desk.queue()[0]).toMatchObject({ label: 2, conflicts: ['outside-edit'] });

    desk.choose('a2', 2);
    expect(desk.sync().counts).toEqual({ ...NOTHING, moved: 1 });
  });

  it('that agree with the decision are no conflict', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    writeTree(MOVED, desk.folder);
    expect(desk.sync().counts).toEqual({ ...NOTHING, outsideEdits: 1 });
  });

  it('that put a line in two files leave it without a label until it is decided', () => {
    const desk = Desk.withGold({ ...MOVED, [ALLOWED_FILE]: GOLD[ALLOWED_FILE] });
    expect(desk.queue()[0]).toMatchObject({ label: null, conflicts: ['two-files'] });
    expect(desk.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
    desk.choose('a2', 1);
    desk.sync();
    expect(readTree(desk.folder)).toEqual(GOLD);
  });
});

it("does not revive a withdrawn vote for a line that was added on the taggers' word", () => {
  const desk = Desk.withGold();
  withdraw(desk);
  writeTree({ [ALLOWED_FILE]: lines('a2', 'a3') }, desk.folder);
  desk.importVotes(['A', 'B'].map((tagger) => ['a1', tagger, POSSIBLE]));
  expect([desk.sync().counts.added, desk.sync().counts]).toEqual([1, NOTHING]);
  expect(readTree(desk.folder)[POSSIBLE_FILE]).toBe(lines('p1', 'p2', 'p3', 'a1'));
});
