// How many real errors a simulated expert finds by the queue, and whether the estimate of the rest holds.
//
//   node bench/errors/real.ts [--errors FILE] [--model M] [--mistakes SHARE]
import { program } from '@commander-js/extra-typings';
import { estimateErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { calibrationBands, countWrong, report, round } from '../accuracy/measures.ts';
import { openBenchCorpus } from './corpus.ts';
import { isWrong, readWholeHomographs } from './data.ts';
import { proofread, type Checkpoint } from './expert.ts';

const { errors, model, mistakes } = program
  .option('--errors <file>', 'a table like real-errors/whole.tsv, of other homographs')
  .option('--model <name>', 'the classifier, or none', 'built-in')
  .option('--mistakes <share>', "of the expert's answers", Number, 0)
  .parse()
  .opts();

const lines = readWholeHomographs(errors);
const api = await openBenchCorpus(lines, model);
const checkpoints = await proofread(api, lines, { checkpoints: [0, 0.02, 0.05, 0.1], mistakes });
await api.close();

const [start, , middle] = checkpoints as [Checkpoint, Checkpoint, Checkpoint];
const total = countWrong(start.undecided);
const percent = (share: number): string => `${round(100 * share, 1)}%`;

/** The floor: the same expert going down the first queue, which learns nothing. */
function computeStaticRecall(share: number): number {
  let [found, confirmed] = [0, 0];
  for (const { wrong } of start.undecided) {
    if (confirmed >= share * start.undecided.length) break;
    if (wrong) found++;
    else confirmed++;
  }
  return found / total;
}

report(
  `${total} errors in ${start.undecided.length} sentences, by the share of all that was confirmed`,
  Object.fromEntries(
    checkpoints.map(({ confirmed, undecided, homographs }) => [
      percent(confirmed),
      {
        recall: percent(1 - countWrong(undecided) / total),
        'ranked once': percent(computeStaticRecall(confirmed)),
        left: countWrong(undecided),
        ...estimateErrorsLeft(homographs),
      },
    ]),
  ),
);

report(
  'Each homograph at 5%',
  Object.fromEntries(
    middle.homographs.map((homograph) => {
      const own = lines.filter((line) => line.homograph === homograph.form);
      const wrong = own.filter(isWrong).length;
      const left = countWrong(middle.undecided.filter((outcome) => outcome.homograph === homograph.form));
      const row = {
        errors: wrong,
        recall: percent(1 - left / wrong),
        left,
        ...estimateErrorsLeft([homograph]),
        'gold is right': percent(1 - wrong / own.length),
        'its reliability': percent(homograph.reliability.gold ?? NaN),
      };
      return [homograph.form, row];
    }),
  ),
);

for (const { confirmed, undecided } of checkpoints.slice(0, 3))
  report(`Calibration of the undecided at ${percent(confirmed)}`, calibrationBands(undecided));
