import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it } from 'vitest';
import { readTree, writeTree } from '../../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../../support/workspace.ts';

const LAUNCHER = join(import.meta.dirname, '../../../bin/magiah.js');

const shellIn =
  (cwd) =>
  (...args) =>
    new Promise((resolve) =>
      execFile(process.execPath, [LAUNCHER, ...args], { cwd }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
const json = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));

it('hands corrections over as errata', async () => {
  const magiah = shellIn(writeTree({}));
  const [mine, theirs] = [await Workspace.withGold(), await Workspace.withGold()];
  mine.choose('a2', 2);
  const changes = [{ homograph: 'אפשר', was: ALLOWED, label: POSSIBLE, count: 1 }];
  const exported = await magiah('export', mine.corpus.path, 'errata.csv', '--format', 'errata');
  expect(exported.stdout).toContain(`1  אפשר  was ${ALLOWED}, now ${POSSIBLE}`);

  const decide = (...args) => magiah('decide', theirs.corpus.path, ...args);
  expect(await decide(theirs.view('a1').id, '2', '--from', 'errata.csv')).toMatchObject({ code: 1 });
  expect(await decide(theirs.view('a1').id, '2', '--dry-run')).toMatchObject({ code: 1 });
  expect(json(await decide('--from', 'errata.csv', '--json'))).toMatchObject([{ corrected: 1, changes }]);
  expect([theirs.view('a2').label, theirs.stats().decisions]).toEqual([2, 1]);
});

it('does the main job', async () => {
  const tags = Array.from({ length: 20 }, (_, n) => n);
  const allowed = tags.map((n) => `המנהל ${n} עצמו ‡אפשר‡ להם לצאת\n`).join('');
  const possible = tags.map((n) => `ביום ${n} אי ‡אפשר‡ היה לישון\n`).join('');
  const misfiled = 'ביום חם אי ‡אפשר‡ היה לישון\n';
  const home = writeTree({
    [`gold/${ALLOWED_FILE}`]: misfiled + allowed,
    [`gold/${POSSIBLE_FILE}`]: possible,
  });
  const magiah = shellIn(home);

  expect(await magiah('import', 'c.magiah', 'gold')).toMatchObject({ code: 0, stderr: '' });
  await magiah('classify', 'c.magiah', '--model', 'lexical');
  const [top] = json(await magiah('queue', 'c.magiah', '--limit', '3', '--json'));
  expect(top).toMatchObject({
    homograph: 'אפשר',
    sentence: misfiled.trim(),
    label: ALLOWED,
    suggestion: expect.toBeOneOf([ALLOWED, POSSIBLE]),
  });
  expect(top.votes.map(({ source, answer }) => [source, answer])).toEqual([
    ['gold', ALLOWED],
    ['classifier', POSSIBLE],
  ]);

  await magiah('decide', 'c.magiah', top.id, POSSIBLE);
  await magiah('decide', 'c.magiah', top.id, '0');
  expect((await magiah('undo', 'c.magiah')).stdout).toMatch(/^Undone: Chose “other”\n/);
  expect((await magiah('redo', 'c.magiah', '--json')).stderr).toMatch(/Redone: Chose “other”/);
  await magiah('undo', 'c.magiah');
  expect((await magiah('sync', 'c.magiah', 'gold', '--dry-run')).stdout).toMatch(/1 moved/);
  await magiah('sync', 'c.magiah', 'gold');
  expect(readTree(join(home, 'gold'))).toEqual({
    [ALLOWED_FILE]: allowed,
    [POSSIBLE_FILE]: possible + misfiled,
  });

  expect(json(await magiah('stats', 'c.magiah', '--json'))).toEqual([
    {
      homographs: 1,
      analyses: 2,
      conflicts: 0,
      occurrences: 41,
      decisions: 1,
      errorsLeft: { estimate: expect.any(Number), low: 0, high: expect.any(Number) },
      votes: { gold: 41, classifier: 41 },
    },
  ]);
  expect(json(await magiah('evaluate', 'c.magiah', '--source', 'classifier', '--json'))[0].macroF1).toBe(1);
  await magiah('export', 'c.magiah', 'out.data', '--format', 'jsonl');
  expect(readdirSync(home).sort()).toEqual(['c.magiah', 'gold', 'out.data']);
});

it.each([
  [['import', 'new.magiah', 'bad'], /^magiah: .*\.txt, line 2: .*\n$/],
  [['stats', 'new.magiah', '--json'], /^magiah: There is no corpus at/],
  [['queue', 'new.magiah', '--limit', 'many'], /whole number/],
])('fails on %j with one message, and leaves no corpus behind', async (args, message) => {
  const home = writeTree({ [`bad/${ALLOWED_FILE}`]: `${line('a')}\nאין סימן\n` });
  expect(await shellIn(home)(...args)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(home)).toEqual(['bad']);
});

it('lets two imports into one new corpus run at once', async () => {
  const magiah = shellIn(
    writeTree({ [`one/${ALLOWED_FILE}`]: GOLD[ALLOWED_FILE], [`two/${POSSIBLE_FILE}`]: lines('p1') }),
  );
  const results = await Promise.all(['one', 'two'].map((folder) => magiah('import', 'c.magiah', folder)));
  expect(results).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(json(await magiah('stats', 'c.magiah', '--json'))).toMatchObject([
    { analyses: 2, votes: { one: 3, two: 1 } },
  ]);
});

it('keeps every acknowledged decision when killed in mid-decision', async () => {
  const workspace = await Workspace.withGold({
    [ALLOWED_FILE]: lines(...Array.from({ length: 500 }, (_, n) => n)),
  });
  workspace.corpus.close();
  const script = `
    import { Api } from ${JSON.stringify(new URL('../../../src-main/api/api.ts', import.meta.url))};
    const api = new Api('window');
    await api.call('corpus.open', { path: process.argv[1] });
    for (const { id } of await api.call('review.queue', {})) {
      await api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 'other' } });
      console.log(id);
    }`;
  const child = spawn(process.execPath, [
    '--experimental-strip-types',
    '--input-type=module',
    '-e',
    script,
    workspace.corpus.path,
  ]);
  const acknowledged = [];
  createInterface(child.stdout).on('line', (id) => acknowledged.push(id) === 20 && child.kill('SIGKILL'));
  await once(child, 'close');

  workspace.restart();
  const decided = workspace.views().filter(({ label }) => label === 'other');
  expect(acknowledged.length).toBeGreaterThanOrEqual(20);
  expect(decided.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(workspace.progress().decided).toBe(decided.length);
});
