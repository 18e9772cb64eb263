// CPU time of "Run models", and of `classify` and `diacritize` in both orders, on the 2023 set.
// Each case starts from a new corpus and an empty cache. The checkouts take turns.
//
//   node bench/speed/check.ts [--against CHECKOUT] [--every N] [CASE...]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, program } from '@commander-js/extra-typings';
import { removeTree } from '../../src-main/util/file-system.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { report, round, type Seconds } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { benchFolder } from './support.ts';

/** One checkout, with a corpus and a home of its own. */
interface Subject {
  checkout: string;
  corpus: string;
  env: NodeJS.ProcessEnv;
}

/** The CPU seconds of a whole command, from the start of Node. */
function timeCommand({ checkout, corpus, env }: Subject, command: string, ...args: string[]): number {
  const counter = import.meta.resolve('../scale/usage.ts');
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', counter, join(checkout, 'bin', 'magiah.js'), command, corpus, ...args],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8', env },
  );
  if (status !== 0) throw new Error(`magiah ${command} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime } = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  return (userCPUTime + systemCPUTime) / 1e6;
}

function timeCheck({ checkout, corpus, env }: Subject): Record<string, number> {
  const script = join(import.meta.dirname, 'check-run.ts');
  const output = execFileSync(process.execPath, [script, checkout, corpus], { encoding: 'utf8', env });
  const { check, learning } = JSON.parse(output) as Record<'check' | 'learning', Seconds>;
  return { check: check.cpu, 'with learning': check.cpu + learning.cpu };
}

function timeInOrder(first: string, second: string): (subject: Subject) => Record<string, number> {
  return (subject) => {
    const [earlier, later] = [timeCommand(subject, first), timeCommand(subject, second)];
    return { [first]: earlier, [second]: later, 'second against first': later / earlier };
  };
}

const CASES = {
  check: timeCheck,
  classify: timeInOrder('classify', 'diacritize'),
  diacritize: timeInOrder('diacritize', 'classify'),
};
const names = Object.keys(CASES) as (keyof typeof CASES)[];

const command = program
  .addArgument(new Argument('[cases...]', 'which comes first').choices(names).default(names))
  .option('--against <checkout>', 'another version, with its dependencies installed')
  .option('--every <n>', 'only every nth homograph', Number, 1)
  .parse();
const { against, every } = command.opts();
const homographs = readdirSync(dataPath('challenge-2023'))
  .sort()
  .filter((_, index) => index % every === 0)
  .map((form) => dataPath('challenge-2023', form));
const folder = benchFolder();

function measure(checkout: string, name: keyof typeof CASES): Record<string, number> {
  const home = mkdtempSync(join(folder, 'run-'));
  const subject = {
    checkout,
    corpus: join(home, 'bench.magiah'),
    env: { ...process.env, MAGIAH_HOME: home },
  };
  timeCommand(subject, 'import', ...homographs, '--source', 'gold');
  const seconds = CASES[name](subject);
  removeTree(home);
  return seconds;
}

for (const name of command.processedArgs[0]) {
  const other = against === undefined ? null : measure(resolve(against), name);
  const rows = Object.entries(measure(bundledPath(), name)).map(([step, value]): [string, object] => [
    step,
    {
      this: round(value, 2),
      ...(other && { other: round(other[step] ?? NaN, 2), ratio: round(value / (other[step] ?? NaN), 2) }),
    },
  ]);
  report(`CPU seconds on ${homographs.length} homographs`, Object.fromEntries(rows));
}
