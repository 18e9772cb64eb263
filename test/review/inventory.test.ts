import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rewrite } from '../../src-main/review/acts.ts';
import { reassessStale } from '../../src-main/review/queue-flags.ts';
import { search } from '../../src-main/review/queue.ts';
import { revert } from '../../src-main/review/undo.ts';
import { historyOf } from '../../src-main/review/history.ts';
import { addAnalysis, editAnalysis, editGuideline, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { censusOf } from '../../src-main/evaluation/scores.ts';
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
import { readTree, scratchFolder } from '../support/files.ts';

const THIRD = 'אַפְשֵׁר'.normalize();
const described = (pointed, gloss = null) => ({ pointed, gloss, naturalShare: null });
const formsOf = (desk) =>
  desk.overview().homographs[0].analyses.map(({ digit, pointed }) => [digit, pointed]);
const history = (desk, id = undefined) => historyOf(desk.corpus, { id, offset: 0, limit: 99 });
const add = (desk, pointed, ...tags) =>
  addAnalysis(
    desk.corpus,
    EXPERT,
    'אפשר',
    described(pointed),
    tags.map((tag) => desk.view(tag).id),
  );
const merge = (desk, digit, into) => {
  const change = mergeAnalysis(desk.corpus, EXPERT, 'אפשר', digit, into);
  reassessStale(desk.corpus);
  return change;
};

describe('adding an analysis', () => {
  it('turns a run of "other" into it, with one undo, and never gives its digit to another', () => {
    const desk = Desk.withGold();
    desk.choose('a1', 'other');
    add(desk, THIRD, 'a1');
    desk.sync();
    expect(readTree(desk.folder)[`אפשר/${THIRD}.txt`]).toBe(lines('a1'));

    desk.undo();
    expect([desk.view('a1').label, formsOf(desk).length]).toEqual(['other', 2]);
    desk.undo();
    desk.sync();
    expect([readTree(desk.folder), formsOf(desk).length]).toEqual([GOLD, 2]);
    add(desk, 'אֻפְשַׁר');
    expect(formsOf(desk).map(([digit]) => digit)).toEqual([1, 2, 4]);
  });

  it('outlives its undo for as long as a vote needs it', () => {
    const desk = Desk.withGold();
    add(desk, THIRD);
    desk.importVotes([['a1', 'A', THIRD]]);
    desk.undo();
    expect(formsOf(desk)).toHaveLength(3);
  });

  it.each([
    ['אפשר', /not a pointed form/],
    ['שָׁלוֹם', /not a pointed form/],
    [`../${THIRD}`, /not a pointed form/],
    [POSSIBLE, /analysis 2/],
  ])('refuses %s', (pointed, message) => expect(() => add(Desk.withGold(), pointed)).toThrow(message));
});

it('still knows a gold file by its old name after a respelling, and by the new one once it is renamed', () => {
  const desk = Desk.withGold();
  editAnalysis(desk.corpus, EXPERT, 'אפשר', 1, described(THIRD, 'allow!'));
  expect(desk.sync().counts.outsideEdits).toBe(0);
  renameSync(join(desk.folder, ALLOWED_FILE), join(desk.folder, `אפשר/${THIRD}.txt`));
  expect(desk.sync()).toMatchObject({ counts: { outsideEdits: 0 }, missingFiles: [] });
  expect(formsOf(desk)).toEqual([
    [1, THIRD],
    [2, POSSIBLE],
  ]);
});

describe('merging analyses', () => {
  it('carries votes, decisions and gold lines over, and its undo brings all of them back', () => {
    const desk = Desk.withGold();
    desk.importVotes([['p1', 'A', ALLOWED]]);
    desk.choose('p2', 1);
    const before = [desk.views().map(({ label, votes }) => [label, votes]), censusOf(desk.corpus)];

    expect(merge(desk, 1, 2).isSweeping).toBe(true);
    expect(desk.views().every(({ label, disputed }) => label === 2 && !disputed)).toBe(true);
    expect(censusOf(desk.corpus)).toMatchObject([
      { labels: [{ label: 2, count: 6 }], scores: [{ source: 'A', macroF1: 1 }] },
    ]);
    expect(desk.corpus.concordance.count({ votes: [{ source: 'A', answer: 2 }] })).toBe(1);
    desk.sync();
    expect(readTree(desk.folder)).toEqual({
      [ALLOWED_FILE]: '',
      [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'a2', 'a3'),
    });

    desk.undo();
    reassessStale(desk.corpus);
    expect([desk.views().map(({ label, votes }) => [label, votes]), censusOf(desk.corpus)]).toEqual(before);
    desk.undo();
    desk.sync();
    expect(readTree(desk.folder)).toEqual(GOLD);
  });

  it('refuses a circle', () => {
    const desk = Desk.withGold();
    expect(() => merge(desk, 1, 1)).toThrow(/into itself/);
    merge(desk, 1, 2);
    const [{ batch }] = history(desk);
    desk.undo();
    merge(desk, 2, 1);
    expect(() => revert(desk.corpus, EXPERT, { batch, restore: true })).toThrow(/into itself/);
  });
});

describe('fixing a sentence', () => {
  const fixed = line('a2').replace('לעבוד', 'לנוח');

  it('keeps its id and votes, reaches the gold folder in place, and can be undone there', () => {
    const desk = Desk.withGold();
    const { id, votes } = desk.view('a2');
    rewrite(desk.corpus, EXPERT, id, fixed);
    expect(search(desk.corpus, { text: 'לנוח', limit: 9 })).toMatchObject([{ id, votes }]);
    expect(desk.progress().unsynced).toBe(1);
    expect(desk.sync().counts).toMatchObject({ rewritten: 1, outsideEdits: 0 });
    expect(readTree(desk.folder)[ALLOWED_FILE]).toBe(`${line('a1')}\n${fixed}\n${line('a3')}\n`);
    expect([desk.progress().unsynced, desk.import(desk.folder).votes]).toEqual([0, 0]);

    desk.undo();
    expect(desk.progress().unsynced).toBe(1);
    desk.sync();
    expect(readTree(desk.folder)).toEqual(GOLD);
  });

  it.each([
    [line('a1'), /has that sentence already/],
    ['אי ‡אפשרי‡', /is not אפשר/],
    ['אי אפשר', /between two/],
  ])('refuses %s', (text, message) => {
    const desk = Desk.withGold();
    expect(() => rewrite(desk.corpus, EXPERT, desk.view('a2').id, text)).toThrow(message);
  });
});

it('carries every kind of edit through JSONL, still undoable', () => {
  const desk = Desk.withGold();
  editGuideline(desk.corpus, EXPERT, 'אפשר', 'כלל');
  add(desk, THIRD, 'a1');
  editAnalysis(desk.corpus, EXPERT, 'אפשר', 3, described('אֻפְשַׁר', 'was allowed'));
  rewrite(desk.corpus, EXPERT, desk.view('p1').id, `${line('p1')} ועוד`);
  merge(desk, 1, 3);
  const copy = new Desk();
  copy.import(desk.export(join(scratchFolder(), 'all.jsonl')).path);

  const state = (one) => {
    reassessStale(one.corpus);
    const [{ guideline, analyses }] = one.overview().homographs;
    return [
      guideline,
      analyses,
      one.views().map(({ id, sentence, label, votes }) => [id, sentence, label, votes]),
    ];
  };
  do expect(state(copy)).toEqual(state(desk));
  while (desk.undo() && copy.undo());
  expect(formsOf(copy)).toHaveLength(2);
});

it("takes another copy's respelling for the analysis that it has", () => {
  const [mine, theirs] = [Desk.withGold(), Desk.withGold()];
  editAnalysis(theirs.corpus, EXPERT, 'אפשר', 1, described(THIRD));
  theirs.choose('p1', 1);
  mine.import(theirs.export(join(scratchFolder(), 'theirs.jsonl')).path);
  expect([formsOf(mine), mine.view('p1').label]).toEqual([formsOf(theirs), 1]);
});

describe('history', () => {
  it("lists acts newest first, and reverts and restores anyone's", () => {
    const desk = Desk.withGold();
    desk.choose('a1', 2, { who: 'colleague', how: 'test' });
    desk.choose('p1', 1);
    const { batch } = history(desk)[1];
    revert(desk.corpus, EXPERT, { batch, restore: false });
    expect([desk.view('a1').label, desk.view('p1').label]).toEqual([1, 1]);
    expect(history(desk, desk.view('a1').id)).toMatchObject([
      { who: 'expert', entries: [{ act: { kind: 'undo' }, about: { kind: 'choose', reading: 2 } }] },
      { who: 'colleague', size: 1, undone: 1 },
    ]);
    expect(() => revert(desk.corpus, EXPERT, { batch, restore: false })).toThrow(/nothing in that act/);
    revert(desk.corpus, EXPERT, { batch, restore: true });
    const labels = () => [desk.view('a1').label, desk.view('p1').label];
    expect(labels()).toEqual([2, 1]);
    desk.undo();
    expect(labels()).toEqual([1, 1]);
    desk.undo();
    expect(labels()).toEqual([2, 1]);
    desk.undo();
    expect(labels()).toEqual([2, 2]);
  });

  it('reverts one sentence of a bulk act', () => {
    const desk = Desk.withGold();
    add(desk, THIRD, 'a1', 'a2');
    revert(desk.corpus, EXPERT, { batch: history(desk)[0].batch, id: desk.view('a1').id, restore: false });
    expect([desk.view('a1').label, desk.view('a2').label]).toEqual([1, 3]);
    expect(history(desk)[1]).toMatchObject({ size: 3, undone: 1 });
  });
});
