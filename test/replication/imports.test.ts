import { describe, expect, it } from 'vitest';
import { undoTaggerRename, listTaggers } from '../../src-main/replication/rename-tagger.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { search } from '../../src-main/review/queue.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  Workspace,
  EXPERT,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import {
  classify,
  COLLEAGUE,
  loadContents,
  latestImport,
  rename,
  THIRD,
  votesOn,
  withdraw,
} from './support.ts';

const stateOf = (workspace) => [
  { ...loadContents(workspace), imports: null },
  workspace.stats(),
  workspace.progress().occurrences,
];

it('lists what each import brought, and no run, sync or empty import', async () => {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', POSSIBLE],
    ['n', 'B', THIRD],
  ]);
  classify(workspace, { 1: 0.5, 2: 0.3, 3: 0.2 });
  workspace.sync();
  expect(listImports(workspace.corpus)).toMatchObject([
    { analyses: 1, occurrences: 1, votes: 2, sources: [{ name: 'A' }, { name: 'B' }], withdrawn: null },
    { what: workspace.folder, occurrences: 6, sources: [{ name: 'gold', kind: 'gold' }] },
  ]);
});

describe('withdrawing', () => {
  it('leaves the corpus as it was before the import, and restoring as it was after', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([['a1', 'A', ALLOWED]]);
    const before = stateOf(workspace);
    const sheet = `sentence,tagger,label\n${lines('a1').trim()},A,${POSSIBLE}\n${lines('n').trim()},B,${THIRD}\nכל ‡עם‡ ודגלו,B,עַם\n`;
    await workspace.import(scratchFile('wrong.csv', sheet), { keep: [{ answers: 'new' }] });
    const after = stateOf(workspace);

    expect(withdraw(workspace)).toMatchObject({ homographs: -1, analyses: -2, occurrences: -2, votes: -2 });
    expect(stateOf(workspace)).toEqual(before);
    expect(search(workspace.corpus, { text: 'ודגלו', limit: 9 })).toEqual([]);
    expect(() => withdraw(workspace)).toThrow(/withdrawn already/);
    withdraw(workspace, latestImport(workspace), true);
    expect(stateOf(workspace)).toEqual(after);
  });

  it('keeps what an expert has decided, but not what only a model has voted on', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['decided', 'A', THIRD],
      ['loose', 'A', THIRD],
    ]);
    classify(workspace, { 1: 0.1, 2: 0.1, 3: 0.8 });
    workspace.choose('decided', 3);
    withdraw(workspace, undefined, false, COLLEAGUE);
    expect([workspace.view('decided').label, workspace.view('loose'), workspace.stats().analyses]).toEqual([
      3,
      undefined,
      3,
    ]);
    workspace.undo();
    expect([workspace.view('decided').label, workspace.stats().analyses]).toEqual([null, 2]);
  });

  it('leaves the votes and the unlabelled sentences that a later import repeated, until that goes too', async () => {
    const workspace = await Workspace.withGold();
    const rows = [
      ['n', 'A', THIRD],
      ['bare', 'A', ''],
    ];
    await workspace.importVotes(rows);
    const first = latestImport(workspace);
    expect(await workspace.importVotes(rows)).toMatchObject({ occurrences: 0, votes: 0 });
    expect(withdraw(workspace, first)).toMatchObject({ analyses: 0, occurrences: 0, votes: 0 });
    expect(withdraw(workspace)).toMatchObject({ analyses: -1, occurrences: -2, votes: -1 });
    expect(await workspace.importVotes(rows)).toMatchObject({ occurrences: 2, votes: 1 });
  });

  it('does not keep a sentence from coming again, with its analysis and its digit', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([['n', 'A', THIRD]]);
    withdraw(workspace);
    expect(await workspace.importVotes([['n', 'A', THIRD]])).toMatchObject({ occurrences: 1, votes: 1 });
    expect(workspace.view('n').label).toBe(3);
  });

  it('takes the lines that Magiah wrote on its word out of gold, without hearing them as votes', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['n', 'A', ALLOWED],
      ['n', 'B', ALLOWED],
    ]);
    workspace.sync();
    withdraw(workspace);
    expect(workspace.sync().counts).toMatchObject({ removed: 1, outsideEdits: 0 });
    expect([readTree(workspace.folder), workspace.view('n')]).toEqual([GOLD, undefined]);
  });

  it('a gold folder takes its outside edits too, and leaves its files alone', async () => {
    const workspace = await Workspace.withGold();
    const edited = readTree(writeTree({ [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'new') }, workspace.folder));
    workspace.sync();
    workspace.choose('a1', 1);
    withdraw(workspace);
    expect(workspace.stats()).toMatchObject({ occurrences: 1, decisions: 1, votes: {} });
    expect([workspace.overview().goldFolders, readTree(workspace.folder)]).toEqual([[], edited]);

    withdraw(workspace, latestImport(workspace), true);
    expect([workspace.stats().votes, workspace.overview().goldFolders]).toEqual([
      { gold: 7 },
      [workspace.folder],
    ]);
    withdraw(workspace);
    await workspace.import(workspace.folder);
    expect([workspace.stats().votes, workspace.overview().goldFolders]).toEqual([
      { gold: 7 },
      [workspace.folder],
    ]);
  });

  it("leaves a gold folder's votes where it was imported again", async () => {
    const workspace = await Workspace.withGold();
    const first = latestImport(workspace);
    expect((await workspace.import(workspace.folder)).votes).toBe(0);
    expect(withdraw(workspace, first)).toMatchObject({ analyses: 0, occurrences: 0, votes: 0 });
    expect(workspace.preview().counts).toMatchObject({ removed: 0, outsideEdits: 0 });
  });
});

describe('renaming a tagger', () => {
  it('holds for later sheets under the old name, and can be reversed', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a1', 'A', ALLOWED],
      ['a2', 'A', ALLOWED],
    ]);
    rename(workspace, 'A', ' דנה\u200F');
    expect(
      (
        await workspace.importVotes([
          ['a1', 'A', POSSIBLE],
          ['a2', 'A', ALLOWED],
        ])
      ).votes,
    ).toBe(1);
    expect(votesOn(workspace, 'a1')).toEqual({ gold: ALLOWED, דנה: POSSIBLE });
    expect(listTaggers(workspace.corpus).taggers).toEqual([{ name: 'דנה', votes: 2, formerNames: ['A'] }]);
    rename(workspace, 'דנה', 'A');
    expect(workspace.stats().votes).toEqual({ gold: 6, A: 2 });
  });

  it('as another makes one voice of the two, until they are parted', async () => {
    const workspace = new Workspace();
    await workspace.importVotes([
      ['same', 'A', ALLOWED],
      ['same', 'B', POSSIBLE],
      ['later', 'B', ALLOWED],
    ]);
    await workspace.importVotes([['later', 'A', POSSIBLE]]);
    const before = stateOf(workspace);
    expect(rename(workspace, 'A', 'B')).toMatchObject({ isMerge: true, overlap: 2 });
    expect([votesOn(workspace, 'same'), votesOn(workspace, 'later')]).toEqual([
      { B: POSSIBLE },
      { B: POSSIBLE },
    ]);
    undoTaggerRename(workspace.corpus, EXPERT, listTaggers(workspace.corpus).renames[0].id, quietly);
    expect(stateOf(workspace)).toEqual(before);
  });

  it('refuses what is no tagger, and no new name', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([['a1', 'A', ALLOWED]]);
    expect(() => rename(workspace, 'gold', 'B')).toThrow(/no tagger "gold"/);
    expect(() => rename(workspace, 'A', 'gold')).toThrow(/not a tagger/);
    expect(() => rename(workspace, 'A', ' ')).toThrow(/new name/);
  });
});
