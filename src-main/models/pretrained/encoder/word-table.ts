// The pieces' embeddings are most of a multilingual model, and Hebrew needs few of them, so they stay on disk.
// A row is the size of a step as a 32-bit float, then a byte for each dimension.

import { closeSync, openSync, readSync } from 'node:fs';
import { quantizeRow } from './quantize.ts';

const STEP_BYTES = 4;

export function packRows(values: Float32Array, width: number): Buffer {
  const rows = values.length / width;
  const packed = Buffer.alloc(rows * (STEP_BYTES + width));
  for (let row = 0, at = 0; row < rows; row++, at += STEP_BYTES + width) {
    const bytes = new Int8Array(packed.buffer, at + STEP_BYTES, width);
    packed.writeFloatLE(quantizeRow(values.subarray(row * width, (row + 1) * width), 127, bytes), at);
  }
  return packed;
}

export class WordTable {
  readonly #handle: number;
  readonly #row: Buffer;
  readonly #bytes: Int8Array;

  constructor(path: string, width: number) {
    this.#handle = openSync(path, 'r');
    this.#row = Buffer.alloc(STEP_BYTES + width);
    this.#bytes = new Int8Array(this.#row.buffer, STEP_BYTES);
  }

  lookUp(ids: readonly number[]): Float32Array {
    const [row, bytes] = [this.#row, this.#bytes];
    const values = new Float32Array(ids.length * bytes.length);
    let at = 0;
    for (const id of ids) {
      readSync(this.#handle, row, 0, row.length, id * row.length);
      const step = row.readFloatLE();
      for (let i = 0; i < bytes.length; i++) values[at++] = bytes[i]! * step;
    }
    return values;
  }

  close(): void {
    closeSync(this.#handle);
  }
}
