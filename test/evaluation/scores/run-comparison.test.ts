import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evaluateSources } from '../../../src-main/evaluation/scores/evaluate.ts';
import { compareRuns } from '../../../src-main/evaluation/scores/run-comparison.ts';
import { storeModelVotes } from '../../../src-main/models/store-votes.ts';
import { mergeAnalysis } from '../../../src-main/review/inventory.ts';
import { copyWorkspace, mergeInto } from '../../replication/support.ts';
import { scratchFolder } from '../../support/files.ts';
import { ALLOWED, Workspace, EXPERT, quietly } from '../../support/workspace.ts';

/** One answer for each of a1, a2, a3, p1, p2 and p3. */
function run(workspace, answers, name = 'classifier') {
  const votes = workspace.corpus.occurrences
    .listKeys('אפשר')
    .map((key, index) => [key, answers[index] === '1' ? { 1: 0.9, 2: 0.1 } : { 1: 0.1, 2: 0.9 }]);
  storeModelVotes(
    workspace.corpus,
    'אפשר',
    { source: { name, kind: 'classifier' }, model: 'lexical', votes },
    quietly,
  );
}

const compare = (workspace) => compareRuns(workspace.corpus, undefined, quietly);

/** The first run's on the labels as imported and as corrected, and then the latest's. */
function missesOf(workspace) {
  const { first, latest } = compare(workspace);
  return [first.imported, first.corrected, latest.imported, latest.corrected].map(({ misses }) => misses);
}

it('tells what the corrected labels give from what the model gains', async () => {
  const workspace = await Workspace.withGold();
  expect(compare(workspace)).toBeNull();
  run(workspace, '221221');
  expect(missesOf(workspace)).toEqual([3, 3, 3, 3]);
  workspace.choose('a1', 2);
  workspace.exclude('p3');
  expect(missesOf(workspace)).toEqual([3, 1, 3, 1]);
  run(workspace, '111111');
  run(workspace, '211222');
  expect(missesOf(workspace)).toEqual([3, 1, 1, 0]);

  const { first, latest } = compare(workspace);
  expect(first.imported).toMatchObject({ sentences: 6, macroF1: expect.closeTo((2 / 5 + 4 / 7) / 2) });
  expect(latest.corrected).toMatchObject({
    sentences: 5,
    macroF1: evaluateSources(
      workspace.corpus,
      { sources: ['classifier'], resamples: 100, seed: 1 },
      quietly,
    )[0].macroF1,
  });
  expect(workspace.stats().votes).toEqual({ gold: 6, classifier: 6 });
  expect(workspace.view('a1').votes).toHaveLength(2);
});

it('passes over other classifiers, and takes in later sentences at their first vote', async () => {
  const workspace = await Workspace.withGold();
  run(workspace, '222111', 'rival');
  run(workspace, '111222');
  await workspace.importVotes([['t1', 'dana', ALLOWED]]);
  expect(compare(workspace).first.imported).toMatchObject({ misses: 0, sentences: 6 });
  run(workspace, '2112222');
  run(workspace, '1112221');
  expect(missesOf(workspace)).toEqual([1, 1, 0, 0]);
});

it('reads the first run through a merge of analyses', async () => {
  const workspace = await Workspace.withGold();
  run(workspace, '222111');
  mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, 1);
  run(workspace, '111111');
  expect(missesOf(workspace)).toEqual([0, 0, 0, 0]);
});

it('keeps the earliest run of two copies, in either direction and through JSONL', async () => {
  const workspace = await Workspace.withGold();
  const copy = copyWorkspace(workspace);
  run(workspace, '222222');
  await new Promise((resolve) => setTimeout(resolve, 5));
  run(copy, '122222');
  run(copy, '111222');
  const [there, back] = [copyWorkspace(workspace), copyWorkspace(copy)];
  mergeInto(there, copy);
  mergeInto(back, workspace);

  // With its digits the other way round.
  const reader = new Workspace();
  await reader.importVotes([['p1', 'dana', 'אֶפְשָׁר']]);
  await reader.import(there.export(join(scratchFolder(), 'all.jsonl')).path);
  for (const each of [there, back, reader]) expect(missesOf(each)).toEqual([3, 3, 0, 0]);
  expect(reader.corpus.firstVotes.load({ homograph: 'אפשר' }).values().next().value.answer).toBe(1);
});
