// The CPU time of the quick commands and of the library's import, beside that of `node -e 0`. It needs bash.
//
//   npm run build && node bench/speed/start.ts [ROUNDS]
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isBundleCurrent } from '../../bin/launcher/stamp.js';
import { copyTree } from '../../packaging/copy-tree.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { CHALLENGE_SETS, dataPath } from '../data.ts';
import { benchFolder, median } from './support.ts';

const ROUNDS = Number(process.argv[2] ?? 9);
const FLOOR = 'node -e 0';

if (!isBundleCurrent(bundledPath())) throw new Error('Run "npm run build" first.');
const folder = benchFolder();
// Either would add its own cost to the floor.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

/** The shell's `time` counts every thread and child, to the process's very end. */
function runNode(args: string[], cwd: string): { ms: number; output: string } {
  const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', process.execPath, ...args];
  const { status, stdout, stderr } = spawnSync('bash', timed, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  const [user, system] = stderr.trim().split(/\s/).slice(-2);
  return { ms: 1000 * (Number(user) + Number(system)), output: stdout };
}

/** A copy of the checkout with only one of the two forms of its code. */
function copyWith(code: 'src-main' | 'dist-main'): string {
  const root = join(folder, code);
  for (const name of ['bin', 'db', 'package.json', code]) copyTree(bundledPath(name), join(root, name));
  symlinkSync(bundledPath('node_modules'), join(root, 'node_modules'));
  return root;
}

const LAUNCHER = 'bin/magiah.js';
const LAYOUTS = { checkout: bundledPath(), package: copyWith('dist-main'), source: copyWith('src-main') };

/** In this order, each round leaves the corpus as it found it, with nothing left to learn. */
function listCommands(size: string, paths: string[]): [string, string[]][] {
  const corpus = join(folder, `${size}.magiah`);
  runNode([LAUNCHER, 'import', corpus, ...paths], bundledPath());
  const { output } = runNode([LAUNCHER, 'queue', corpus, '--limit', '1', '--json'], bundledPath());
  const { id } = JSON.parse(output) as { id: string };
  const commands = {
    stats: ['stats', corpus],
    'queue --limit 20': ['queue', corpus, '--limit', '20'],
    decide: ['decide', corpus, id, '1'],
    undo: ['undo', corpus],
    'stats, which must learn': ['stats', corpus],
  };
  return Object.entries(commands).map(([name, args]) => [`${size}: ${name}`, [LAUNCHER, ...args]]);
}

const runs: [string, string[]][] = [
  [FLOOR, ['-e', '0']],
  ["import 'magiah'", ['--input-type=module', '-e', "import 'magiah'"]],
  ['--version', [LAUNCHER, '--version']],
  ...listCommands('sample', [bundledPath('db/sample/gold')]),
  ...listCommands(
    'both sets',
    CHALLENGE_SETS.map((set) => dataPath(set)),
  ),
];

const times = new Map<string, number[]>();
// Round 0 fills the compile cache.
for (let round = 0; round <= ROUNDS; round++) {
  for (const [layout, root] of Object.entries(LAYOUTS)) {
    for (const [name, args] of runs) {
      // The library is always the bundle.
      if (layout === 'source' && name.startsWith('import')) continue;
      const { ms } = runNode(args, root);
      const key = `${layout} ${name}`;
      if (round > 0) times.set(key, [...(times.get(key) ?? []), ms]);
    }
  }
}

const floor = median(Object.keys(LAYOUTS).flatMap((layout) => times.get(`${layout} ${FLOOR}`) ?? []));
function describe(ms: number[] | undefined): string {
  return ms ? `${median(ms).toFixed(0)} ms, ${(median(ms) / floor).toFixed(1)} times` : '';
}
const rows = runs.map(([name]) => {
  const cells = Object.keys(LAYOUTS).map(
    (layout) => [layout, describe(times.get(`${layout} ${name}`))] as const,
  );
  return [name, Object.fromEntries(cells)] as const;
});
console.log(`Node ${process.versions.node}, the median of ${ROUNDS} rounds`);
console.table(Object.fromEntries(rows));
