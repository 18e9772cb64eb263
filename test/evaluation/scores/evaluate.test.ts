import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3-random';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { evaluateSources } from '../../../src-main/evaluation/scores/evaluate.ts';
import { classifyRatio } from '../../../src-main/evaluation/scores/ratio-groups.ts';
import { formatEvaluations, saveEvaluations } from '../../../src-main/evaluation/scores/tables/write.ts';
import { editAnalysis } from '../../../src-main/review/inventory.ts';
import {
  bootstrap,
  drawNullDifferences,
  computeF1Difference,
  percentileInterval,
  pValue,
} from '../../../src-main/stats/resampling.ts';
import { scratchFolder } from '../../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../../support/workspace.ts';

const tags = (letter) => Array.from({ length: 20 }, (_, n) => letter + n);
const ODD = '=a_b & 50% {x} | <i>\\ מנתח ישן';

/** `good` errs once, and the other on 8 of the first analysis. Neither has a vote on the second homograph. */
async function workspaceWithVotes(weak = 'weak') {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: lines(...tags('a')),
    [POSSIBLE_FILE]: lines(...tags('p')),
    'עם/עַם.txt': 'זה ‡עם‡ אחד\n',
    'עם/עִם.txt': 'הלך ‡עם‡ אחד\n',
  });
  const votes = (source, errors) => [
    ...tags('a').map((tag, n) => [tag, source, n < errors ? POSSIBLE : ALLOWED]),
    ...tags('p').map((tag) => [tag, source, POSSIBLE]),
  ];
  await workspace.importVotes([...votes('good', 1), ...votes(weak, 8)]);
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, { pointed: ALLOWED, gloss: null, naturalShare: 0.25 });
  return workspace;
}

const evaluate = (workspace, sources, more = {}) =>
  evaluateSources(workspace.corpus, { sources, resamples: 200, seed: 1, ...more }, quietly);

it('scores a source, with no vote and "other" as misses', async () => {
  const workspace = await Workspace.withGold();
  await workspace.importVotes([
    ['a1', 'A', ALLOWED],
    ['a2', 'A', 'other'],
    ['p1', 'A', POSSIBLE],
    ['p2', 'A', POSSIBLE],
    ['p3', 'A', POSSIBLE],
  ]);
  expect(evaluate(workspace, ['A'])[0]).toMatchObject({
    macroF1: 0.75,
    homographs: [{ homograph: 'אפשר', analyses: [{ pointed: ALLOWED, f1: 0.5, support: 3 }, { f1: 1 }] }],
  });
  expect(() => evaluate(workspace, ['B'])).toThrow(/Its sources: gold, A/);
});

it.each([
  [100, '0.010'],
  [700, '0.002'],
  [1000, '≤0.001'],
])('prints no p below what %i resamples support', async (resamples, printed) => {
  const workspace = await workspaceWithVotes();
  await workspace.importVotes(
    ['a', 'p'].flatMap(tags).map((tag) => [tag, 'contrary', tag < 'p' ? POSSIBLE : ALLOWED]),
  );
  const evaluations = evaluate(workspace, ['contrary', 'good'], { resamples });
  expect(evaluations[1].comparison.p).toBe(1 / (resamples + 1));
  expect(formatEvaluations(evaluations, 'text')).toMatch(new RegExp(`^All +good .* ${printed}$`, 'm'));
  expect(formatEvaluations(evaluations, 'latex')).toContain(`& ${printed.replace('≤', '$\\leq$')} \\\\`);
});

it('scores the votes that were cast beside the whole', async () => {
  const evaluations = evaluate(await workspaceWithVotes(), ['good']);
  expect(evaluations).toMatchObject([
    { macroF1: expect.closeTo(0.4875), votedMacroF1: expect.closeTo(0.975) },
  ]);
  expect(formatEvaluations(evaluations, 'text')).toContain(
    'On the 40 where it voted, its macro F1 is 0.975.',
  );
});

describe('resampling', () => {
  it('keeps each label’s size, and spreads as a binomial does', () => {
    const cells = [
      { label: 1, count: 80 },
      { label: 2, count: 7 },
      { label: 1, count: 20 },
    ];
    const draws = bootstrap(cells, (resample) => resample.map(({ count }) => count), 4000, randomLcg(1));
    expect(draws.every(([hits, misses, others]) => hits + misses === 100 && others === 7)).toBe(true);
    // The 2.5% and 97.5% quantiles of Binomial(100, 0.8).
    const { low, high } = percentileInterval(draws.map(([hits]) => hits));
    expect([Math.abs(low - 72), Math.abs(high - 88)].every((gap) => gap <= 1)).toBe(true);
  });

  it('comes to the sign test where one source alone errs, and to 1 where the two agree', () => {
    const cells = [
      { label: 1, first: 1, second: 1, count: 50 },
      { label: 1, first: 1, second: 2, count: 4 },
      { label: 2, first: 2, second: 2, count: 50 },
    ];
    const pOf = (some) =>
      pValue(computeF1Difference([1, 2], some), drawNullDifferences([1, 2], some, 8000, randomLcg(1)));
    expect(Math.abs(pOf(cells) - 2 / 2 ** 4)).toBeLessThan(0.012);
    expect(pOf(cells.toSpliced(1, 1))).toBe(1);
  });
});

it.each([
  [[0.75, 0.25], 'stated', 'balanced'],
  [[0.6, 0.2], 'stated', 'balanced'],
  [[0.76, 0.24], 'stated', 'unbalanced'],
  [[0.5, 0.5, 0], 'stated', 'unbalanced'],
  [[1, 0], 'sample', 'unknown'],
])('shares of %s (%s) are %s', (shares, basis, group) => {
  expect(classifyRatio({ basis, labelled: 5, shares: shares.map((share) => ({ share })) })).toBe(group);
});

it('sets sources side by side, by group, and tests each against the first', async () => {
  const workspace = await workspaceWithVotes();
  const [good, weak] = evaluate(workspace, ['good', 'weak']);
  const f1 = (24 / 32 + 40 / 48) / 2;
  expect(weak).toMatchObject({ macroF1: f1 / 2, sentences: 42, unvoted: 2 });
  expect(weak.groups).toMatchObject([
    { group: 'balanced', macroF1: f1 },
    { group: 'unknown', macroF1: 0, comparison: { p: 1 } },
  ]);
  const [{ analyses, comparison, interval }] = weak.homographs;
  expect(analyses[0]).toMatchObject({ pointed: ALLOWED, precision: 1, recall: 0.6, support: 20 });
  expect(interval.low < f1 && f1 < interval.high).toBe(true);
  expect(comparison.difference).toBeCloseTo(f1 - good.homographs[0].macroF1, 12);
  expect(comparison.interval.high).toBeLessThan(0);
  expect(comparison.p).toBeLessThan(0.05);
  expect(good.comparison).toBeNull();

  // The same seed gives the same figures, whatever else is asked for.
  const [alone] = evaluate(workspace, ['weak'], { homograph: 'אפשר' });
  expect(alone.homographs).toEqual([{ ...weak.homographs[0], comparison: null }]);
  expect(evaluate(workspace, ['good', 'weak'], { seed: 2 })[1].comparison).not.toEqual(weak.comparison);
  expect(() => evaluate(workspace, [])).toThrow(/No model has voted/);
});

it('writes a source’s name as text in every format', async () => {
  const workspace = await workspaceWithVotes(ODD);
  const evaluations = evaluate(workspace, ['good', ODD]);
  const { data } = Papa.parse(formatEvaluations(evaluations, 'csv').trim(), { header: true });
  expect(data.at(-1)).toMatchObject({ level: 'all', source: `'${ODD}`, f1: String(evaluations[1].macroF1) });
  expect(data.at(-1).difference).toMatch(/^-0\.\d+$/);

  const markdown = formatEvaluations(evaluations, 'markdown');
  expect(markdown).toContain(String.raw`=a\_b \& 50% {x} \| \<i\>\\ מנתח ישן F1 |`);
  expect(markdown).toContain(`| אפשר | ${ALLOWED} | 20 | 1.000 | 0.950 | 0.974 |`);
  expect(formatEvaluations(evaluations, 'latex')).toContain(
    String.raw`{=a\_b \& 50\% \{x\} \textbar{} \textless{}i\textgreater{}\textbackslash{} \heb{מנתח ישן}}`,
  );
  expect(formatEvaluations(evaluations, 'text')).toMatch(
    /Balanced homographs[^]*unknown natural ratio[^]*good has no vote on 2 of the 42/,
  );

  const save = (name) =>
    saveEvaluations(evaluations, workspace.corpus.path, { path: join(scratchFolder(), name) });
  expect(readFileSync(save('t.MD'), 'utf8')).toBe(markdown);
  expect(() => save('t.pdf')).toThrow(/names no format/);
  expect(() => save('t.magiah')).toThrow(/place of a corpus/);
});
