import { sum } from 'd3-array';

export interface Seconds {
  cpu: number;
  wall: number;
}

/** CPU time counts every thread of the process, the compiler's and the garbage collector's too. */
/** Returns the function that reads it. */
export function startStopwatch(): () => Seconds {
  const usage = process.cpuUsage();
  const start = performance.now();
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return { cpu: (user + system) / 1e6, wall: (performance.now() - start) / 1e3 };
  };
}

export function timed<Result>(work: () => Result): Seconds & { result: Result } {
  const elapsed = startStopwatch();
  return { result: work(), ...elapsed() };
}

export function round(value: number, digits = 0): number {
  return Number(value.toFixed(digits));
}

export function report(title: string, rows: Record<string, object>): void {
  console.log(`\n${title}`);
  console.table(rows);
}

/** A label, with its place in a queue and whether it is in fact wrong. */
export interface Outcome {
  risk: number;
  wrong: boolean;
}

export function countWrong(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ wrong }) => wrong).length;
}

/** The share of all errors that the riskiest 5% holds. */
export function recallAtTop(outcomes: readonly Outcome[]): number {
  const top = outcomes.toSorted((a, b) => b.risk - a.risk).slice(0, Math.round(0.05 * outcomes.length));
  return countWrong(top) / countWrong(outcomes);
}

export function expectedWrong(outcomes: readonly Outcome[]): number {
  return sum(outcomes.map(({ risk }) => risk));
}

const BANDS = [0, 0.001, 0.01, 0.1, 0.3, 0.6, 0.9];

/** The errors expected and found in each band of risk. */
export function calibrationBands(outcomes: readonly Outcome[]): Record<string, object> {
  const rows = BANDS.map((floor): [string, object] => {
    const band = outcomes.filter(({ risk }) => BANDS.findLast((edge) => edge <= risk) === floor);
    return [
      `from ${floor}`,
      { labels: band.length, expected: round(expectedWrong(band)), wrong: countWrong(band) },
    ];
  });
  return Object.fromEntries(rows);
}

/** Features and settings were chosen on every other homograph, from the first. The rest confirm them. */
export function byHalf<Run>(
  runs: readonly Run[],
  measure: (runs: readonly Run[]) => number,
): Record<string, number> {
  const half = (parity: number): Run[] => runs.filter((_, index) => index % 2 === parity);
  return {
    all: round(measure(runs), 4),
    'tuning half': round(measure(half(0)), 4),
    'other half': round(measure(half(1)), 4),
  };
}
