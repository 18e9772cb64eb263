// Reads one homograph's files, and matches them to the corpus's analyses and their lines to its occurrences.
import { dirname, join } from 'node:path';
import { nameAnswer, type Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { AnalysisRecord } from '../../corpus/stores/inventory.ts';
import { identifyOccurrence, type IncomingOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import { readGoldFile, type GoldFile } from '../../formats/gold-files/file.ts';
import { toGoldFileName } from '../../formats/gold-files/folder.ts';
import { toFileName } from '../../formats/names.ts';
import { matchFiles, separateFiles, type SeparateFiles } from './match-files.ts';

/** A sentence, and the files that it stands in. */
export interface ScannedLine {
  arrival: IncomingOccurrence;
  digits: Digit[];
  /** The text of each of its lines. They differ only while one lacks an edit. */
  texts: IncomingOccurrence[];
  /** The line above the first of them, or null at the top of a file. */
  follows: string | null;
}

/** A line's occurrence, or its id if the corpus does not have it yet. */
export type LineIdentity = OccurrenceKey | string;

/** A homograph's files, each under its analysis. */
export interface HomographFiles {
  homograph: string;
  /** Includes the analyses that are new in the folder. */
  analyses: AnalysisRecord[];
  files: Map<Digit, GoldFile>;
}

export interface Scan extends HomographFiles {
  /** The occurrence that each id or alias means. */
  keys: ReadonlyMap<string, OccurrenceKey>;
  /** The lines that the corpus knows, and those that are new to it. */
  knownLines: Map<OccurrenceKey, ScannedLine>;
  newLines: ScannedLine[];
  /** The identity of each line of each file. A blank line has none. */
  identities: Map<Digit, (LineIdentity | undefined)[]>;
}

export function scanHomograph(
  corpus: Corpus,
  homograph: string,
  paths: readonly string[],
): Scan & Pick<SeparateFiles, 'spellings'> {
  const { spellings, ...separate } = separateFiles(
    homograph,
    matchFiles(corpus, homograph, readFiles(paths, homograph)),
  );
  return {
    ...identifyLines({ homograph, ...separate }, corpus.occurrences.loadKeysById(homograph)),
    spellings,
  };
}

/** The analyses that these files stand for, once merges are followed. */
export function findSuccessors(
  { analyses }: Pick<HomographFiles, 'analyses'>,
  digits: readonly Digit[],
): Digit[] {
  return [
    ...new Set(digits.map((digit) => analyses.find((record) => record.digit === digit)?.standsFor ?? digit)),
  ];
}

/** The path of an analysis's file, which need not exist yet. */
export function findFilePath(
  folder: { path: string },
  { homograph, analyses, files }: HomographFiles,
  digit: Digit,
): string {
  const [sibling] = files.values();
  const parent = sibling ? dirname(sibling.path) : join(folder.path, toFileName(homograph));
  return files.get(digit)?.path ?? join(parent, toGoldFileName(nameAnswer(digit, analyses)));
}

function readFiles(paths: readonly string[], homograph: string): GoldFile[] {
  const files = paths.map((path) => readGoldFile(path, homograph));
  // A file that a sync has emptied no longer shows its encoding.
  const isLegacy = files.some(({ encoding }) => encoding === 'windows-1255');
  return files.map((file) =>
    isLegacy && file.text === '' && !file.hasBom ? { ...file, encoding: 'windows-1255' } : file,
  );
}

export function identifyLines({ homograph, analyses, files }: HomographFiles, keys: Scan['keys']): Scan {
  const byIdentity = new Map<LineIdentity, ScannedLine>();
  const identities: Scan['identities'] = new Map();
  for (const [digit, { lines }] of files) {
    const inFile: LineIdentity[] = [];
    identities.set(digit, inFile);
    for (const [index, { sentence }] of lines.entries()) {
      if (!sentence) continue;
      const arrival = identifyOccurrence(homograph, sentence);
      const identity = (inFile[index] = lookUpKey(keys, arrival) ?? arrival.id);
      const seen = byIdentity.get(identity);
      const follows = lines[index - 1]?.text ?? null;
      if (!seen) byIdentity.set(identity, { arrival, digits: [digit], texts: [arrival], follows });
      else {
        seen.texts.push(arrival);
        if (!seen.digits.includes(digit)) seen.digits.push(digit);
      }
    }
  }
  const knownLines = new Map<OccurrenceKey, ScannedLine>();
  const newLines: ScannedLine[] = [];
  for (const [identity, line] of byIdentity) {
    if (typeof identity === 'number') knownLines.set(identity, line);
    else newLines.push(line);
  }
  return { homograph, analyses, files, keys, knownLines, newLines, identities };
}
