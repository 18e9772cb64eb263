// Tells the parsers' formats apart by their first lines, since each is saved under many extensions.
import { globSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isHidden } from '../formats/names.ts';
import { matchLines } from '../formats/parser-output/blocks.ts';
import { readConllu } from '../formats/parser-output/conllu.ts';
import { readDictaBert } from '../formats/parser-output/dictabert.ts';
import type { ParsedSentence } from '../formats/parser-output/morphemes.ts';
import { readDisambiguated, readYapConll } from '../formats/parser-output/yap.ts';
import { readTextFile } from '../formats/text.ts';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';

const HEAD_LENGTH = 20_000;
const OWN_EXTENSION = /\.(conll[ux]?|mapping|lattices?)$/i;

type Reader = (file: string, text: string) => Iterable<ParsedSentence>;

const splitLines = (text: string) => matchLines(text).map(([, line = '']) => line);

function byLine(read: (file: string, lines: Iterable<string>) => Iterable<ParsedSentence>): Reader {
  return (file, text) => read(file, splitLines(text));
}

const READERS: [head: RegExp, read: Reader][] = [
  [/^\s*[[{][^]*(?:"prefixes"\s*:|"1\\t|"1-\d+\\t)/, readDictaBert],
  [/^\s*\d+\t\d+(?:\t[^\t\n]*){5}\t\d+\s*(?:\n|$)/, byLine(readDisambiguated)],
  [
    /^\s*1\t[^]*\t(?:yy[A-Z]+|NN[TP]?|VB|PREPOSITION|DEF|RB|PRP)\t[A-Za-z_]+\t[^\t\n]*\t\d+\t/,
    byLine(readYapConll),
  ],
  [/^(?:\s*#.*)*\s*1(?:-\d+)?(?:\t[^\t\n]*){9}/, byLine(readConllu)],
];

function detectReader(text: string): Reader | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  return READERS.find(([pattern]) => pattern.test(head))?.[1];
}

/** A file with such an extension is imported without `--as parser`. */
export const hasParserExtension = (path: string): boolean => OWN_EXTENSION.test(path);

/** The file itself, or the parsers' files in a folder. */
export function listParserFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return globSync('**/*.*', { cwd: path })
    .filter((name) => !name.split(sep).some(isHidden))
    .filter((name) => hasParserExtension(name) || /\.jsonl?$/i.test(name))
    .sort()
    .map((name) => join(path, name))
    .filter(isOutputFile);
}

/** False for a sheet, and for a folder that is laid out like gold. */
export function isParserOutput(path: string): boolean {
  return statSync(path).isDirectory() ? listParserFiles(path).length > 0 : isOutputFile(path);
}

function isOutputFile(path: string): boolean {
  if (hasParserExtension(path)) return true;
  return !/\.(csv|xlsx?|zip)$/i.test(path) && detectReader(readTextFile(path).text) !== undefined;
}

export function readParserOutput(path: string, text = readTextFile(path).text): Iterable<ParsedSentence> {
  if (text.trim() === '') throw new InputError(path, null, say`the file is empty`);
  const read = detectReader(text);
  if (read) return read(path, text);
  // A damaged first line fits no format, and the reader that the extension names says what is wrong with it.
  if (/\.conllu$/i.test(path)) return readConllu(path, splitLines(text));
  return (/\.conllx?$/i.test(path) ? readYapConll : readDisambiguated)(path, splitLines(text));
}
