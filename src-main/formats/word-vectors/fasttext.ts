// fastText's .bin model. A word's vector is the mean of its own row, if it has one, and its letter n-grams' rows.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { toFloats } from './byte-reader.ts';
import { LONGEST_WORD, MOST_DIMENSIONS, type VectorFile, type WordVectors } from './file.ts';

export const FASTTEXT_MAGIC = Buffer.from('ba164f2f', 'hex');

/** The byte offsets of the header's 32-bit fields, and of its end. */
const AT = {
  dimensions: 8,
  buckets: 40,
  shortest: 44,
  longest: 48,
  entries: 64,
  words: 68,
  pruned: 84,
  end: 92,
};
/** After an entry's spelling: its count and its kind. */
const ENTRY_TAIL = 9;
/** A flag for quantization, then the rows and the columns in 64 bits each. */
const MATRIX_HEADER = 17;

/** The letter n-grams: how many hash buckets they share, and their range of lengths. */
type Grams = Record<'buckets' | 'shortest' | 'longest', number>;

export async function readFastText({ path, bytes, wanted, claim }: VectorFile): Promise<WordVectors> {
  const damaged = () => new InputError(path, null, say`this fastText model is damaged or cut short`);
  const quantized = () =>
    new InputError(path, null, say`this fastText model is quantized. Give the full .bin, or its .vec`);
  const take = async (count: number): Promise<Buffer> => {
    const taken = await bytes.take(count);
    if (taken.length < count) throw damaged();
    return taken;
  };

  const header = await take(AT.end);
  const field = (name: keyof typeof AT): number => header.readInt32LE(AT[name]);
  const [dimensions, words] = [field('dimensions'), field('words')];
  const grams = { buckets: field('buckets'), shortest: field('shortest'), longest: field('longest') };
  if (dimensions < 1 || dimensions > MOST_DIMENSIONS) throw damaged();
  if (field('pruned') >= 0) throw quantized();

  const listed = new Map<string, { row: number; spelling: string }>();
  for (let row = 0; row < field('entries'); row++) {
    // At the file's end, `take` throws.
    const spelling = (await bytes.until(0, LONGEST_WORD))?.toString() ?? '';
    await take(ENTRY_TAIL);
    const key = row < words ? claim(spelling) : undefined;
    if (key !== undefined) listed.set(key, { row, spelling });
  }
  const matrix = await take(MATRIX_HEADER);
  if (matrix[0] === 1) throw quantized();
  const rows = words + grams.buckets;
  if (matrix.readInt32LE(1) !== rows || matrix.readInt32LE(9) !== dimensions) throw damaged();

  const byWord = new Map<string, Float32Array>();
  const uses = new Map<number, { vector: Float32Array; weight: number }[]>();
  for (const word of wanted) {
    const { row = [], spelling = word } = listed.get(word) ?? {};
    const parts = [row, listBuckets(spelling, grams).map((bucket) => words + bucket)].flat();
    if (parts.length === 0) continue;
    const use = { vector: new Float32Array(dimensions), weight: 1 / parts.length };
    byWord.set(word, use.vector);
    for (const part of parts) (uses.get(part) ?? uses.set(part, []).get(part))?.push(use);
  }
  for (let row = 0; row < rows; row++) {
    const numbers = await take(4 * dimensions);
    const users = uses.get(row);
    if (!users) continue;
    const values = toFloats(numbers);
    if (!values.every(Number.isFinite)) throw damaged();
    for (const { vector, weight } of users)
      for (let i = 0; i < dimensions; i++) vector[i] = (vector[i] ?? 0) + weight * (values[i] ?? 0);
  }
  return { dimensions, byWord };
}

function listBuckets(word: string, { buckets, shortest, longest }: Grams): number[] {
  const letters = Array.from(`<${word}>`);
  return letters.flatMap((_, start) => {
    const ids = [];
    for (let end = start + Math.max(shortest, 1); end <= Math.min(start + longest, letters.length); end++) {
      const isBracketAlone = end - start === 1 && (start === 0 || end === letters.length);
      if (!isBracketAlone && buckets > 0) ids.push(hashGram(letters.slice(start, end).join('')) % buckets);
    }
    return ids;
  });
}

/** FNV-1a, but on signed bytes. */
function hashGram(gram: string): number {
  const bytes = Int8Array.from(Buffer.from(gram));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
}
