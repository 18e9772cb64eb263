import type { Digit } from '../../src-main/concepts/index.ts';
import { mixHash } from '../../src-main/models/linear/hash.ts';

/** Uniform in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let count = 0;
  return () => (mixHash(mixHash(mixHash(seed, count++), 0), 0) >>> 0) / 2 ** 32;
}

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** How many of the labels a benchmark spoils. */
export const PLANTED_SHARE = 0.02;

/** One of the other digits from 1 to `analyses`, with probability `rate`; else the digit itself. */
export function corrupt(digit: Digit, analyses: number, rate: number, random: Random): Digit {
  return random() < rate ? ((digit + Math.floor(random() * (analyses - 1))) % analyses) + 1 : digit;
}
