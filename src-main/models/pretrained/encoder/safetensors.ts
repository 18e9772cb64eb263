import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { say } from '../../../i18n/say.ts';
import { UnsuitableModel } from '../unsuitable.ts';

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;
const LENGTH_BYTES = 8;

const count = z.int().nonnegative();
const tensorInfo = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});
type TensorInfo = z.infer<typeof tensorInfo>;

/** Node 22 has no Float16Array. */
const HALF_FLOATS = Float32Array.from({ length: 1 << 16 }, (_, bits) => {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
});

const FORMATS = new Map<string, [bytes: number, decode: (data: ArrayBuffer) => Float32Array]>([
  ['F64', [8, (data) => new Float32Array(new Float64Array(data))]],
  ['F32', [4, (data) => new Float32Array(data)]],
  ['F16', [2, (data) => new Float32Array(new Uint16Array(data)).map((bits) => HALF_FLOATS[bits]!)]],
  [
    'BF16',
    [2, (data) => new Float32Array(new Uint32Array(new Uint16Array(data)).map((b) => b << 16).buffer)],
  ],
]);

/** Reads floating-point tensors, a few rows at a time. */
export class Safetensors {
  readonly tensors: ReadonlyMap<string, TensorInfo>;
  readonly #path: string;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#path = path;
    const size = statSync(path).size;
    const headerBytes =
      size < LENGTH_BYTES ? Infinity : Number(this.#read(0, LENGTH_BYTES).readBigUInt64LE());
    if (headerBytes > MAX_HEADER_BYTES) throw this.#toDamagedError();
    this.#dataStart = LENGTH_BYTES + headerBytes;
    this.tensors = this.#parseHeader(this.#read(LENGTH_BYTES, headerBytes).toString());
    const end = this.tensors.values().reduce((last, { data_offsets }) => Math.max(last, data_offsets[1]), 0);
    if (size < this.#dataStart + end) {
      throw new UnsuitableModel(
        say`${basename(path)} is cut short: it has ${size} of its ${this.#dataStart + end} bytes`,
      );
    }
  }

  /** The tensor must exist. */
  readFloats(name: string, firstRow = 0, rowCount = Infinity): Float32Array {
    const { dtype, shape, data_offsets } = this.tensors.get(name)!;
    const [start, end] = data_offsets;
    const format = FORMATS.get(dtype);
    if (!format)
      throw new UnsuitableModel(
        say`its weights are stored as ${dtype}, and Magiah needs floating-point ones`,
      );
    const [valueBytes, decode] = format;
    const [rows = 1, ...rest] = shape;
    const rowBytes = rest.reduce((product, length) => product * length, valueBytes);
    if (end - start !== rows * rowBytes) throw this.#toDamagedError();
    const bytes = Math.min(rowCount, rows - firstRow) * rowBytes;
    return decode(this.#read(this.#dataStart + start + firstRow * rowBytes, bytes).buffer);
  }

  #parseHeader(header: string): Map<string, TensorInfo> {
    try {
      const entries = z.record(z.string(), z.unknown()).parse(JSON.parse(header));
      delete entries.__metadata__;
      return new Map(Object.entries(entries).map(([name, tensor]) => [name, tensorInfo.parse(tensor)]));
    } catch {
      throw this.#toDamagedError();
    }
  }

  #read(position: number, length: number): Buffer<ArrayBuffer> {
    const bytes = Buffer.from(new ArrayBuffer(length));
    const handle = openSync(this.#path, 'r');
    try {
      if (readSync(handle, bytes, { position }) < length) throw this.#toDamagedError();
      return bytes;
    } finally {
      closeSync(handle);
    }
  }

  #toDamagedError(): UnsuitableModel {
    return new UnsuitableModel(say`${basename(this.#path)} is damaged or cut short`);
  }
}
