import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { computeAgreement } from '../../../src-main/evaluation/agreement/agreement.ts';
import { writeTaggerReport } from '../../../src-main/evaluation/agreement/tagger-report.ts';
import { classify } from '../../replication/support.ts';
import { scratchFolder } from '../../support/files.ts';
import { ALLOWED, Workspace, line, POSSIBLE } from '../../support/workspace.ts';

async function taggedWorkspace() {
  const workspace = await Workspace.withGold();
  const answers = {
    a1: [ALLOWED, ALLOWED],
    a2: [POSSIBLE, ALLOWED],
    a3: [ALLOWED, 'unsure'],
    p1: [POSSIBLE, POSSIBLE],
    p2: [ALLOWED, ALLOWED],
  };
  await workspace.importVotes(
    Object.entries(answers).flatMap(([tag, [a, b]]) => [
      [tag, 'A', a],
      [tag, 'B', b],
    ]),
  );
  workspace.choose('p2', 1);
  workspace.choose('a1', 2);
  return workspace;
}

it('measures the taggers alone, and says what it left out', async () => {
  const { krippendorffAlpha, sentences, pairs, sources } = computeAgreement(
    (await taggedWorkspace()).corpus,
    undefined,
  );
  expect(krippendorffAlpha).toBeCloseTo(8 / 15);
  expect(sentences).toEqual({ used: 4, leftOut: 1 });
  expect(pairs).toEqual([
    { first: 'A', second: 'B', shared: 4, agreed: 3, expectedByChance: 2, cohenKappa: 0.5 },
  ]);
  expect(sources).toMatchObject([
    { source: 'A', votes: 5, overruled: 2 },
    { source: 'B', votes: 4, overruled: 1 },
  ]);
  const { low, estimate, high } = sources[0].accuracy;
  expect(0 < low && low < estimate && estimate < high && high <= 1).toBe(true);
});

it('has no figures where there are no taggers, or only one', async () => {
  expect(computeAgreement((await Workspace.withGold()).corpus, undefined)).toMatchObject({
    krippendorffAlpha: null,
    pairs: [],
    sources: [],
  });
  const workspace = new Workspace();
  await workspace.importVotes([['a1', 'A', ALLOWED]]);
  expect(computeAgreement(workspace.corpus, undefined).sources).toEqual([
    { source: 'A', votes: 1, overruled: 0, accuracy: null },
  ]);
});

it("reports exactly a tagger's overruled votes", async () => {
  const path = join(scratchFolder(), 'A.csv');
  expect(writeTaggerReport((await taggedWorkspace()).corpus, 'A', { path })).toBe(2);
  expect(readFileSync(path, 'utf8').trim().split('\r\n').slice(1)).toEqual([
    `אפשר,${line('a1')},${ALLOWED},${POSSIBLE},expert,`,
    `אפשר,${line('a2')},${POSSIBLE},${ALLOWED},the gold folder,`,
  ]);
});

it('credits the other taggers with a majority only, whatever the models say', async () => {
  const workspace = new Workspace();
  const steady = Array.from({ length: 60 }, (_, n) => {
    const [right, wrong] = n % 2 ? [ALLOWED, POSSIBLE] : [POSSIBLE, ALLOWED];
    return [
      ['A', n % 3 ? right : wrong],
      ['B', right],
      ['C', right],
    ].map((vote) => [`s${n}`, ...vote]);
  });
  await workspace.importVotes([...steady.flat(), ['even', 'A', ALLOWED], ['even', 'B', POSSIBLE]]);
  const path = join(scratchFolder(), 'A.csv');
  writeTaggerReport(workspace.corpus, 'A', { path });
  const report = readFileSync(path, 'utf8');
  expect(report.match(/the other taggers/g)).toHaveLength(20);
  expect(report).toContain(
    `${line('even')},${ALLOWED},${POSSIBLE},Magiah's estimate of reliability (taggers 1 to 1)`,
  );

  for (const probabilities of [
    { 1: 0.999, 2: 0.001 },
    { 1: 0.001, 2: 0.999 },
  ]) {
    classify(workspace, probabilities);
    const again = join(scratchFolder(), 'A.csv');
    writeTaggerReport(workspace.corpus, 'A', { path: again });
    expect(readFileSync(again, 'utf8')).toBe(report);
  }
});
