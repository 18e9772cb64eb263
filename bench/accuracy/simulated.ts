import { sum } from 'd3-array';
import { assessHomograph, type Assessment } from '../../src-main/stats/assess.ts';
import {
  calibrationBands,
  countWrong,
  expectedWrong,
  report,
  round,
  timed,
  type Outcome,
} from './measures.ts';
import { SCENARIOS, simulate, type Scenario, type Simulation } from './simulation.ts';

const HOMOGRAPHS = 10;
const OCCURRENCES = 2500;

/** Leaves out the occurrences that have no label. */
export function computeOutcomes({ truths }: Simulation, assessments: readonly Assessment[]): Outcome[] {
  return assessments.flatMap(({ consensus, risk }, i) =>
    consensus === null ? [] : { risk, wrong: consensus !== truths[i] },
  );
}

function run(scenario: Scenario, firstSeed: number): { outcomes: Outcome[]; cpu: number } {
  const runs = Array.from({ length: HOMOGRAPHS }, (_, index) => {
    const simulation = simulate(scenario, OCCURRENCES, firstSeed + index);
    const { result, cpu } = timed(() => assessHomograph(simulation.digits, simulation.evidence));
    return { outcomes: computeOutcomes(simulation, result.assessments), cpu };
  });
  return {
    outcomes: runs.flatMap(({ outcomes }) => outcomes),
    cpu: sum(runs.map(({ cpu }) => cpu)) / HOMOGRAPHS,
  };
}

export function reportSimulatedTruth(): void {
  const runs = Object.entries(SCENARIOS).map(([name, scenario], index) => ({
    name,
    ...run(scenario, 1000 * (index + 1)),
  }));
  const rows = runs.map(({ name, outcomes, cpu }): [string, object] => [
    name,
    {
      expected: round(expectedWrong(outcomes)),
      wrong: countWrong(outcomes),
      'CPU ms a homograph': round(1000 * cpu, 1),
    },
  ]);
  report(
    `Risk against simulated truth: ${HOMOGRAPHS} homographs of ${OCCURRENCES} each`,
    Object.fromEntries(rows),
  );
  report('All of those by risk', calibrationBands(runs.flatMap(({ outcomes }) => outcomes)));
}
