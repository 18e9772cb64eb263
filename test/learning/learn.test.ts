import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../bench/accuracy/random.ts';
import { Api } from '../../src-main/api/api.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { decide, rewrite } from '../../src-main/review/decisions.ts';
import { addAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { listProblems, withdraw } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import {
  ALLOWED as ALLOWED_FORM,
  ALLOWED_FILE,
  POSSIBLE_FILE,
  EXPERT,
  POSSIBLE as POSSIBLE_FORM,
  quietly,
} from '../support/workspace.ts';
import { ALLOWED, LearningWorkspace, LINES, POSSIBLE } from './support.ts';

const undecided = (views) => views.filter(({ decisions }) => decisions.length === 0);
const meanRisk = (views) => views.reduce((total, { risk }) => total + risk, 0) / views.length;
const classifierAnswers = (views) => views.map(({ votes }) => votes.at(-1).answer);
const sheet = (rows) =>
  scratchFile('votes.csv', `sentence,tagger,label\n${rows.map((row) => row.join()).join('\n')}\n`);

it('brings up the rest of a habit that the classifier has learnt, once two of it are corrected', async () => {
  const workspace = await LearningWorkspace.classified();
  expect(new Set(classifierAnswers(workspace.with('הגשר')))).toEqual(new Set([POSSIBLE]));
  const before = { risk: meanRisk(workspace.with('הגשר')), ...workspace.learnt() };

  workspace.chooseAll(workspace.with('הגשר').slice(0, 2), ALLOWED);
  await workspace.learn();
  const rest = undecided(workspace.with('הגשר'));
  expect(meanRisk(rest)).toBeGreaterThan(Math.max(0.5, 5 * before.risk));
  const head = workspace.queue({ only: 'disputed', limit: rest.length });
  expect(head.map(({ id }) => id).sort()).toEqual(rest.map(({ id }) => id).sort());
  expect(head[0]).toMatchObject({ suggestion: ALLOWED, label: POSSIBLE, disputed: true });
  expect(workspace.learnt().gold).toBeLessThan(before.gold - 0.05);
  expect(workspace.stats().errorsLeft.high).toBeGreaterThanOrEqual(rest.length);
  expect(listProblems(workspace.corpus.path)).toEqual([]);
});

it.each([
  ['chosen as other', { kind: 'choose', reading: 'other' }],
  ['excluded as not Hebrew', { kind: 'exclude', reason: 'not-hebrew' }],
])('suggests "other" for sentences like those %s', async (_, decision) => {
  const workspace = await LearningWorkspace.classified();
  decide(
    workspace.corpus,
    EXPERT,
    workspace
      .with('John')
      .slice(0, 2)
      .map(({ id }) => id),
    decision,
  );
  await workspace.learn();
  expect(new Set(undecided(workspace.with('John')).map(({ suggestion }) => suggestion))).toEqual(
    new Set(['other']),
  );
});

it('learns nothing from a duplicate, a flag or a note', async () => {
  const workspace = await LearningWorkspace.classified();
  const [first] = workspace.with('הגשר');
  const before = workspace.learnt().views;
  workspace.flag('הגשר');
  expect(workspace.corpus.learning.listOutdated()).toEqual([]);
  decide(workspace.corpus, EXPERT, [first.id], { kind: 'exclude', reason: 'duplicate' });
  await workspace.learn();
  expect(workspace.learnt().views).toEqual(before);
});

it('lowers the risks and narrows the range as labels are confirmed', async () => {
  const workspace = await LearningWorkspace.classified();
  const before = workspace.stats().errorsLeft;
  for (const view of workspace.queue({ limit: 10 })) workspace.chooseAll([view], view.label);
  await workspace.learn();
  const { estimate, low, high } = workspace.stats().errorsLeft;
  expect([low, estimate < before.estimate, high < before.high]).toEqual([0, true, true]);
  expect(workspace.overview().homographs[0].recent.map(({ wasError }) => wasError)).toEqual(
    Array(10).fill(false),
  );
});

it('forgets an undone bulk decision, in the classifier that was fitted on it too', async () => {
  const workspace = await LearningWorkspace.classified();
  const before = { learnt: workspace.learnt(), answers: classifierAnswers(workspace.views()) };
  workspace.chooseAll(workspace.with('עכשיו'), ALLOWED);
  await workspace.classify();
  await workspace.learn();
  expect(classifierAnswers(workspace.with('עכשיו'))).toContain(ALLOWED);

  workspace.undo();
  await workspace.learn();
  expect({ learnt: workspace.learnt(), answers: classifierAnswers(workspace.views()) }).toEqual(before);
  expect(workspace.corpus.learning.listOutdated()).toEqual([]);
});

it("keeps the learnt risks while the classifier's votes are replaced", async () => {
  const workspace = await LearningWorkspace.classified();
  workspace.chooseAll(workspace.with('הגשר').slice(0, 2), ALLOWED);
  await workspace.learn();
  const learnt = workspace.learnt();
  await workspace.classify();
  expect(workspace.learnt()).toEqual(learnt);
  await workspace.learn();
  expect(workspace.learnt()).toEqual(learnt);
});

it('learns which of two taggers to trust, with no model', async () => {
  const workspace = new LearningWorkspace();
  const rows = [
    ...LINES.allowed.map((line) => [line, ALLOWED_FORM, POSSIBLE_FORM]),
    ...LINES.possible.map((line) => [line, POSSIBLE_FORM, ALLOWED_FORM]),
  ];
  const random = seededRandom(1);
  // Each sentence has one tagger, so that nothing but decisions can tell them apart.
  await workspace.import(
    sheet(
      rows.map(([line, right, wrong]) =>
        random() < 0.5 ? [line, 'careful', right] : [line, 'careless', random() < 0.4 ? wrong : right],
      ),
    ),
  );
  expect(workspace.corpus.learning.listOutdated()).toEqual([]);
  const by = (name) => workspace.views().filter(({ votes }) => votes[0].source.name === name);
  for (const view of workspace.views().filter((_, at) => at % 4 === 0))
    workspace.chooseAll([view], view.sentence.after.includes('להם') ? ALLOWED : POSSIBLE);
  await workspace.learn();
  expect(meanRisk(undecided(by('careless')))).toBeGreaterThan(3 * meanRisk(undecided(by('careful'))));
  const { reliability } = workspace.overview().homographs[0];
  expect(reliability.careless).toBeLessThan(reliability.careful - 0.2);
});

it('comes to the same risks as a fresh copy, whatever was done and taken back on the way', async () => {
  const place = fc.nat(150);
  const step = fc.oneof(
    fc.tuple(fc.constant('choose'), place, fc.constantFrom(1, 2, 'other')),
    fc.tuple(fc.constant('rewrite'), place),
    fc.tuple(fc.constantFrom('undo', 'undo', 'redo', 'import', 'withdraw', 'add', 'merge', 'classify')),
  );
  const steps = {
    choose: (workspace, at, reading) =>
      workspace.chooseAll(
        workspace.views().slice(at, at + 3),
        reading === 2 ? workspace.overview().homographs[0].analyses[1].digit : reading,
      ),
    rewrite: (workspace, at) =>
      rewrite(workspace.corpus, EXPERT, workspace.views()[at].id, `משפט ${at} שבו ‡אפשר‡ הכול.`),
    undo: (workspace) => workspace.undo(),
    redo: (workspace) => workspace.redo(),
    import: (workspace) =>
      workspace.import(
        sheet([...LINES.habit, 'גם הים ‡אפשר‡ לו לשוט.'].map((line) => [line, 'A', ALLOWED_FORM])),
      ),
    withdraw: (workspace) => {
      const latest = listImports(workspace.corpus).find(
        ({ what, withdrawn }) => what.endsWith('.csv') && !withdrawn,
      );
      if (latest) withdraw(workspace, latest.id);
    },
    add: (workspace) => {
      if (workspace.corpus.inventory.findNextDigit('אפשר') > 3) return;
      const ids = workspace
        .with('John')
        .slice(0, 2)
        .map(({ id }) => id);
      addAnalysis(
        workspace.corpus,
        EXPERT,
        'אפשר',
        { pointed: 'אֶפְּשֶׁר', gloss: null, naturalShare: null },
        ids,
      );
    },
    merge: (workspace) =>
      workspace.overview().homographs[0].analyses.length > 2 &&
      mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 3, 2),
    classify: (workspace) => workspace.classify(),
  };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (sequence) => {
      const workspace = await LearningWorkspace.classified();
      for (const [name, ...choices] of sequence) {
        await steps[name](workspace, ...choices);
        reassessCorpus(workspace.corpus, quietly);
        await workspace.learn();
      }
      const copy = new LearningWorkspace();
      mergeCopy(copy.corpus, workspace.corpus.path, quietly);
      await copy.learn();
      expect(copy.learnt()).toEqual(workspace.learnt());
      expect(listProblems(workspace.corpus.path)).toEqual([]);
    }),
    { numRuns: 12, seed: 3 },
  );
});

it('catches up after a restart, on its own thread, and stops when the corpus is closed', async () => {
  const workspace = await LearningWorkspace.classified();
  workspace.chooseAll(workspace.with('הגשר').slice(0, 2), ALLOWED);
  const api = new Api('window');
  onTestFinished(() => api.close());
  const open = async () => (await api.call('corpus.open', { path: workspace.corpus.path })).homographs[0];
  expect(await open()).toMatchObject({ isOutdated: true });

  const interrupted = expect(api.call('review.learn', {})).rejects.toThrow('Cancelled');
  await api.call('corpus.create', { path: join(scratchFolder(), 'another') });
  await interrupted;

  await open();
  await api.call('review.learn', {});
  expect(await open()).toMatchObject({ isOutdated: false });
  const [head] = await api.call('review.queue', { only: 'disputed', limit: 1 });
  expect([head.sentence.before, head.risk > 0.5]).toEqual([expect.stringContaining('הגשר'), true]);
});

it('takes a long list of corrections for no sign that the rest is wrong', async () => {
  const misfiled = LINES.allowed.filter((_, at) => at % 3 === 0);
  const workspace = await LearningWorkspace.classified({
    [ALLOWED_FILE]: LINES.allowed.filter((line) => !misfiled.includes(line)).join('\n'),
    [POSSIBLE_FILE]: [...LINES.possible, ...misfiled].join('\n'),
  });
  workspace.chooseAll(
    workspace.with('להם').filter(({ label }) => label === POSSIBLE),
    ALLOWED,
  );
  await workspace.learn();
  expect(workspace.stats().errorsLeft).toMatchObject({
    low: 0,
    estimate: expect.toSatisfy((left) => left < 3),
  });
  expect(workspace.overview().homographs[0].recent).toEqual([]);
});

it('starts a damaged cache afresh', async () => {
  const workspace = await LearningWorkspace.classified();
  for (const file of globSync(userPath('cache', 'vectors', '*', '*.sqlite')))
    writeFileSync(file, 'damaged'.repeat(99));
  const copy = new LearningWorkspace();
  mergeCopy(copy.corpus, workspace.corpus.path, quietly);
  await copy.learn();
  // Sentences are encoded in other batches, which rounds differently.
  expect(copy.learnt().errorsLeft).toBeCloseTo(workspace.learnt().errorsLeft, 4);
});
