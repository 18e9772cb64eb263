import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, globSync, renameSync, symlinkSync, unlinkSync, utimesSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { computeSourceStamp, STAMP_FILE } from '../../bin/launcher/stamp.js';
import { copyTree } from '../../packaging/copy-tree.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder, writeTree } from '../support/files.ts';

const COMMAND_LINE = `
  import { once } from 'node:events';
  import { text } from 'node:stream/consumers';
  import { Worker } from 'node:worker_threads';
  const args: string[] = process.argv.slice(2);
  if (args[0] === 'wait') {
    const timer = setInterval(() => {}, 1000);
    process.on('SIGTERM', () => { clearInterval(timer); process.exitCode = 7; });
    console.log('waiting');
  } else if (args[0] === 'die') {
    process.kill(process.pid, 'SIGKILL');
  } else {
    const [fromWorker] = await once(new Worker(new URL('./worker.ts', import.meta.url)), 'message');
    const input = await text(process.stdin);
    console.log(JSON.stringify({ args, fromWorker, input, cwd: process.cwd(), pid: process.pid }));
    process.exitCode = 3;
  }`;
const WORKER = `import { parentPort } from 'node:worker_threads'; parentPort.postMessage(42 as number);`;

/** The real launcher, in front of a command line that tells how it was run. */
function checkout() {
  const root = writeTree(
    { 'src-main/hosts/cli/main.ts': COMMAND_LINE, 'src-main/hosts/cli/worker.ts': WORKER },
    join(scratchFolder(), 'מגיה 1'),
  );
  for (const name of ['bin', 'package.json']) copyTree(bundledPath(name), join(root, name));
  symlinkSync(bundledPath('node_modules'), join(root, 'node_modules'), 'junction');
  return root;
}

/** `version` is what the first process takes itself for. */
function start(root, [script, ...args], { version = '', env = {}, input = '' } = {}) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const child = spawn(
    process.execPath,
    [...(version ? ['--import', pretend] : []), `bin/${script}`, ...args],
    {
      cwd: root,
      env: { ...process.env, ...env },
    },
  );
  onTestFinished(() => void child.kill());
  child.stdin.end(input);
  return child;
}

async function outcomeOf(child) {
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, code, signal };
}

const run = (...args) => outcomeOf(start(...args));

test.each([
  ['this Node', ''],
  ['a Node that needs flags', '22.14.0'],
])(
  'on %s, the source gets its arguments, input, workers and exit code, with no warning',
  async (_, version) => {
    const child = start(checkout(), ['magiah.js', 'a b', '--json'], { version, input: 'אפשר' });
    const { stdout, stderr, code } = await outcomeOf(child);
    expect({ stderr, code }).toEqual({ stderr: '', code: 3 });
    expect(JSON.parse(stdout)).toMatchObject({ args: ['a b', '--json'], fromWorker: 42, input: 'אפשר' });
    if (!version) expect(JSON.parse(stdout).pid).toBe(child.pid);
  },
);

test('paths start from where the user typed `npm run`, only under our own script', async () => {
  const [root, elsewhere] = [checkout(), scratchFolder()];
  const folderUnder = async (npm_lifecycle_event, npm_package_json) => {
    const env = { INIT_CWD: elsewhere, npm_lifecycle_event, npm_package_json };
    return JSON.parse((await run(root, ['magiah.js'], { env })).stdout).cwd;
  };
  expect(await folderUnder('magiah', join(root, 'package.json'))).toBe(elsewhere);
  expect(await folderUnder('test', join(root, 'package.json'))).toBe(root);
  expect(await folderUnder('start', join(elsewhere, 'package.json'))).toBe(root);
});

test('without sources, the compiled copy runs', async () => {
  const root = writeTree({ 'dist-main/hosts/cli/main.js': 'console.log("compiled")' }, checkout());
  renameSync(join(root, 'src-main'), join(root, 'gone'));
  expect((await run(root, ['magiah.js'])).stdout).toBe('compiled\n');
});

describe('in a checkout with a bundle', () => {
  function bundledCheckout() {
    const root = writeTree({ 'dist-main/hosts/cli/main.js': 'console.log(process.pid)' }, checkout());
    writeTree({ 'src-main/unused.ts': 'a' }, root);
    return writeTree({ [STAMP_FILE]: computeSourceStamp(root) }, root);
  }

  test('the bundle runs, and needs no child on a Node that strips no types', async () => {
    const child = start(bundledCheckout(), ['magiah.js'], { version: '22.14.0' });
    expect((await outcomeOf(child)).stdout).toBe(`${child.pid}\n`);
  });

  test.each([
    ['a file is edited', (root) => writeTree({ 'src-main/unused.ts': 'ab' }, root)],
    ['an older file takes its place', (root) => utimesSync(join(root, 'src-main/unused.ts'), 1000, 1000)],
    ['a file is added', (root) => writeTree({ 'src-main/deep/new.ts': '' }, root)],
    ['a file is removed', (root) => unlinkSync(join(root, 'src-main/unused.ts'))],
    ['the dependencies change', (root) => writeTree({ 'package-lock.json': '{}' }, root)],
  ])('the source runs once %s', async (_, change) => {
    const root = bundledCheckout();
    change(root);
    expect((await run(root, ['magiah.js'])).stdout).toContain('fromWorker');
  });
});

test('with-node runs a tool by its command name, and names one that is missing', async () => {
  const root = checkout();
  expect(await run(root, ['with-node.js', 'tsc', '--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Version 7/),
  });
  expect(await run(root, ['with-node.js', 'lathe'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no tool "lathe"'),
  });
});

test('before `npm ci`, one line says to run it', async () => {
  const root = checkout();
  unlinkSync(join(root, 'node_modules'));
  const { stderr, code } = await run(root, ['magiah.js'], { version: '20.20.2' });
  expect(stderr).toMatch(/^.*Run "npm ci" first\.\n$/);
  expect(code).toBe(1);
});

describe.skipIf(process.platform === 'win32')('through a child', () => {
  test('a signal reaches the command, which ends as it sees fit', async () => {
    const child = start(checkout(), ['magiah.js', 'wait'], { version: '22.14.0' });
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([7, null]);
  });

  test('death by a signal is passed on', async () => {
    expect((await run(checkout(), ['magiah.js', 'die'], { version: '22.14.0' })).signal).toBe('SIGKILL');
  });
});

describe.skipIf(process.platform === 'win32')('on Node 20', () => {
  const LINK_NODE = `mkdir -p "$2/bin" && ln -s "${process.execPath}" "$2/bin/node"`;

  /** A user whose micromamba runs `script`, with the prefix as `$2`. */
  function machine(script, home = scratchFolder()) {
    const micromamba = `#!/bin/sh
      [ "$1" = --version ] && exit
      while [ "$1" != --prefix ]; do shift; done
      echo chatter
      ${script}`;
    chmodSync(join(writeTree({ micromamba }, home), 'micromamba'), 0o755);
    const env = { HOME: home, XDG_CACHE_HOME: '', MAMBA_EXE: '', PATH: home + delimiter + process.env.PATH };
    return {
      version: '20.20.2',
      env,
      home,
      installs: () => globSync('{.cache,Library/Caches}/magiah/*', { cwd: home }),
    };
  }

  test('Node 24 is fetched once, announced on standard error, whatever MAGIAH_HOME is', async () => {
    const [root, user] = [checkout(), machine(LINK_NODE)];
    const first = await run(root, ['magiah.js'], user);
    expect(first.stderr).toMatch(/^.*Getting Node 24 from conda-forge.*\n$/);
    expect(JSON.parse(first.stdout).fromWorker).toBe(42);
    process.env.MAGIAH_HOME = scratchFolder();
    expect(await run(root, ['magiah.js'], user)).toMatchObject({ stderr: '', code: 3 });
  });

  test("the fetched Node comes first on a tool's PATH", async () => {
    const root = checkout();
    const user = machine(LINK_NODE);
    const config = join(
      writeTree({ 'config.mjs': 'console.log(process.env.PATH); process.exit()' }),
      'config.mjs',
    );
    const { stdout } = await run(
      root,
      ['with-node.js', 'prettier', '--config', config, 'package.json'],
      user,
    );
    expect(dirname(stdout.split(delimiter)[0])).toBe(join(user.home, user.installs()[0]));
  });

  test('two launches at once both run, and leave one install', async () => {
    const untilBothArrive =
      'touch "$HOME/arrived-$$"; while [ $(ls "$HOME" | grep -c arrived) -lt 2 ]; do sleep 0.05; done';
    const [root, user] = [checkout(), machine(`${untilBothArrive}; ${LINK_NODE}`)];
    const both = await Promise.all([run(root, ['magiah.js'], user), run(root, ['magiah.js'], user)]);
    expect(both.map(({ code }) => code)).toEqual([3, 3]);
    expect(user.installs()).toHaveLength(1);
  });

  test('an interrupted install leaves nothing, and the next launch starts again', async () => {
    const [root, user] = [checkout(), machine(`${LINK_NODE}; kill $PPID; exec sleep 60`)];
    expect(await run(root, ['magiah.js'], user)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('try again'),
    });
    expect(user.installs()).toEqual([]);
    expect((await run(root, ['magiah.js'], machine(LINK_NODE, user.home))).code).toBe(3);
  });

  test('without micromamba, one line says what to install', async () => {
    const user = machine(LINK_NODE);
    const { stdout, stderr, code } = await run(checkout(), ['magiah.js'], {
      ...user,
      env: { ...user.env, PATH: scratchFolder() },
    });
    expect(stderr).toMatch(/^Magiah needs Node 22\.14 or later, and this is 20\.20\.2: .*micromamba.*\n$/);
    expect({ stdout, code }).toEqual({ stdout: '', code: 1 });
  });
});
