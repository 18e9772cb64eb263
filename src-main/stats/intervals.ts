export interface Interval {
  low: number;
  high: number;
}

/** The probability in each tail of a 95% interval. */
const TAIL = 0.025;

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return k < 0 || k > n ? -Infinity : logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}

/** The probability of at most `found` errors in a sample drawn without replacement. */
function hypergeometricCdf(found: number, size: number, population: number, errors: number): number {
  let total = 0;
  for (let k = 0; k <= found; k++) {
    total += Math.exp(
      logChoose(errors, k) + logChoose(population - errors, size - k) - logChoose(population, size),
    );
  }
  return total;
}

/** Binary search for the least integer from 0 to `max` that passes a monotonic test. Gives `max` if none does. */
function findLeast(max: number, passes: (value: number) => boolean): number {
  let [low, high] = [0, max];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * An exact 95% interval for the number of errors in the population: Clopper–Pearson's method, on the hypergeometric
 * distribution. The sample must be uniform, and its size fixed before any of it was read.
 */
export function hypergeometricInterval(found: number, size: number, population: number): Interval {
  return {
    low: findLeast(population, (errors) => 1 - hypergeometricCdf(found - 1, size, population, errors) > TAIL),
    high:
      findLeast(population + 1, (errors) => hypergeometricCdf(found, size, population, errors) <= TAIL) - 1,
  };
}

/** The smallest sample whose interval stays within the rate `bound`, if it holds `found` errors. */
export function findSampleSize(bound: number, population: number, found: number): number {
  const tooMany = Math.min(population, Math.floor(bound * population) + 1);
  return findLeast(population, (size) => hypergeometricCdf(found, size, population, tooMany) <= TAIL);
}

/** Wilson's 95% score interval for a proportion of `count` independent trials. `count` must be positive. */
export function wilsonInterval(share: number, count: number): Interval {
  const zSquaredOverN = 1.96 ** 2 / count;
  const centre = share + zSquaredOverN / 2;
  const spread = Math.sqrt(zSquaredOverN * share * (1 - share) + zSquaredOverN ** 2 / 4);
  return {
    low: Math.max(0, (centre - spread) / (1 + zSquaredOverN)),
    high: Math.min(1, (centre + spread) / (1 + zSquaredOverN)),
  };
}
