// Logistic regression on named binary features, with a normal prior, by coordinate descent.

const SWEEPS = 12;
const LONGEST_STEP = 1;

export interface SparseExample {
  /** The log-odds that the features' weights are added to. */
  offset: number;
  features: readonly string[];
  outcome: boolean;
  weight: number;
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
export const logit = (probability: number): number => Math.log(probability / (1 - probability));

/** Returns what a list of features adds to the log-odds. `findVariance` gives a weight's prior variance. */
export function fitSparseLogistic(
  examples: readonly SparseExample[],
  findVariance: (feature: string) => number,
): (features: readonly string[]) => number {
  const columns = new Map<string, { rows: number[]; precision: number; weight: number }>();
  examples.forEach(({ features }, row) => {
    for (const feature of features) {
      const column = columns.get(feature);
      if (column) column.rows.push(row);
      else columns.set(feature, { rows: [row], precision: 1 / findVariance(feature), weight: 0 });
    }
  });
  const ordered = [...columns.keys()].sort().map((feature) => columns.get(feature)!);
  const odds = Float64Array.from(examples, ({ offset }) => Math.exp(offset));
  const outcomes = Float64Array.from(examples, ({ outcome }) => Number(outcome));
  const weights = Float64Array.from(examples, ({ weight }) => weight);

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of ordered) {
      let [slope, curvature] = [-column.precision * column.weight, column.precision];
      for (const row of column.rows) {
        const p = odds[row]! / (1 + odds[row]!);
        slope += weights[row]! * (outcomes[row]! - p);
        curvature += weights[row]! * p * (1 - p);
      }
      const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, slope / curvature));
      column.weight += step;
      const factor = Math.exp(step);
      for (const row of column.rows) odds[row]! *= factor;
    }
  }
  return (features) => features.reduce((total, feature) => total + (columns.get(feature)?.weight ?? 0), 0);
}
