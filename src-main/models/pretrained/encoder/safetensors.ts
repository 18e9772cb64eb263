import { closeSync, openSync, readSync } from 'node:fs';

interface Stored {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Reads 32-bit tensors, a few rows at a time, from a file whose checksum has been verified. */
export class Safetensors {
  readonly metadata: Record<string, string>;
  readonly #handle: number;
  readonly #tensors: Record<string, Stored>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#handle = openSync(path, 'r');
    const headerBytes = Number(this.#read(Buffer.alloc(8), 0).readBigUInt64LE());
    const header = this.#read(Buffer.alloc(headerBytes), 8).toString();
    const { __metadata__ = {}, ...tensors } = JSON.parse(header) as { __metadata__?: Record<string, string> };
    this.metadata = __metadata__;
    this.#tensors = tensors;
    this.#dataStart = 8 + headerBytes;
  }

  shape(name: string): { rows: number; columns: number } {
    const [rows = 1, columns = 1] = this.#tensors[name]!.shape;
    return { rows, columns };
  }

  floats(name: string, firstRow = 0, rowCount = Infinity): Float32Array {
    const { dtype, data_offsets } = this.#tensors[name]!;
    if (dtype !== 'F32') throw new Error(`${name} holds ${dtype}, not F32.`);
    const { rows, columns } = this.shape(name);
    const values = new Float32Array(Math.min(rowCount, rows - firstRow) * columns);
    return this.#read(
      values,
      this.#dataStart + data_offsets[0] + firstRow * columns * values.BYTES_PER_ELEMENT,
    );
  }

  close(): void {
    closeSync(this.#handle);
  }

  #read<Values extends NodeJS.ArrayBufferView>(into: Values, position: number): Values {
    if (readSync(this.#handle, into, { position }) < into.byteLength)
      throw new Error('A tensor is cut short.');
    return into;
  }
}
