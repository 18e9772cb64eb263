// word2vec's text and binary formats. The text one is also fastText's .vec and, without its header, GloVe's.
import { isUtf8 } from 'node:buffer';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { toFloats } from './byte-reader.ts';
import { LONGEST_WORD, MOST_DIMENSIONS, type VectorFile, type WordVectors } from './file.ts';

const [NEWLINE, SPACE] = [0x0a, 0x20];
const LONGEST_LINE = LONGEST_WORD + 32 * MOST_DIMENSIONS;
const HEADER = /^\uFEFF?(\d+)[ \t]+(\d+)[ \t\r]*\n/;
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const isControl = (byte: number): boolean => byte < 0x09 || (byte > 0x0d && byte < 0x20);

export async function readWord2vec(file: VectorFile): Promise<WordVectors> {
  const start = await file.bytes.peek(LONGEST_LINE);
  const text = start.toString();
  if (text.trim() === '') throw new InputError(file.path, null, say`the file is empty`);
  const header = HEADER.exec(text);
  const dimensions = header ? Number(header[2]) : splitFields(text.split('\n', 1)[0] ?? '').length - 1;
  const isHeadless = new RegExp(String.raw`^[^ \t\n]+[ \t]+${NUMBER}\s`).test(text);
  if (!(header ?? isHeadless) || dimensions < 1 || dimensions > MOST_DIMENSIONS) {
    const cause = say`these are not word vectors. Give word2vec's text or binary file (in gensim, save_word2vec_format writes it), or fastText's .vec or .bin`;
    throw new InputError(file.path, 1, cause);
  }
  if (!header) return readText(file, dimensions, null);
  await file.bytes.until(NEWLINE, LONGEST_LINE);
  const read = isBinary(text.slice(header[0].length), dimensions) ? readBinary : readText;
  return read(file, dimensions, Number(header[1]));
}

const buildRowPattern = (dimensions: number): RegExp =>
  new RegExp(String.raw`^([^ \t]+)(?:[ \t]+${NUMBER}){${dimensions}}[ \t\r]*$`);

/** A word may hold any byte, so a well-formed first row proves text. Otherwise bytes that text lacks prove binary. */
function isBinary(rows: string, dimensions: number): boolean {
  if (buildRowPattern(dimensions).test(/[^\r\n][^\n]*/.exec(rows)?.[0] ?? '')) return false;
  const opening = rows.slice(0, LONGEST_WORD);
  return opening.includes('\uFFFD') || Buffer.from(opening).some(isControl);
}

/** A word may hold any other kind of space. */
const splitFields = (line: string): string[] => line.split(/[ \t\r]+/).filter(Boolean);

async function readText(file: VectorFile, dimensions: number, declared: number | null): Promise<WordVectors> {
  const { path, bytes, claim } = file;
  const wellFormed = buildRowPattern(dimensions);
  const byWord = new Map<string, Float32Array>();
  let [line, count] = [declared === null ? 0 : 1, 0];
  for (let raw; (raw = await bytes.until(NEWLINE, LONGEST_LINE));) {
    line++;
    // Latin-1 decodes much faster than UTF-8, and only the word is not ASCII.
    const text = raw.toString('latin1');
    const [, word] = wellFormed.exec(text) ?? [];
    if (word === undefined) {
      if (splitFields(text).length === 0) continue;
      throw new InputError(path, line, describeFault(raw.toString(), dimensions));
    }
    if (++count > (declared ?? Infinity)) throw new InputError(path, line, describeTooMany(count - 1));
    const key = claim(raw.toString('utf8', 0, word.length).replace(/^\uFEFF/, ''));
    if (key === undefined) continue;
    const vector = Float32Array.from(splitFields(text.slice(word.length)), Number);
    if (!vector.every(Number.isFinite)) throw new InputError(path, line, say`a number is too large`);
    byWord.set(key, vector);
  }
  if (count < (declared ?? 0)) throw new InputError(path, line, describeTooFew(count, declared ?? 0));
  return { dimensions, byWord };
}

function describeFault(line: string, dimensions: number): string {
  const fields = splitFields(line).slice(1);
  const nonNumber = fields.find((field) => !new RegExp(`^${NUMBER}$`).test(field));
  return nonNumber === undefined
    ? say`expected a word and ${dimensions} numbers, found ${fields.length}`
    : say`"${nonNumber.slice(0, 40)}" is not a number`;
}

const describeTooFew = (count: number, declared: number): string =>
  say`the file ends after ${count} of the ${declared} words that its first line announces`;
const describeTooMany = (declared: number): string =>
  say`the file goes on after the ${declared} words that its first line announces`;

async function readBinary(file: VectorFile, dimensions: number, declared: number): Promise<WordVectors> {
  const { path, bytes, claim } = file;
  const byWord = new Map<string, Float32Array>();
  for (let count = 0; count < declared; count++) {
    const spelling = await bytes.until(SPACE, LONGEST_WORD);
    const numbers = await bytes.take(4 * dimensions);
    if (!spelling || numbers.length < 4 * dimensions)
      throw new InputError(path, null, describeTooFew(count, declared));
    const vector = toFloats(numbers);
    // A byte too few or too many puts numbers where the words should be.
    const isNumbers = spelling.includes(0) || (spelling.some(isControl) && !isUtf8(spelling));
    if (isNumbers || !vector.every(Number.isFinite))
      throw new InputError(path, null, say`the file is damaged at its word number ${count + 1}`);
    // The original tool ends each vector with a new line, and gensim does not.
    const key = claim(spelling.toString().replace(/^\n/, ''));
    if (key !== undefined) byWord.set(key, vector);
  }
  if ((await bytes.peek(LONGEST_WORD)).toString().trim() !== '')
    throw new InputError(path, null, describeTooMany(declared));
  return { dimensions, byWord };
}
