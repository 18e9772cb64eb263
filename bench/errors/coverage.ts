// How often the range of errors left holds the truth, under simulated errors and before any decision on real ones.
//
//   node bench/errors/coverage.ts [--errors FILE] [--seeds N] [PART...]     PART: simulated, sample
import { program } from '@commander-js/extra-typings';
import { sum } from 'd3-array';
import { estimateErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { wilsonInterval } from '../../src-main/stats/intervals.ts';
import { countWrong, report, round } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { dataPath } from '../data.ts';
import { openBenchCorpus } from './corpus.ts';
import { isWrong, readSample, readWholeHomographs } from './data.ts';
import { proofread, type Checkpoint } from './expert.ts';
import { cleaned, SCENARIOS } from './scenarios.ts';

const command = program
  .argument('[parts...]', 'simulated, sample', ['simulated', 'sample'])
  .option('--errors <file>', 'a table like real-errors/whole.tsv, of other homographs')
  .option('--seeds <n>', 'runs of each scenario', Number, 1)
  .parse();
const [[parts], { errors, seeds }] = [command.processedArgs, command.opts()];

/** For the corpus as a whole, and then for each homograph. */
function holds({ homographs, undecided }: Checkpoint): boolean[] {
  return [homographs, ...homographs.map((homograph) => [homograph])].map((some) => {
    const { low, high } = estimateErrorsLeft(some);
    const left = countWrong(undecided.filter(({ homograph }) => some.some(({ form }) => form === homograph)));
    return low <= left && left <= high;
  });
}

async function simulated(): Promise<void> {
  const words = [...Map.groupBy(cleaned(readWholeHomographs(errors)), ({ homograph }) => homograph).values()];
  const rows: Record<string, object> = {};
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const runs: Checkpoint[][] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const random = seededRandom(seed);
      const lines = words.flatMap((clean) => scenario(clean, random));
      const api = await openBenchCorpus(lines, 'built-in');
      runs.push(await proofread(api, lines, { checkpoints: [0, 0.005, 0.02, 0.05], mistakes: 0 }));
      await api.close();
    }
    const ranges = runs.flat().map(holds);
    const share = (cases: boolean[]): string => `${cases.filter(Boolean).length} of ${cases.length}`;
    const wrongAt = (at: number): number => sum(runs.map((run) => countWrong(run.at(at)?.undecided ?? [])));
    rows[name] = {
      errors: wrongAt(0),
      'left at 5%': wrongAt(-1),
      'holds for the corpus': share(ranges.flatMap((each) => each.slice(0, 1))),
      'for a homograph': share(ranges.flatMap((each) => each.slice(1))),
    };
  }
  report('The range at 0, 0.5%, 2% and 5% confirmed', rows);
}

async function sample(): Promise<void> {
  const read = readSample();
  const api = await openBenchCorpus(readWholeHomographs(dataPath('real-errors', 'sample.tsv')), 'built-in');
  await api.call('review.learn', {});
  const { occurrences, errorsLeft } = await api.call('corpus.stats', {});
  await api.close();
  const rate = read.filter(isWrong).length / read.length;
  const { low, high } = wilsonInterval(rate, read.length);
  report(`Errors in ${occurrences} sentences, before any decision`, {
    'by the sample, with a 95% interval': {
      estimate: round(rate * occurrences),
      low: round(low * occurrences),
      high: round(high * occurrences),
    },
    Magiah: errorsLeft,
  });
}

if (parts.includes('simulated')) await simulated();
if (parts.includes('sample')) await sample();
