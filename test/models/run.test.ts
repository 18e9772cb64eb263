import { readdirSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { readBuiltInCacheKey, loadBuiltInModel } from '../../src-main/models/built-in/index.ts';
import { ModelRun } from '../../src-main/models/run.ts';
import { computeHere } from '../../src-main/models/worker.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { writeTree } from '../support/files.ts';
import { scorePointings } from './built-in/support.ts';

const examples = Array.from({ length: 30 }, (_, n) => ({
  context: { before: `ביום a${n} ${n % 2 ? 'המנהל' : 'אי'} `, target: 'אפשר', after: ` לצאת ${n}` },
  label: 1 + (n % 2),
}));
const contexts = examples.map(({ context }) => context);
const FORMS = ['אֶפְשָׁר', 'אִפְשֵׁר'];

/** A new run, and the names of the tasks that it asks for. */
function openRun() {
  const tasks = [];
  const run = new ModelRun((name, task) => (tasks.push(name), computeHere(name, task)));
  onTestFinished(() => run.close());
  return { run, tasks };
}

beforeEach(() => removeTree(userPath('cache', 'vectors')));

test('sentences that were classified are scored without the network, for any forms', async () => {
  await openRun().run.classify(examples, ['built-in']);
  const { run, tasks } = openRun();
  const model = await loadBuiltInModel();
  for (const forms of [FORMS, ['אֻפְשַׁר', ...FORMS], FORMS])
    expect(await run.scorePointings('built-in', contexts, forms)).toEqual(
      await scorePointings(model, contexts, forms),
    );
  expect(tasks).toEqual(['embedForms', 'embedForms']);
});

test('sentences that were scored are classified without the network', async () => {
  await openRun().run.scorePointings('built-in', contexts, FORMS);
  const { run, tasks } = openRun();
  await run.classify(examples, ['built-in']);
  expect(tasks).toEqual(['crossValidate']);
});

test("an earlier version's cache is deleted", async () => {
  const folder = userPath('cache', 'vectors', 'built-in');
  writeTree({ '0123456789abcdef.sqlite': 'x', '0123456789abcdef.sqlite-wal': 'x' }, folder);
  const { run } = openRun();
  await run.loadVectors('built-in', contexts);
  await run.close();
  expect(readdirSync(folder)).toEqual([`${await readBuiltInCacheKey()}.sqlite`]);
});

test('a fit is reused in any order of the sentences, until a label changes', async () => {
  const { votes } = await openRun().run.classify(examples, ['built-in']);
  expect(votes.map((vote) => (vote[1] > 0.5 ? 1 : 2))).toEqual(examples.map(({ label }) => label));
  const { run, tasks } = openRun();
  expect((await run.classify(examples.toReversed(), ['built-in'])).votes).toEqual(votes.toReversed());
  expect(tasks).toEqual([]);
  const corrected = await run.classify(examples.with(0, { ...examples[0], label: 2 }), ['built-in']);
  expect(corrected.votes).not.toEqual(votes);
  expect(tasks).toEqual(['crossValidate']);
});
