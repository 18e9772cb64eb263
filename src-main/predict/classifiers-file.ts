// Trained classifiers as one file: a line that names the format, a line of JSON, the arrays, and a checksum.
// The arrays are stored as they lie in memory, so that loading takes little more than the file's size.
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { traitsSchema } from '../formats/traits-schema.ts';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { OTHER, type Classifier } from './classifier.ts';

const SIGNATURE = 'magiah-classifiers ';
/** Raise it with any change to the layout, or to the lexical features, since weights are stored by their hashes. */
export const FORMAT = 1;

const HEADER = new RegExp(String.raw`^${SIGNATURE}(\d{1,6})\n`);
const CHECKSUM_BYTES = 4;

export interface ClassifiersFile {
  /** The fingerprint of the built-in model whose vectors the classifiers were trained on. Null if they use none. */
  builtIn: string | null;
  classifiers: Classifier[];
}

const buffer = z.instanceof(ArrayBuffer);
const floats = buffer.transform((bytes) => new Float32Array(bytes));
const shares = z.array(z.number().positive());

const classifier = z
  .object({
    homograph: z.string().min(1),
    analyses: z.array(
      z.object({ digit: z.int(), pointed: z.string(), gloss: z.string().nullable(), traits: traitsSchema }),
    ),
    naturalShares: shares.nullable(),
    prefixes: z.array(z.string()),
    mappings: z.record(z.string(), z.union([z.int(), z.literal('other')])),
    trained: z.object({
      digits: z.array(z.int()).min(2),
      shares,
      dimensions: z.int().nonnegative(),
      hashes: buffer.transform((bytes) => new Int32Array(bytes)),
      rarities: floats,
      unknownRarity: z.number(),
      weights: z.array(floats),
      biases: z.array(z.number()),
    }),
  })
  .refine(isConsistent);

function isConsistent({ analyses, naturalShares, trained }: Classifier): boolean {
  const { digits, shares, biases, weights, hashes, rarities, dimensions } = trained;
  return (
    [shares, biases, naturalShares ?? shares].every(({ length }) => length === digits.length) &&
    digits.every((digit) => digit === OTHER || analyses.some((analysis) => analysis.digit === digit)) &&
    weights.length === (digits.length === 2 ? 1 : digits.length) &&
    weights.every((row) => row.length === hashes.length + dimensions && row.every(Number.isFinite)) &&
    rarities.length === hashes.length &&
    hashes.every((hash, column) => hash > (hashes[column - 1] ?? -Infinity))
  );
}

const file = z.object({ builtIn: z.string().nullable(), classifiers: z.array(classifier) });

export function encodeClassifiers(content: ClassifiersFile): Uint8Array {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(content, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { byteLength: value.byteLength };
  });
  const bytes = Buffer.concat([
    Buffer.from(`${SIGNATURE}${FORMAT}\n${json}\n`),
    ...arrays,
    Buffer.alloc(CHECKSUM_BYTES),
  ]);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -CHECKSUM_BYTES)), bytes.length - CHECKSUM_BYTES);
  return bytes;
}

/** `name` is for the messages. */
export function decodeClassifiers(bytes: Uint8Array, name: string): ClassifiersFile {
  const start = Buffer.from(bytes.subarray(0, 32)).toString('latin1');
  const toError = (cause: string): InputError => new InputError(name, null, cause);
  if (!start.startsWith(SIGNATURE)) throw toError(say`this is not a file of Magiah's classifiers`);
  const [header = '', format = FORMAT] = HEADER.exec(start) ?? [];
  if (Number(format) > FORMAT) {
    throw toError(
      say`these classifiers are from a newer Magiah (format ${format}; this one reads ${FORMAT}). Update Magiah to use them`,
    );
  }
  try {
    return file.parse(parseContent(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), header.length));
  } catch {
    throw toError(say`the file is damaged or cut short. Export the classifiers again`);
  }
}

/** The arrays follow the JSON, in the order in which it mentions them. */
function parseContent(bytes: Buffer, start: number): unknown {
  const end = bytes.length - CHECKSUM_BYTES;
  if (bytes.readUInt32LE(end) !== crc32(bytes.subarray(0, end))) return null;
  let offset = bytes.indexOf('\n', start) + 1;
  return JSON.parse(bytes.toString('utf8', start, offset), (_, value: { byteLength?: number } | null) =>
    value?.byteLength === undefined
      ? value
      : new Uint8Array(bytes.subarray(offset, (offset += value.byteLength))).buffer,
  );
}
