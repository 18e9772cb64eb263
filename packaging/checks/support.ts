import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect } from 'vitest';
import which from 'which';
import { findNeeds } from '../../bin/launcher/needs.js';
import { removeTree } from '../../src-main/util/file-system.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFolder, writeTree } from '../../test/support/files.ts';

/** Git's own scripts call the last three. */
const TOOLS = ['sh', 'micromamba', 'git', 'basename', 'sed', 'uname'];

export async function run([program, ...args], options = {}) {
  return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 26, ...options })).stdout;
}

/** An empty folder for all the tests of a file. */
export function sharedFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'magiah-')));
  afterAll(() => removeTree(folder));
  return folder;
}

export function measureMegabytes(folder) {
  return Math.round(Number.parseInt(execFileSync('du', ['-sb', folder], { encoding: 'utf8' })) / 1e6);
}

/** A Node on the PATH that is too old for Magiah, such as Debian's. */
export const oldNode = which.sync('node', { all: true }).find((node) => {
  const version = execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' });
  return findNeeds({ version, options: '' }).newerNode && existsSync(join(dirname(node), 'npm'));
});

/** The environment of a user who has this Node, its npm with default settings, and no compiler or Python. */
export function bareEnvironment(node = process.execPath) {
  const registry = execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8', stdio: 'pipe' });
  const folder = writeTree({ npmrc: `registry=${registry}` });
  const tools = TOOLS.map((name) => [name, which.sync(name, { nothrow: true })]);
  for (const [name, path] of [...tools, ['node', node], ['npm', join(dirname(node), 'npm')]]) {
    if (path) symlinkSync(path, join(folder, name));
  }
  const isKept = ([name]) =>
    !/^(npm_|INIT_CWD|NODE_OPTIONS|NODE_PATH|NODE_ENV|(WAYLAND_)?DISPLAY)/i.test(name);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(isKept)),
    PATH: folder,
    npm_config_userconfig: join(folder, 'npmrc'),
  };
}

/** The other checks are reading the build, so it is packed as it is. */
export async function pack(destination) {
  const packing = ['npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', destination];
  const [{ filename, size }] = Object.values(JSON.parse(await run(packing, { cwd: bundledPath() })));
  return { path: join(destination, filename), size };
}

/** Installs into an empty folder, and gives the command. */
export async function install(specifier, folder, env) {
  expect(readdirSync(folder)).toEqual([]);
  await run(['npm', 'install', '--no-audit', specifier], { cwd: folder, env });
  return join(folder, 'node_modules/.bin/magiah');
}

/** `within` is a command that runs the rest of its line. */
export async function expectMainJob(command, env, within = []) {
  const script = join(import.meta.dirname, 'main-job.ts');
  expect(await run([...within, process.execPath, script, ...command], { cwd: scratchFolder(), env })).toBe(
    'done\n',
  );
}

/** Which ONNX Runtime the compiled copy under `root` gets. */
export async function findRuntime(root) {
  const script =
    "import('./dist-main/models/runtime.js').then((m) => m.loadRuntime()).then(({ name }) => console.log(name))";
  return (await run([process.execPath, '-e', script], { cwd: root })).trim();
}
