export interface Interval {
  low: number;
  high: number;
}

/** What each side of a 95% interval may miss. */
const TAIL = 0.025;

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return k < 0 || k > n ? -Infinity : logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}

/** The chance of at most `found` errors in a sample drawn without replacement. */
function chanceOfAtMost(found: number, size: number, population: number, errors: number): number {
  let total = 0;
  for (let k = 0; k <= found; k++) {
    total += Math.exp(
      logChoose(errors, k) + logChoose(population - errors, size - k) - logChoose(population, size),
    );
  }
  return total;
}

/** The least whole number up to `most` that passes a test which, once passed, stays passed. */
function least(most: number, passes: (value: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * An exact 95% interval for how many of the population are errors, by inverting the hypergeometric tails.
 * The sample must be uniform, and its size fixed before any of it was read.
 */
export function hypergeometricInterval(found: number, size: number, population: number): Interval {
  return {
    low: least(population, (errors) => 1 - chanceOfAtMost(found - 1, size, population, errors) > TAIL),
    high: least(population + 1, (errors) => chanceOfAtMost(found, size, population, errors) <= TAIL) - 1,
  };
}

/** The smallest sample whose interval stays within the rate `bound`, if it holds `found` errors. */
export function findSampleSize(bound: number, population: number, found: number): number {
  const tooMany = Math.min(population, Math.floor(bound * population) + 1);
  return least(population, (size) => chanceOfAtMost(found, size, population, tooMany) <= TAIL);
}

/** Wilson's 95% interval for a share that rests on `count` trials. */
export function wilsonInterval(share: number, count: number): Interval {
  const pull = 1.96 ** 2 / count;
  const centre = share + pull / 2;
  const spread = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return {
    low: Math.max(0, (centre - spread) / (1 + pull)),
    high: Math.min(1, (centre + spread) / (1 + pull)),
  };
}
