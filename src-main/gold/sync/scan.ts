// What one homograph's files hold now, in the corpus's terms.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { hasOrHadForm, buildAnalysisRecord, type AnalysisRecord } from '../../corpus/stores/inventory.ts';
import { identifyOccurrence, type IncomingOccurrence } from '../../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { InputError } from '../../util/errors.ts';
import { readGoldFile, type GoldFile } from '../../formats/gold-files/file.ts';
import { compareSpellings } from '../../hebrew/spelling.ts';
import { say } from '../../i18n/say.ts';

/** A sentence, and the files that it stands in. */
export interface ScannedLine {
  arrival: IncomingOccurrence;
  digits: Digit[];
  /** The lines behind it, which differ only while one of them lacks an edit of the text. */
  texts: IncomingOccurrence[];
  /** The line above the first of them, or null at the top of a file. */
  follows: string | null;
}

/** A line's occurrence, or its id if the corpus does not have it yet. */
export type LineIdentity = OccurrenceKey | string;

export interface Scan {
  homograph: string;
  /** With those that the folder brings in. */
  analyses: AnalysisRecord[];
  files: Map<Digit, GoldFile>;
  /** The occurrence that each id or alias means. */
  keys: ReadonlyMap<string, OccurrenceKey>;
  /** The lines that the corpus knows, and those that are new to it. */
  knownLines: Map<OccurrenceKey, ScannedLine>;
  newLines: ScannedLine[];
  /** Of each file's lines, in order. A blank line has none. */
  identities: Map<Digit, (LineIdentity | undefined)[]>;
}

export function scanHomograph(corpus: Corpus, homograph: string, paths: readonly string[]): Scan {
  const { analyses, files } = matchFiles(
    corpus.inventory.listRecords(homograph),
    readFiles(paths, homograph),
  );
  return {
    homograph,
    analyses,
    files,
    ...findLines(homograph, files, corpus.occurrences.loadKeysById(homograph)),
  };
}

/** The scan as it is once these ids, of lines that were new, are known for edits of those occurrences. */
export function withAliases(scan: Scan, aliases: Iterable<[string, OccurrenceKey]>): Scan {
  const keys = new Map([...scan.keys, ...aliases]);
  return { ...scan, ...findLines(scan.homograph, scan.files, keys) };
}

function readFiles(paths: readonly string[], homograph: string): GoldFile[] {
  const files = paths.map((path) => readGoldFile(path, homograph));
  // A file that a sync has emptied no longer shows its encoding.
  const isLegacy = files.some(({ encoding }) => encoding === 'windows-1255');
  return files.map((file) =>
    isLegacy && file.text === '' && !file.hasBom ? { ...file, encoding: 'windows-1255' } : file,
  );
}

/** A file is named for a known analysis, perhaps in another spelling, or else for a new one. */
export function matchFiles(
  known: readonly AnalysisRecord[],
  onDisk: readonly GoldFile[],
): Pick<Scan, 'analyses' | 'files'> {
  const analyses = [...known];
  const files = new Map<Digit, GoldFile>();
  const namedBy = ({ pointed: name }: GoldFile): Digit | undefined =>
    (known.find(({ pointed }) => pointed === name) ?? known.find((record) => hasOrHadForm(record, name)))
      ?.digit;
  const claimed = new Set(onDisk.map(namedBy));
  for (const file of onDisk) {
    const unclaimed = known.filter(({ digit }) => !claimed.has(digit) && !files.has(digit));
    let digit =
      namedBy(file) ??
      unclaimed.find(({ pointed, formerly }) =>
        [pointed, ...formerly].some((form) => compareSpellings(file.pointed, form) === 'same'),
      )?.digit;
    if (digit === undefined) {
      digit = Math.max(0, ...analyses.map((analysis) => analysis.digit)) + 1;
      analyses.push(buildAnalysisRecord(digit, file.pointed));
    }
    const twin = files.get(digit);
    if (twin)
      throw new InputError(file.path, null, say`${twin.path} is named for the same analysis; join the two`);
    files.set(digit, file);
  }
  return { analyses, files };
}

function findLines(
  homograph: string,
  files: Scan['files'],
  keys: ReadonlyMap<string, OccurrenceKey>,
): Pick<Scan, 'keys' | 'knownLines' | 'newLines' | 'identities'> {
  const byIdentity = new Map<LineIdentity, ScannedLine>();
  const identities: Scan['identities'] = new Map();
  for (const [digit, { lines }] of files) {
    const inFile: LineIdentity[] = [];
    identities.set(digit, inFile);
    for (const [index, { sentence }] of lines.entries()) {
      if (!sentence) continue;
      const arrival = identifyOccurrence(homograph, sentence);
      const identity = (inFile[index] = keys.get(arrival.id) ?? arrival.id);
      const seen = byIdentity.get(identity);
      const follows = lines[index - 1]?.text ?? null;
      if (!seen) byIdentity.set(identity, { arrival, digits: [digit], texts: [arrival], follows });
      else {
        seen.texts.push(arrival);
        if (!seen.digits.includes(digit)) seen.digits.push(digit);
      }
    }
  }
  const known = new Map<OccurrenceKey, ScannedLine>();
  const newLines: ScannedLine[] = [];
  for (const [identity, line] of byIdentity) {
    if (typeof identity === 'number') known.set(identity, line);
    else newLines.push(line);
  }
  return { keys, knownLines: known, newLines, identities };
}
