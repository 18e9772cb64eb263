// `main-job.ts COMMAND...` takes one copy of Magiah, which COMMAND starts, from import to sync in the current
// folder. It is a script, so that it can run inside a network namespace.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { bundledPath } from '../../src-main/util/paths.ts';
import { copyTree } from '../copy-tree.ts';

const [program, ...leading] = process.argv.slice(2);
const magiah = (...args) => execFileSync(program, [...leading, ...args], { encoding: 'utf8' });
const findFormsHolding = (line) =>
  globSync('gold/*/*.txt')
    .filter((path) => readFileSync(path, 'utf8').includes(line))
    .map((path) => basename(path, '.txt').normalize());

copyTree(bundledPath('db/sample/gold/דוד'), 'gold/דוד');
magiah('import', 'a.magiah', 'gold');
magiah('diacritize', 'a.magiah');
magiah('classify', 'a.magiah');

const dispute = JSON.parse(magiah('queue', 'a.magiah', '--limit', '1', '--json'));
assert.deepEqual(dispute.votes.map(({ kind }) => kind).sort(), ['classifier', 'diacritizer', 'gold']);
assert.deepEqual(findFormsHolding(dispute.sentence), [dispute.label]);
const other = globSync('gold/*/*.txt')
  .map((path) => basename(path, '.txt').normalize())
  .find((form) => form !== dispute.label);
magiah('decide', 'a.magiah', dispute.id, other);

const host = spawn(program, [...leading, 'open', 'a.magiah'], {
  env: { ...process.env, BROWSER: 'none' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(host, 'exit');
try {
  const { value: address } = await createInterface(host.stdout)[Symbol.asyncIterator]().next();
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script.*? src="(.*?)"/.exec(page)[1], address));
  assert.match(await script.text(), /data-occurrence/);

  const reply = await fetch(new URL('/api/corpus.stats', address), {
    method: 'POST',
    headers: { Authorization: `Bearer ${address.split('#token=')[1]}` },
    body: '{}',
  });
  assert.equal((await reply.json()).value.decisions, 1);
} finally {
  host.kill();
}
assert.deepEqual(await exited, [0, null]);

magiah('sync', 'a.magiah', 'gold');
assert.deepEqual(findFormsHolding(dispute.sentence), [other]);
console.log('done');
