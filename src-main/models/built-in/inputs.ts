import { memoize } from '../../util/memoize.ts';
import { Tensor } from '../runtime.ts';
import { listTokenFeatures } from './features.ts';
import type { FeatureTable } from './table.ts';
import type { Window } from './tokens.ts';
import { buildPrefixTree } from './tree.ts';

/** Each cached token takes half a kilobyte. */
const MAX_CACHED_TOKENS = 60_000;

/** No word is this long, and a run of letters has a feature for each of its endings. */
const MAX_TOKEN_LENGTH = 40;

/** Turns windows into the graph's inputs (training/optimize.py). */
export class InputBuilder {
  readonly #table: FeatureTable;
  /** The cached sums of tokens' feature vectors, and where each token's starts. */
  readonly #sums: Float32Array;
  readonly #starts = new Map<string, number>();

  constructor(table: FeatureTable) {
    this.#table = table;
    this.#sums = new Float32Array(MAX_CACHED_TOKENS * table.width);
  }

  /** A batch names each distinct token once; the sides and the targets point into that list. */
  fromWindows(windows: readonly Window[]): Record<string, Tensor> {
    const tokens: string[] = [];
    const intern = memoize((token) => tokens.push(token) - 1);
    const targets = windows.map((window) => intern(window.target));
    const trees = (['before', 'after'] as const).flatMap((side) => {
      const sequences = windows.map((window) => window[side].map(intern));
      return Object.entries({ ...buildPrefixTree(sequences, tokens.length) }).map(
        ([name, numbers]) => [`${side}_${name}`, new Tensor('int32', new Int32Array(numbers))] as const,
      );
    });
    return {
      ...this.fromTokens(tokens),
      ...Object.fromEntries(trees),
      targets: new Tensor('int32', targets),
    };
  }

  fromTokens(tokens: readonly string[]): Record<string, Tensor> {
    const { width } = this.#table;
    const sums = new Float32Array(tokens.length * width);
    tokens.forEach((token, row) => sums.set(this.#findSum(token), row * width));
    return { token_sums: new Tensor('float32', sums, [tokens.length, width]) };
  }

  /** A view into the cache, which the next call may overwrite. */
  #findSum(token: string): Float32Array {
    const { width } = this.#table;
    const known = this.#starts.get(token);
    if (known !== undefined) return this.#sums.subarray(known, known + width);
    if (this.#starts.size === MAX_CACHED_TOKENS) this.#starts.clear();
    const start = this.#starts.size * width;
    this.#starts.set(token, start);
    const features = listTokenFeatures(token.slice(0, MAX_TOKEN_LENGTH));
    return this.#table.sum(features, this.#sums.subarray(start, start + width));
  }
}
