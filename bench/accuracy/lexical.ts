// The accuracy of the lexical classifier, the consensus and the risk, beside peers that run in the Python
// that MAGIAH_PYTHON names (see bench/requirements.txt).
//
//   node bench/accuracy/lexical.ts [f1] [planted] [simulated] [crowd]
import { Argument, program } from 'commander';
import { reportF1, reportPlantedErrors } from './challenge.ts';
import { reportCrowdVotes } from './crowd.ts';
import { reportSimulatedTruth } from './simulated.ts';

const PARTS = {
  f1: reportF1,
  planted: reportPlantedErrors,
  simulated: reportSimulatedTruth,
  crowd: reportCrowdVotes,
};
const names = Object.keys(PARTS);

program
  .addArgument(new Argument('[parts...]').choices(names).default(names))
  .action((parts: (keyof typeof PARTS)[]) => {
    for (const part of parts) PARTS[part]();
  })
  .parse();
