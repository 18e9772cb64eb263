import { existsSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { forgetFolder } from '../../src-main/gold/sync/sync.ts';
import { readTree, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { MOVED, newFolder, NOTHING } from './support.ts';

describe('folders', () => {
  it('keep their own members, and wait for the expert where they disagree', async () => {
    const workspace = await Workspace.withGold();
    const theirs = { [POSSIBLE_FILE]: lines('a2', 'own'), [ALLOWED_FILE]: '' };
    const second = writeTree(theirs);
    await workspace.import(second);
    expect(workspace.view('a2')).toMatchObject({ label: null, conflicts: ['folders'] });
    workspace.sync();
    workspace.sync(second);
    expect([readTree(workspace.folder), readTree(second)]).toEqual([GOLD, theirs]);

    workspace.choose('a2', 1);
    workspace.choose('p1', 1);
    workspace.sync(second);
    expect(readTree(second)).toEqual({ [POSSIBLE_FILE]: lines('own'), [ALLOWED_FILE]: lines('a2') });
    expect(workspace.progress().unsynced).toBe(1);
  });

  it('never read a missing file as a deletion, nor make it anew', async () => {
    const workspace = await Workspace.withGold();
    unlinkSync(join(workspace.folder, POSSIBLE_FILE));
    workspace.choose('a2', 2);
    expect(workspace.sync()).toMatchObject({
      counts: NOTHING,
      missingFiles: [POSSIBLE_FILE],
      heldBack: { 'missing-file': 1 },
    });
    expect(workspace.stats().votes.gold).toBe(6);
    expect(readTree(workspace.folder)).toEqual({ [ALLOWED_FILE]: GOLD[ALLOWED_FILE] });
  });

  it('are an error when gone, and are recognized in a new place', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    workspace.sync();
    const moved = newFolder();
    renameSync(workspace.folder, moved);
    expect(() => workspace.sync()).toThrow(/has gone/);
    expect(existsSync(workspace.folder)).toBe(false);
    workspace.undo();
    workspace.sync(moved);
    expect(readTree(moved)).toEqual(GOLD);
    expect(workspace.stats().votes).toEqual({ gold: 6 });
  });

  it('follow a corpus that is copied along with them', async () => {
    const workspace = new Workspace();
    const home = dirname(workspace.corpus.path);
    await workspace.import(writeTree(GOLD, join(home, 'gold')));
    workspace.corpus.close();
    const copy = newFolder();
    copyTree(home, copy);
    expect(new Workspace(join(copy, 'test.magiah')).overview().goldFolders).toEqual([join(copy, 'gold')]);
  });

  it('that are copies, moved exports included, do not vote with what Magiah wrote', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    workspace.exclude('p1');
    workspace.sync();
    const [clone, published, renamed] = [newFolder(), newFolder(), newFolder()];
    copyTree(workspace.folder, clone);
    workspace.export(published);
    renameSync(published, renamed);
    for (const folder of [clone, renamed]) workspace.sync(folder);

    workspace.undo();
    workspace.undo();
    expect(workspace.view('a2')).toMatchObject({ label: 1, conflicts: [] });
    workspace.sync(clone);
    expect(readTree(clone)).toEqual(GOLD);
  });

  it('are not mistaken for a stranger that lies where they lay, beside the corpus', async () => {
    const workspace = new Workspace();
    await workspace.import(writeTree(GOLD, join(dirname(workspace.corpus.path), 'gold')));
    workspace.corpus.close();
    const home = writeTree({
      'test.magiah': readFileSync(workspace.corpus.path),
      [`gold/${ALLOWED_FILE}`]: lines('x'),
      [`gold/${POSSIBLE_FILE}`]: '',
    });
    const moved = new Workspace(join(home, 'test.magiah'));
    await moved.import(join(home, 'gold'));
    expect(moved.stats().votes).toEqual({ gold: 6, 'gold (2)': 1 });
  });

  it('are not made inside or around another, and can be forgotten', async () => {
    const workspace = await Workspace.withGold();
    for (const place of [join(workspace.folder, 'עם'), dirname(workspace.folder)])
      expect(() => workspace.sync(place)).toThrow(/inside or around/);
    const scratch = newFolder();
    workspace.sync(scratch);
    workspace.choose('a2', 2);
    workspace.sync();
    forgetFolder(workspace.corpus, scratch, quietly);
    expect([workspace.progress().unsynced, workspace.overview().goldFolders]).toEqual([
      0,
      [workspace.folder],
    ]);
  });

  it("do not both take in a tagger's sentence", async () => {
    const workspace = await Workspace.withGold();
    const second = writeTree({ [ALLOWED_FILE]: lines('x') });
    await workspace.import(second);
    await workspace.importVotes([
      ['new', 'A', ALLOWED],
      ['new', 'B', ALLOWED],
    ]);
    expect([
      workspace.sync(second).counts.added,
      workspace.sync().counts.added,
      workspace.progress().unsynced,
    ]).toEqual([1, 0, 0]);
  });

  it("can be one homograph's folder", async () => {
    const root = writeTree({ ...GOLD, 'עם/עַם.txt': 'כל ‡עם‡ ודגלו\n' });
    const workspace = new Workspace();
    expect(await workspace.import(join(root, 'אפשר'))).toMatchObject({ homographs: 1, occurrences: 6 });
    workspace.choose('a2', 2);
    expect(workspace.sync(join(root, 'אפשר')).counts).toEqual({ ...NOTHING, moved: 1 });
    expect(readTree(root)).toMatchObject(MOVED);
  });
});

describe('entering gold', () => {
  const taggedWorkspace = async () => {
    const workspace = new Workspace();
    const pairs = {
      agreed: [ALLOWED, ALLOWED],
      doubted: [ALLOWED, 'unsure'],
      tie: [ALLOWED, POSSIBLE],
      strange: ['other', 'other'],
      flagged: [ALLOWED, ALLOWED],
    };
    await workspace.importVotes(
      Object.entries(pairs).flatMap(([tag, [a, b]]) => [
        [tag, 'A', a],
        [tag, 'B', b],
      ]),
    );
    await workspace.importVotes([
      ['split', 'A', ALLOWED],
      ['split', 'B', ALLOWED],
      ['split', 'C', POSSIBLE],
    ]);
    workspace.flag('flagged');
    workspace.folder = newFolder();
    return workspace;
  };

  it('takes a second voice and no objection, and says why the rest wait', async () => {
    const workspace = await taggedWorkspace();
    expect(workspace.preview().isNew).toBe(true);
    expect(existsSync(workspace.folder)).toBe(false);
    expect(workspace.sync().heldBack).toEqual({
      'one-voice': 1,
      'no-label': 1,
      other: 1,
      flagged: 1,
      disputed: 1,
    });
    expect(readTree(workspace.folder)).toEqual({ [ALLOWED_FILE]: lines('agreed') });
    expect(Object.keys(workspace.stats().votes)).toEqual(['A', 'B', 'C']);
  });

  it('takes a decision, and is undone with it, file and all', async () => {
    const workspace = await taggedWorkspace();
    workspace.sync();
    workspace.choose('tie', 2);
    workspace.sync();
    expect(readTree(workspace.folder)[POSSIBLE_FILE]).toBe(lines('tie'));
    workspace.undo();
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({ [ALLOWED_FILE]: lines('agreed') });
  });

  it('is not undone by a later objection', async () => {
    const workspace = await taggedWorkspace();
    workspace.sync();
    await workspace.importVotes([['agreed', 'C', POSSIBLE]]);
    expect(workspace.sync().counts).toEqual(NOTHING);
  });

  it('gives a new folder every gold sentence, corrected', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a2', 2);
    const folder = newFolder();
    workspace.sync(folder);
    expect(readTree(folder)).toEqual({ ...MOVED, [POSSIBLE_FILE]: lines('a2', 'p1', 'p2', 'p3') });
  });
});
