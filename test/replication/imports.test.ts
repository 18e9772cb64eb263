import { describe, expect, it } from 'vitest';
import { search } from '../../src-main/review/queue.ts';
import { importsOf } from '../../src-main/replication/imports.ts';
import { partTaggers, taggersOf } from '../../src-main/replication/taggers.ts';
import {
  ALLOWED,
  Desk,
  EXPERT,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';
import {
  classify,
  COLLEAGUE,
  contentsOf,
  latestImport,
  rename,
  THIRD,
  votesOn,
  withdraw,
} from './support.ts';

const stateOf = (desk) => [{ ...contentsOf(desk), imports: null }, desk.stats(), desk.progress().occurrences];

it('lists what each import brought, and no run, sync or empty import', () => {
  const desk = Desk.withGold();
  desk.importVotes([
    ['a1', 'A', POSSIBLE],
    ['n', 'B', THIRD],
  ]);
  classify(desk, { 1: 0.5, 2: 0.3, 3: 0.2 });
  desk.sync();
  expect(importsOf(desk.corpus)).toMatchObject([
    { analyses: 1, occurrences: 1, votes: 2, sources: [{ name: 'A' }, { name: 'B' }], withdrawn: null },
    { what: desk.folder, occurrences: 6, sources: [{ name: 'gold', kind: 'gold' }] },
  ]);
});

describe('withdrawing', () => {
  it('leaves the corpus as it was before the import, and restoring as it was after', () => {
    const desk = Desk.withGold();
    desk.importVotes([['a1', 'A', ALLOWED]]);
    const before = stateOf(desk);
    const sheet = `sentence,tagger,label\n${lines('a1').trim()},A,${POSSIBLE}\n${lines('n').trim()},B,${THIRD}\nכל ‡עם‡ ודגלו,B,עַם\n`;
    desk.import(scratchFile('wrong.csv', sheet));
    const after = stateOf(desk);

    expect(withdraw(desk)).toMatchObject({ homographs: -1, analyses: -2, occurrences: -2, votes: -2 });
    expect(stateOf(desk)).toEqual(before);
    expect(search(desk.corpus, { text: 'ודגלו', limit: 9 })).toEqual([]);
    expect(() => withdraw(desk)).toThrow(/withdrawn already/);
    withdraw(desk, latestImport(desk), true);
    expect(stateOf(desk)).toEqual(after);
  });

  it('keeps what an expert has decided, but not what only a model has voted on', () => {
    const desk = Desk.withGold();
    desk.importVotes([
      ['decided', 'A', THIRD],
      ['loose', 'A', THIRD],
    ]);
    classify(desk, { 1: 0.1, 2: 0.1, 3: 0.8 });
    desk.choose('decided', 3);
    withdraw(desk, undefined, false, COLLEAGUE);
    expect([desk.view('decided').label, desk.view('loose'), desk.stats().analyses]).toEqual([
      3,
      undefined,
      3,
    ]);
    desk.undo();
    expect([desk.view('decided').label, desk.stats().analyses]).toEqual([null, 2]);
  });

  it('leaves the votes and the unlabelled sentences that a later import repeated, until that goes too', () => {
    const desk = Desk.withGold();
    const rows = [
      ['n', 'A', THIRD],
      ['bare', 'A', ''],
    ];
    desk.importVotes(rows);
    const first = latestImport(desk);
    expect(desk.importVotes(rows)).toMatchObject({ occurrences: 0, votes: 0 });
    expect(withdraw(desk, first)).toMatchObject({ analyses: 0, occurrences: 0, votes: 0 });
    expect(withdraw(desk)).toMatchObject({ analyses: -1, occurrences: -2, votes: -1 });
    expect(desk.importVotes(rows)).toMatchObject({ occurrences: 2, votes: 1 });
  });

  it('does not keep a sentence from coming again, with its analysis and its digit', () => {
    const desk = Desk.withGold();
    desk.importVotes([['n', 'A', THIRD]]);
    withdraw(desk);
    expect(desk.importVotes([['n', 'A', THIRD]])).toMatchObject({ occurrences: 1, votes: 1 });
    expect(desk.view('n').label).toBe(3);
  });

  it('takes the lines that Magiah wrote on its word out of gold, without hearing them as votes', () => {
    const desk = Desk.withGold();
    desk.importVotes([
      ['n', 'A', ALLOWED],
      ['n', 'B', ALLOWED],
    ]);
    desk.sync();
    withdraw(desk);
    expect(desk.sync().counts).toMatchObject({ removed: 1, outsideEdits: 0 });
    expect([readTree(desk.folder), desk.view('n')]).toEqual([GOLD, undefined]);
  });

  it('a gold folder takes its outside edits too, and leaves its files alone', () => {
    const desk = Desk.withGold();
    const edited = readTree(writeTree({ [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'new') }, desk.folder));
    desk.sync();
    desk.choose('a1', 1);
    withdraw(desk);
    expect(desk.stats()).toMatchObject({ occurrences: 1, decisions: 1, votes: {} });
    expect([desk.overview().goldFolders, readTree(desk.folder)]).toEqual([[], edited]);

    withdraw(desk, latestImport(desk), true);
    expect([desk.stats().votes, desk.overview().goldFolders]).toEqual([{ gold: 7 }, [desk.folder]]);
    withdraw(desk);
    desk.import(desk.folder);
    expect([desk.stats().votes, desk.overview().goldFolders]).toEqual([{ gold: 7 }, [desk.folder]]);
  });

  it("leaves a gold folder's votes where it was imported again", () => {
    const desk = Desk.withGold();
    const first = latestImport(desk);
    expect(desk.import(desk.folder).votes).toBe(0);
    expect(withdraw(desk, first)).toMatchObject({ analyses: 0, occurrences: 0, votes: 0 });
    expect(desk.preview().counts).toMatchObject({ removed: 0, outsideEdits: 0 });
  });
});

describe('renaming a tagger', () => {
  it('holds for later sheets under the old name, and can be reversed', () => {
    const desk = Desk.withGold();
    desk.importVotes([
      ['a1', 'A', ALLOWED],
      ['a2', 'A', ALLOWED],
    ]);
    rename(desk, 'A', ' דנה\u200F');
    expect(
      desk.importVotes([
        ['a1', 'A', POSSIBLE],
        ['a2', 'A', ALLOWED],
      ]).votes,
    ).toBe(1);
    expect(votesOn(desk, 'a1')).toEqual({ gold: ALLOWED, דנה: POSSIBLE });
    expect(taggersOf(desk.corpus).taggers).toEqual([{ name: 'דנה', votes: 2, formerNames: ['A'] }]);
    rename(desk, 'דנה', 'A');
    expect(desk.stats().votes).toEqual({ gold: 6, A: 2 });
  });

  it('as another makes one voice of the two, until they are parted', () => {
    const desk = new Desk();
    desk.importVotes([
      ['same', 'A', ALLOWED],
      ['same', 'B', POSSIBLE],
      ['later', 'B', ALLOWED],
    ]);
    desk.importVotes([['later', 'A', POSSIBLE]]);
    const before = stateOf(desk);
    expect(rename(desk, 'A', 'B')).toMatchObject({ isMerge: true, overlap: 2 });
    expect([votesOn(desk, 'same'), votesOn(desk, 'later')]).toEqual([{ B: POSSIBLE }, { B: POSSIBLE }]);
    partTaggers(desk.corpus, EXPERT, taggersOf(desk.corpus).renames[0].id, quietly);
    expect(stateOf(desk)).toEqual(before);
  });

  it('refuses what is no tagger, and no new name', () => {
    const desk = Desk.withGold();
    desk.importVotes([['a1', 'A', ALLOWED]]);
    expect(() => rename(desk, 'gold', 'B')).toThrow(/no tagger "gold"/);
    expect(() => rename(desk, 'A', 'gold')).toThrow(/not a tagger/);
    expect(() => rename(desk, 'A', ' ')).toThrow(/new name/);
  });
});
