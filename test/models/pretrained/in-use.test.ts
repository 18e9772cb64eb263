// An encoder that is removed or replaced while a thread is using it.
import fs, { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { learnHomograph } from '../../../src-main/learning/learn.ts';
import { modelFolder } from '../../../src-main/models/pretrained/store.ts';
import { install, uninstall } from '../../../src-main/models/registry.ts';
import { ModelRun } from '../../../src-main/models/run.ts';
import { storeModelVotes } from '../../../src-main/models/store-votes.ts';
import { buildBestOfVoter } from '../../../src-main/models/voters.ts';
import { computeHere } from '../../../src-main/models/worker.ts';
import { userPath } from '../../../src-main/util/paths.ts';
import { ALLOWED, GOLD, LearningWorkspace } from '../../learning/support.ts';
import { Workspace } from '../../support/workspace.ts';
import { ignore, tinyModel } from './support.ts';

const id = 'makers/tiny';
const contexts = [{ before: 'אי ', target: 'אפשר', after: ' לצאת' }];
const installTiny = (name) => install({ id, from: tinyModel(name).folder }, ignore);

function openRun(compute = computeHere) {
  const run = new ModelRun(compute);
  onTestFinished(() => run.close());
  return run;
}

test.runIf(process.platform === 'linux')(
  'a thread that has encoded keeps no file of the model open or mapped, which Windows could not remove',
  async () => {
    await installTiny('unigram');
    await openRun().loadVectors(id, contexts);
    const open = readdirSync('/proc/self/fd')
      .map((handle) => `/proc/self/fd/${handle}`)
      .flatMap((link) => (fs.existsSync(link) ? readlinkSync(link) : []));
    const mapped = readFileSync('/proc/self/maps', 'utf8').split('\n');
    expect([...open, ...mapped].filter((line) => line.includes(modelFolder(id)))).toEqual([]);
  },
);

test('a model is replaced and removed although another program has its cache open', async () => {
  await installTiny('unigram');
  await openRun().loadVectors(id, contexts);
  const { unlinkSync } = fs;
  const spy = vi.spyOn(fs, 'unlinkSync').mockImplementation((path) => {
    if (String(path).startsWith(userPath('cache'))) throw Object.assign(new Error('busy'), { code: 'EBUSY' });
    unlinkSync(path);
  });
  syncBuiltinESMExports();
  onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));
  expect(await installTiny('byte-level')).toMatchObject({ isNew: true });
  uninstall(id);
  expect(fs.existsSync(modelFolder(id))).toBe(false);
});

test("a run stops where its model is replaced, and caches none of the new one's vectors as the old one's", async () => {
  await installTiny('unigram');
  const other = [{ ...contexts[0], after: ' לישון' }];
  const vectors = await openRun().loadVectors(id, other);
  uninstall(id);
  await installTiny('unigram');
  const run = openRun();
  await run.openCache(id);
  await installTiny('byte-level');
  await openRun().loadVectors(id, contexts);
  await expect(run.loadVectors(id, other)).rejects.toThrow('makers/tiny was replaced while it was running');
  await installTiny('unigram');
  expect(await openRun().loadVectors(id, other)).toEqual(vectors);
});

test('so does a run whose model goes in the middle of a task', async () => {
  await installTiny('unigram');
  const run = openRun();
  await run.loadVectors(id, contexts);
  const task = { model: id, fingerprint: await computeHere('fingerprint', id), contexts };
  const encoding = computeHere('encode', task);
  uninstall(id);
  await expect(encoding).rejects.toThrow('makers/tiny is not installed');
});

test.each([
  ['removed', () => uninstall(id)],
  ['replaced', () => installTiny('byte-level')],
])('a risk model whose encoder was %s learns what a new one would', async (_name, change) => {
  await installTiny('unigram');
  const workspace = new LearningWorkspace();
  await workspace.import((await Workspace.withGold(GOLD)).folder);
  const votes = await buildBestOfVoter(() => [id])(openRun(), workspace.corpus, 'אפשר');
  storeModelVotes(workspace.corpus, 'אפשר', votes, ignore);
  await workspace.learn();
  await change();
  workspace.chooseAll(workspace.with('הגשר').slice(0, 3), ALLOWED);
  await workspace.learn();
  const learnt = workspace.learnt();
  await learnHomograph(workspace.corpus, openRun(), 'אפשר');
  expect(learnt).toEqual(workspace.learnt());
});
