import type { StoredTable } from './files.ts';

/** One of the model's two embedding tables: a vector for each feature, quantized to 8 bits with a scale of its own. */
export class FeatureTable {
  readonly width: number;
  readonly #levels: Int8Array;
  readonly #scales: Float32Array;
  readonly #rows = new Map<string, number>();

  constructor({ features, levels, scales }: StoredTable) {
    this.width = levels.length / scales.length;
    this.#levels = levels;
    this.#scales = scales;
    // Row 0 is all zeros.
    for (let index = 0; index < features.length; index++) this.#rows.set(features[index]!, index + 1);
  }

  /** Writes the sum of the vectors of those features that the table has. */
  sum(features: readonly string[], into: Float32Array): Float32Array {
    const rows = features.map((feature) => this.#rows.get(feature)).filter((row) => row !== undefined);
    const { width } = this;
    const levels = this.#levels;
    const scales = this.#scales;
    into.fill(0);
    // Unrolled by four rows, since the loop's overhead is more than a row's work.
    for (let at = 0; at < rows.length; at += 4) {
      const [a, b, c, d] = [rows[at]!, rows[at + 1] ?? 0, rows[at + 2] ?? 0, rows[at + 3] ?? 0];
      const [scaleA, scaleB, scaleC, scaleD] = [scales[a]!, scales[b]!, scales[c]!, scales[d]!];
      const [startA, startB, startC, startD] = [a * width, b * width, c * width, d * width];
      for (let j = 0; j < width; j++) {
        into[j]! +=
          scaleA * levels[startA + j]! +
          scaleB * levels[startB + j]! +
          (scaleC * levels[startC + j]! + scaleD * levels[startD + j]!);
      }
    }
    return into;
  }
}
