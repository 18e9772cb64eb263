// Kills the real process in the midst of each kind of work in turn, and examines what is left. Ctrl+C ends it early.
//
//   node bench/kills/run.ts [--kills 500] [--seed 0] [--kind NAME]... [--fault NAME]
import { Command, Option } from '@commander-js/extra-typings';
import { stopSignal } from '../../src-main/hosts/stop.ts';
import { report } from '../accuracy/measures.ts';
import { benchFolder } from '../speed/support.ts';
import { FAULTS, type Fault } from './faults.ts';
import { Fixture } from './fixture.ts';
import { listKinds } from './kinds.ts';
import { Trials, type Verdict } from './trial.ts';

const fixture = await Fixture.create(benchFolder());
const kinds = listKinds(fixture);
const options = new Command()
  .option('--kills <n>', 'how many must land inside the work', Number, 500)
  .option('--seed <n>', "the first kill's seed", Number, 0)
  .addOption(new Option('--kind <names...>', 'only these').choices(Object.keys(kinds)))
  .addOption(new Option('--fault <name>', 'plant a defect').choices(Object.keys(FAULTS) as Fault[]))
  .parse()
  .opts();

const runs = Object.entries(kinds)
  .filter(([name]) => options.kind?.includes(name) ?? true)
  .map(([name, kind]) => ({ name, trials: new Trials(fixture, kind), verdicts: [] as Verdict[] }));

function tally(verdicts: readonly Verdict[]): Record<string, number> {
  const count = (test: (verdict: Verdict) => boolean): number => verdicts.filter(test).length;
  return {
    tried: verdicts.length,
    'inside the work': count(({ isInside }) => isInside),
    'left halfway': count(({ isHalfway }) => isHalfway),
    'invariant broken': count(({ broken }) => broken.length > 0),
  };
}

const all = (): Verdict[] => runs.flatMap(({ verdicts }) => verdicts);
const stop = stopSignal();
let { seed } = options;
for (let landed = 0; landed < options.kills; seed++) {
  const { name, trials, verdicts } = runs[landed % runs.length] as (typeof runs)[number];
  const verdict = await trials.kill(seed, options.fault);
  // Ctrl+C has also reached the process under trial.
  if (stop.aborted) break;
  verdicts.push(verdict);
  if (verdict.isInside && ++landed % 50 === 0) console.error(`${landed} kills`);
  if (verdict.broken.length === 0) continue;
  console.log(`${name}, seed ${seed}, ${verdict.step}: ${verdict.broken.join('; ')}`);
  process.exitCode = 1;
}

report('Kills by kind of work', {
  ...Object.fromEntries(runs.map(({ name, verdicts }) => [name, tally(verdicts)])),
  all: tally(all()),
});
report(
  'Kills by the last step that was taken',
  Object.fromEntries(
    [...Map.groupBy(all(), ({ step }) => step)].map(([step, alike]) => [step, tally(alike)]),
  ),
);
