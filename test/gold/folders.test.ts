import { existsSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { forgetFolder } from '../../src-main/gold/sync/sync.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Desk,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { readTree, writeTree } from '../support/files.ts';
import { MOVED, newFolder, NOTHING } from './support.ts';

describe('folders', () => {
  it('keep their own members, and wait for the expert where they disagree', () => {
    const desk = Desk.withGold();
    const theirs = { [POSSIBLE_FILE]: lines('a2', 'own'), [ALLOWED_FILE]: '' };
    const second = writeTree(theirs);
    desk.import(second);
    expect(desk.view('a2')).toMatchObject({ label: null, conflicts: ['folders'] });
    desk.sync();
    desk.sync(second);
    expect([readTree(desk.folder), readTree(second)]).toEqual([GOLD, theirs]);

    desk.choose('a2', 1);
    desk.choose('p1', 1);
    desk.sync(second);
    expect(readTree(second)).toEqual({ [POSSIBLE_FILE]: lines('own'), [ALLOWED_FILE]: lines('a2') });
    expect(desk.progress().unsynced).toBe(1);
  });

  it('never read a missing file as a deletion, nor make it anew', () => {
    const desk = Desk.withGold();
    unlinkSync(join(desk.folder, POSSIBLE_FILE));
    desk.choose('a2', 2);
    expect(desk.sync()).toMatchObject({
      counts: NOTHING,
      missingFiles: [POSSIBLE_FILE],
      heldBack: { 'missing-file': 1 },
    });
    expect(desk.stats().votes.gold).toBe(6);
    expect(readTree(desk.folder)).toEqual({ [ALLOWED_FILE]: GOLD[ALLOWED_FILE] });
  });

  it('are an error when gone, and are recognized in a new place', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    desk.sync();
    const moved = newFolder();
    renameSync(desk.folder, moved);
    expect(() => desk.sync()).toThrow(/has gone/);
    expect(existsSync(desk.folder)).toBe(false);
    desk.undo();
    desk.sync(moved);
    expect(readTree(moved)).toEqual(GOLD);
    expect(desk.stats().votes).toEqual({ gold: 6 });
  });

  it('follow a corpus that is copied along with them', () => {
    const desk = new Desk();
    const home = dirname(desk.corpus.path);
    desk.import(writeTree(GOLD, join(home, 'gold')));
    desk.corpus.close();
    const copy = newFolder();
    copyTree(home, copy);
    expect(new Desk(join(copy, 'test.magiah')).overview().goldFolders).toEqual([join(copy, 'gold')]);
  });

  it('that are copies, moved exports included, do not vote with what Magiah wrote', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    desk.exclude('p1');
    desk.sync();
    const [clone, published, renamed] = [newFolder(), newFolder(), newFolder()];
    copyTree(desk.folder, clone);
    desk.export(published);
    renameSync(published, renamed);
    for (const folder of [clone, renamed]) desk.sync(folder);

    desk.undo();
    desk.undo();
    expect(desk.view('a2')).toMatchObject({ label: 1, conflicts: [] });
    desk.sync(clone);
    expect(readTree(clone)).toEqual(GOLD);
  });

  it('are not mistaken for a stranger that lies where they lay, beside the corpus', () => {
    const desk = new Desk();
    desk.import(writeTree(GOLD, join(dirname(desk.corpus.path), 'gold')));
    desk.corpus.close();
    const home = writeTree({
      'test.magiah': readFileSync(desk.corpus.path),
      [`gold/${ALLOWED_FILE}`]: lines('x'),
      [`gold/${POSSIBLE_FILE}`]: '',
    });
    const moved = new Desk(join(home, 'test.magiah'));
    moved.import(join(home, 'gold'));
    expect(moved.stats().votes).toEqual({ gold: 6, 'gold (2)': 1 });
  });

  it('are not made inside or around another, and can be forgotten', () => {
    const desk = Desk.withGold();
    for (const place of [join(desk.folder, 'עם'), dirname(desk.folder)])
      expect(() => desk.sync(place)).toThrow(/inside or around/);
    const scratch = newFolder();
    desk.sync(scratch);
    desk.choose('a2', 2);
    desk.sync();
    forgetFolder(desk.corpus, scratch, quietly);
    expect([desk.progress().unsynced, desk.overview().goldFolders]).toEqual([0, [desk.folder]]);
  });

  it("do not both take in a tagger's sentence", () => {
    const desk = Desk.withGold();
    const second = writeTree({ [ALLOWED_FILE]: lines('x') });
    desk.import(second);
    desk.importVotes([
      ['new', 'A', ALLOWED],
      ['new', 'B', ALLOWED],
    ]);
    expect([desk.sync(second).counts.added, desk.sync().counts.added, desk.progress().unsynced]).toEqual([
      1, 0, 0,
    ]);
  });

  it("can be one homograph's folder", () => {
    const root = writeTree({ ...GOLD, 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' });
    const desk = new Desk();
    expect(desk.import(join(root, 'אפשר'))).toMatchObject({ homographs: 1, occurrences: 6 });
    desk.choose('a2', 2);
    expect(desk.sync(join(root, 'אפשר')).counts).toEqual({ ...NOTHING, moved: 1 });
    expect(readTree(root)).toMatchObject(MOVED);
  });
});

describe('entering gold', () => {
  const taggedDesk = () => {
    const desk = new Desk();
    const pairs = {
      agreed: [ALLOWED, ALLOWED],
      doubted: [ALLOWED, 'unsure'],
      tie: [ALLOWED, POSSIBLE],
      strange: ['other', 'other'],
      flagged: [ALLOWED, ALLOWED],
    };
    desk.importVotes(
      Object.entries(pairs).flatMap(([tag, [a, b]]) => [
        [tag, 'A', a],
        [tag, 'B', b],
      ]),
    );
    desk.importVotes([
      ['split', 'A', ALLOWED],
      ['split', 'B', ALLOWED],
      ['split', 'C', POSSIBLE],
    ]);
    desk.flag('flagged');
    desk.folder = newFolder();
    return desk;
  };

  it('takes a second voice and no objection, and says why the rest wait', () => {
    const desk = taggedDesk();
    expect(desk.preview().isNew).toBe(true);
    expect(existsSync(desk.folder)).toBe(false);
    expect(desk.sync().heldBack).toEqual({
      'one-voice': 1,
      'no-label': 1,
      other: 1,
      flagged: 1,
      disputed: 1,
    });
    expect(readTree(desk.folder)).toEqual({ [ALLOWED_FILE]: lines('agreed') });
    expect(Object.keys(desk.stats().votes)).toEqual(['A', 'B', 'C']);
  });

  it('takes a decision, and is undone with it, file and all', () => {
    const desk = taggedDesk();
    desk.sync();
    desk.choose('tie', 2);
    desk.sync();
    expect(readTree(desk.folder)[POSSIBLE_FILE]).toBe(lines('tie'));
    desk.undo();
    desk.sync();
    expect(readTree(desk.folder)).toEqual({ [ALLOWED_FILE]: lines('agreed') });
  });

  it('is not undone by a later objection', () => {
    const desk = taggedDesk();
    desk.sync();
    desk.importVotes([['agreed', 'C', POSSIBLE]]);
    expect(desk.sync().counts).toEqual(NOTHING);
  });

  it('gives a new folder every gold sentence, corrected', () => {
    const desk = Desk.withGold();
    desk.choose('a2', 2);
    const folder = newFolder();
    desk.sync(folder);
    expect(readTree(folder)).toEqual({ ...MOVED, [POSSIBLE_FILE]: lines('a2', 'p1', 'p2', 'p3') });
  });
});
