import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listScoreSummaries } from '../../src-main/evaluation/scores/confusion.ts';
import { rewrite } from '../../src-main/review/decisions.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import { addAnalysis, editAnalysis, editGuideline, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { search } from '../../src-main/review/queue.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { revert } from '../../src-main/review/undo.ts';
import { readTree, scratchFolder } from '../support/files.ts';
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
  quietly,
} from '../support/workspace.ts';

const THIRD = 'אַפְשֵׁר'.normalize();
const described = (pointed, gloss = null) => ({ pointed, gloss, naturalShare: null });
const formsOf = (workspace) =>
  workspace.overview().homographs[0].analyses.map(({ digit, pointed }) => [digit, pointed]);
const history = (workspace, id = undefined) => loadHistory(workspace.corpus, { id, offset: 0, limit: 99 });
const add = (workspace, pointed, ...tags) =>
  addAnalysis(
    workspace.corpus,
    EXPERT,
    'אפשר',
    described(pointed),
    tags.map((tag) => workspace.view(tag).id),
  );
const merge = (workspace, digit, into) => {
  const change = mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', digit, into);
  reassessCorpus(workspace.corpus, quietly);
  return change;
};

describe('adding an analysis', () => {
  it('turns a run of "other" into it, with one undo, and never gives its digit to another', async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a1', 'other');
    add(workspace, THIRD, 'a1');
    workspace.sync();
    expect(readTree(workspace.folder)[`אפשר/${THIRD}.txt`]).toBe(lines('a1'));

    workspace.undo();
    expect([workspace.view('a1').label, formsOf(workspace).length]).toEqual(['other', 2]);
    workspace.undo();
    workspace.sync();
    expect([readTree(workspace.folder), formsOf(workspace).length]).toEqual([GOLD, 2]);
    add(workspace, 'אֻפְשַׁר');
    expect(formsOf(workspace).map(([digit]) => digit)).toEqual([1, 2, 4]);
  });

  it('outlives its undo for as long as a vote needs it', async () => {
    const workspace = await Workspace.withGold();
    add(workspace, THIRD);
    await workspace.importVotes([['a1', 'A', THIRD]]);
    workspace.undo();
    expect(formsOf(workspace)).toHaveLength(3);
  });

  it.each([
    ['אפשר', /not a pointed form/],
    ['שָׁלוֹם', /not a pointed form/],
    [`../${THIRD}`, /not a pointed form/],
    [POSSIBLE, /analysis 2/],
  ])('refuses %s', (pointed, message) =>
    expect(async () => add(await Workspace.withGold(), pointed)).rejects.toThrow(message),
  );
});

it('still knows a gold file by its old name after a respelling, and by the new one once it is renamed', async () => {
  const workspace = await Workspace.withGold();
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, described(THIRD, 'allow!'));
  expect(workspace.sync().counts.outsideEdits).toBe(0);
  renameSync(join(workspace.folder, ALLOWED_FILE), join(workspace.folder, `אפשר/${THIRD}.txt`));
  expect(workspace.sync()).toMatchObject({ counts: { outsideEdits: 0 }, missingFiles: [] });
  expect(formsOf(workspace)).toEqual([
    [1, THIRD],
    [2, POSSIBLE],
  ]);
});

describe('merging analyses', () => {
  it('carries votes, decisions and gold lines over, and its undo brings all of them back', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([['p1', 'A', ALLOWED]]);
    workspace.choose('p2', 1);
    const before = [
      workspace.views().map(({ label, votes }) => [label, votes]),
      listScoreSummaries(workspace.corpus),
    ];

    expect(merge(workspace, 1, 2).affectsHomograph).toBe(true);
    expect(workspace.views().every(({ label, disputed }) => label === 2 && !disputed)).toBe(true);
    expect(listScoreSummaries(workspace.corpus)).toMatchObject([
      { labels: [{ label: 2, count: 6 }], scores: [{ source: 'A', macroF1: 1 }] },
    ]);
    expect(workspace.corpus.concordance.count({ votes: [{ source: 'A', answer: 2 }] })).toBe(1);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual({
      [ALLOWED_FILE]: '',
      [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'a2', 'a3'),
    });

    workspace.undo();
    reassessCorpus(workspace.corpus, quietly);
    expect([
      workspace.views().map(({ label, votes }) => [label, votes]),
      listScoreSummaries(workspace.corpus),
    ]).toEqual(before);
    workspace.undo();
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual(GOLD);
  });

  it('refuses a circle', async () => {
    const workspace = await Workspace.withGold();
    expect(() => merge(workspace, 1, 1)).toThrow(/into itself/);
    merge(workspace, 1, 2);
    const [{ batch }] = history(workspace);
    workspace.undo();
    merge(workspace, 2, 1);
    expect(() => revert(workspace.corpus, EXPERT, { batch, restore: true })).toThrow(/into itself/);
  });
});

describe('fixing a sentence', () => {
  const fixed = line('a2').replace('לעבוד', 'לנוח');

  it('keeps its id and votes, reaches the gold folder in place, and can be undone there', async () => {
    const workspace = await Workspace.withGold();
    const { id, votes } = workspace.view('a2');
    rewrite(workspace.corpus, EXPERT, id, fixed);
    expect(search(workspace.corpus, { text: 'לנוח', limit: 9 })).toMatchObject([{ id, votes }]);
    expect(workspace.progress().unsynced).toBe(1);
    expect(workspace.sync().counts).toMatchObject({ rewritten: 1, outsideEdits: 0 });
    expect(readTree(workspace.folder)[ALLOWED_FILE]).toBe(`${line('a1')}\n${fixed}\n${line('a3')}\n`);
    expect([workspace.progress().unsynced, (await workspace.import(workspace.folder)).votes]).toEqual([0, 0]);

    workspace.undo();
    expect(workspace.progress().unsynced).toBe(1);
    workspace.sync();
    expect(readTree(workspace.folder)).toEqual(GOLD);
  });

  it.each([
    [line('a1'), /has that sentence already/],
    ['אי ‡אפשרי‡', /is not אפשר/],
    ['אי אפשר', /between two/],
  ])('refuses %s', async (text, message) => {
    const workspace = await Workspace.withGold();
    expect(() => rewrite(workspace.corpus, EXPERT, workspace.view('a2').id, text)).toThrow(message);
  });
});

it('carries every kind of edit through JSONL, still undoable', async () => {
  const workspace = await Workspace.withGold();
  editGuideline(workspace.corpus, EXPERT, 'אפשר', 'כלל');
  add(workspace, THIRD, 'a1');
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 3, described('אֻפְשַׁר', 'was allowed'));
  rewrite(workspace.corpus, EXPERT, workspace.view('p1').id, `${line('p1')} ועוד`);
  merge(workspace, 1, 3);
  const copy = new Workspace();
  await copy.import(workspace.export(join(scratchFolder(), 'all.jsonl')).path);

  const state = (one) => {
    reassessCorpus(one.corpus, quietly);
    const [{ guideline, analyses }] = one.overview().homographs;
    return [
      guideline,
      analyses,
      one.views().map(({ id, sentence, label, votes }) => [id, sentence, label, votes]),
    ];
  };
  do expect(state(copy)).toEqual(state(workspace));
  while (workspace.undo() && copy.undo());
  expect(formsOf(copy)).toHaveLength(2);
});

it("takes another copy's respelling for the analysis that it has", async () => {
  const [mine, theirs] = [await Workspace.withGold(), await Workspace.withGold()];
  editAnalysis(theirs.corpus, EXPERT, 'אפשר', 1, described(THIRD));
  theirs.choose('p1', 1);
  await mine.import(theirs.export(join(scratchFolder(), 'theirs.jsonl')).path);
  expect([formsOf(mine), mine.view('p1').label]).toEqual([formsOf(theirs), 1]);
});

describe('history', () => {
  it("lists acts newest first, and reverts and restores anyone's", async () => {
    const workspace = await Workspace.withGold();
    workspace.choose('a1', 2, { who: 'colleague', how: 'test' });
    workspace.choose('p1', 1);
    const { batch } = history(workspace)[1];
    revert(workspace.corpus, EXPERT, { batch, restore: false });
    expect([workspace.view('a1').label, workspace.view('p1').label]).toEqual([1, 1]);
    expect(history(workspace, workspace.view('a1').id)).toMatchObject([
      { who: 'expert', entries: [{ act: { kind: 'undo' }, about: { kind: 'choose', reading: 2 } }] },
      { who: 'colleague', size: 1, undone: 1 },
    ]);
    expect(() => revert(workspace.corpus, EXPERT, { batch, restore: false })).toThrow(/nothing in that act/);
    revert(workspace.corpus, EXPERT, { batch, restore: true });
    const labels = () => [workspace.view('a1').label, workspace.view('p1').label];
    expect(labels()).toEqual([2, 1]);
    workspace.undo();
    expect(labels()).toEqual([1, 1]);
    workspace.undo();
    expect(labels()).toEqual([2, 1]);
    workspace.undo();
    expect(labels()).toEqual([2, 2]);
  });

  it('reverts one sentence of a bulk act', async () => {
    const workspace = await Workspace.withGold();
    add(workspace, THIRD, 'a1', 'a2');
    revert(workspace.corpus, EXPERT, {
      batch: history(workspace)[0].batch,
      id: workspace.view('a1').id,
      restore: false,
    });
    expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual([1, 3]);
    expect(history(workspace)[1]).toMatchObject({ size: 3, undone: 1 });
  });
});
