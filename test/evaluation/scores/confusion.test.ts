import { describe, expect, it } from 'vitest';
import { listScoreSummaries, computeConfusion } from '../../../src-main/evaluation/scores/confusion.ts';
import { editAnalysis } from '../../../src-main/review/inventory.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE } from '../../support/workspace.ts';

describe('scores', () => {
  it('follow each decision and its undo', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a1', 'A', POSSIBLE],
      ['a2', 'A', ALLOWED],
      ['p1', 'A', 'unsure'],
      ['p2', 'A', ALLOWED],
      ['bare', 'A', ''],
    ]);
    workspace.choose('p2', 1, { who: 'colleague', how: 'test' });
    const before = listScoreSummaries(workspace.corpus);
    expect(before).toMatchObject([
      {
        labels: [
          { label: 1, count: 4 },
          { label: 2, count: 2 },
        ],
      },
    ]);
    workspace.choose('a1', 2);
    expect(computeConfusion(workspace.corpus, 'אפשר', 'A').cells).toEqual([
      { label: 1, answer: 1, count: 2 },
      { label: 2, answer: 2, count: 1 },
      { label: 2, answer: 'unsure', count: 1 },
      { label: 1, answer: null, count: 1 },
      { label: 2, answer: null, count: 1 },
    ]);
    workspace.undo();
    expect(listScoreSummaries(workspace.corpus)).toEqual(before);
  });

  it('are of the votes that a source cast, and never of the gold folder', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a1', 'A', ALLOWED],
      ['p1', 'A', POSSIBLE],
    ]);
    expect(listScoreSummaries(workspace.corpus)[0].scores).toEqual([
      { source: 'A', macroF1: 1, scored: 2, unchecked: 0 },
    ]);
    expect(computeConfusion(workspace.corpus, 'אפשר', 'A')).toMatchObject({
      scored: 2,
      scores: { macroF1: 1 },
    });
    expect(computeConfusion(workspace.corpus, 'אפשר', 'gold').scores).toBeNull();
  });

  it('wait until someone has checked a lone tagger', async () => {
    const workspace = new Workspace();
    await workspace.importVotes([
      ['a1', 'A', ALLOWED],
      ['p1', 'A', POSSIBLE],
      ['p2', 'A', POSSIBLE],
    ]);
    expect(listScoreSummaries(workspace.corpus)[0].scores).toEqual([]);
    workspace.choose('p1', 1);
    expect(listScoreSummaries(workspace.corpus)[0].scores).toEqual([
      { source: 'A', macroF1: 2 / 3, scored: 3, unchecked: 2 },
    ]);
    expect(workspace.corpus.counts.areConsistent('אפשר')).toBe(true);
    workspace.undo();
    expect(listScoreSummaries(workspace.corpus)[0].scores).toEqual([]);
  });

  it('are reweighted once the natural ratio is known', async () => {
    const workspace = await Workspace.withGold();
    await workspace.importVotes(['a1', 'a2', 'a3', 'p1'].map((tag) => [tag, 'A', ALLOWED]));
    await workspace.importVotes(['p2', 'p3'].map((tag) => [tag, 'A', POSSIBLE]));
    expect(computeConfusion(workspace.corpus, 'אפשר', 'A').natural).toBeNull();
    editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, { pointed: ALLOWED, gloss: null, naturalShare: 0.1 });
    editAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, { pointed: POSSIBLE, gloss: null, naturalShare: 0.9 });
    const { scores, natural } = computeConfusion(workspace.corpus, 'אפשר', 'A');
    expect(scores.analyses[0].precision).toBe(0.75);
    expect(natural.analyses[0]).toMatchObject({
      precision: expect.closeTo(0.1 / (0.1 + 0.9 / 3)),
      recall: 1,
    });
  });
});
