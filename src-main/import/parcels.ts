// What the paths of an import hold, in the order in which it is taken in.
import { globSync, statSync } from 'node:fs';
import { basename, extname, join, parse, resolve } from 'node:path';
import type { SourceKind } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { InputError, UserError } from '../util/errors.ts';
import type { ReadOptions } from '../formats/annotations/collector.ts';
import type { AnnotatedSentence, AnnotatedSentences } from '../formats/annotations/annotated-sentence.ts';
import {
  groupGoldFiles,
  listSubfolders,
  isHomographFolder,
  listGoldFiles,
} from '../formats/gold-files/folder.ts';
import { isHidden } from '../formats/names.ts';
import { openInput, readAllBytes, type InputFile } from '../formats/input.ts';
import {
  listUnusedOverrides,
  type Interpretation,
  type ImportOverrides,
} from '../formats/annotations/interpretation.ts';
import { recognizeFormat, type AnnotationFormat } from '../formats/recognize.ts';
import { readWorksheets } from '../formats/sheet/read.ts';
import type { Worksheet } from '../formats/sheet/xlsx.ts';
import type { Archive } from '../formats/zip.ts';
import { hasParserExtension, isParserOutput } from '../parsers/output.ts';
import { say } from '../i18n/say.ts';
import { goldFoldersIn, readGoldFiles } from './gold-files.ts';

export interface ImportRequest extends ImportOverrides {
  paths: readonly string[];
  as?: SourceKind | undefined;
  source?: string | undefined;
}

export interface Workbook {
  input: InputFile;
  unpackedBytes: number;
}

/** By path: a workbook's sheets, or why it is refused. */
export type Workbooks = Map<string, Worksheet[] | InputError>;

export interface BallotParcel {
  format: AnnotationFormat | 'gold-files';
  path: string;
  /** It must have been loaded, if the parcel is to be read. */
  workbook?: Workbook | undefined;
  read(options: Omit<ReadOptions, 'overrides'>): AnnotatedSentences;
}

export type Parcel =
  | BallotParcel
  | { format: 'gold' | 'jsonl'; path: string }
  | { format: 'pointed-text' | 'parses'; path: string; paths: string[] };

/** What is taken from a folder or an archive that holds no gold files. */
const SHEET_EXTENSIONS = ['.csv', '.tsv', '.xlsx', '.xlsm', '.xls', '.ods', '.json', '.jsonl'];

/** Each is opened only when its turn comes. */
export function* parcelsOf(
  corpus: Corpus,
  request: ImportRequest,
  workbooks: Workbooks,
  warnings: string[],
): Generator<Parcel> {
  const { as, source } = request;
  const isOutput = (path: string): boolean => {
    if (as === undefined) return hasParserExtension(path);
    if (as === 'parser') return isParserOutput(path);
    return as === 'diacritizer' && !/\.([ct]sv|xls[xm]?|zip)$/i.test(path);
  };
  const interpretations: Interpretation[] = [];
  const outputs = request.paths.filter(isOutput);
  for (const path of request.paths.filter((path) => !outputs.includes(path))) {
    yield* statSync(path).isDirectory() ? inFolder(path) : inFile(openInput(path), 'alone');
  }
  // Last, since they vote on the sentences that the others bring.
  const format = as === 'diacritizer' ? 'pointed-text' : 'parses';
  if (outputs.length > 0) yield { format, path: outputs.join(', '), paths: outputs };
  warnings.push(...listUnusedOverrides(request, interpretations));

  function* inFolder(path: string): Generator<Parcel> {
    const folders = [path, ...listSubfolders(path)];
    const hasGoldFiles = folders.some(isHomographFolder);
    const names = hasGoldFiles ? [] : globSync('*', { cwd: path }).sort();
    if (names.some(isSheet)) {
      for (const name of names.filter(isSheet)) yield* inFile(openInput(join(path, name)), 'alone');
      const deeper = globSync('*/*', { cwd: path }).sort().filter(isSheet);
      for (const name of [...names.filter(mayHoldSheets), ...deeper])
        warnings.push(leftOut(join(path, name)));
    } else if (as === undefined || as === 'gold') yield { format: 'gold', path };
    else if (!hasGoldFiles) throw new InputError(path, null, say`it holds no gold files, sheets or exports`);
    else {
      // Laid out like gold, and only someone's votes.
      const listing = listGoldFiles(folders);
      const voter = { name: source ?? basename(resolve(path)), kind: as };
      yield {
        format: 'gold-files',
        path,
        read: (options) => readGoldFiles(corpus, listing, openInput, voter, options),
      };
    }
  }

  function* inArchive(path: string, archive: Archive): Generator<Parcel> {
    const { name: stem, base } = parse(path);
    const visible = [...archive].filter(([name]) => !name.split('/').some(isHidden));
    // Someone who packs one homograph's files names the archive for it.
    const inputs = new Map(
      visible.map(([name, input]) => [name.includes('/') ? input.path : join(path, stem, name), input]),
    );
    const folders = goldFoldersIn([...inputs.keys()]);
    for (const [folder, files] of folders) {
      const wish = source ?? (folders.size > 1 ? basename(folder) : stem);
      // A folder's votes are its base for sync, which an archive must not alter.
      const isTaken = corpus.goldFolders.list().some((known) => known.source === wish);
      const voter = { name: isTaken ? `${wish} (${base})` : wish, kind: as ?? 'gold' };
      const open = (file: string) => inputs.get(file) as InputFile;
      yield {
        format: 'gold-files',
        path,
        read: (options) => readGoldFiles(corpus, groupGoldFiles(files), open, voter, options),
      };
    }
    const sheets = visible.filter(([name]) => isSheet(name)).sort(([a], [b]) => (a < b ? -1 : 1));
    if (folders.size === 0 && sheets.length === 0)
      throw new InputError(path, null, say`it holds no gold files, sheets or exports`);
    for (const [, input] of sheets) {
      if (folders.size === 0) yield* inFile(input, sheets.length > 1 ? 'packed with others' : 'packed');
      else warnings.push(say`${input.path} was left out: it is no gold file.`);
    }
    for (const [name, input] of visible)
      if (folders.size === 0 && mayHoldSheets(name)) warnings.push(leftOut(input.path));
  }

  function* inFile(input: InputFile, how: 'alone' | 'packed' | 'packed with others'): Generator<Parcel> {
    const { path } = input;
    const found = recognizeFormat(input);
    // A published split looks like doccano's export, whose file name is its tagger.
    if (found.format === 'doccano' && isOwnPublication(input)) {
      warnings.push(say`${path} was left out: this corpus published it, so its labels are no one's votes.`);
      return;
    }
    if (found.format === 'xlsx' || 'read' in found) {
      // There each file's name is the only record of its tagger.
      const tagger = how === 'packed with others' && found.format === 'doccano' ? undefined : source;
      const read: BallotParcel['read'] = (options) => {
        interpretations.push(options.interpretation);
        const all = { ...options, tagger, overrides: request };
        const ballots = 'read' in found ? found.read(all) : readWorksheets(path, sheetsOf(path), all);
        return Object.assign(asRequested(path, ballots, options.interpretation), { size: ballots.size });
      };
      const workbook = 'read' in found ? undefined : { input, unpackedBytes: found.unpackedBytes };
      yield { format: found.format, path, workbook, read };
    } else if (how !== 'alone')
      throw new InputError(path, null, say`unpack this file, and import it by itself`);
    else if (found.format === 'zip') yield* inArchive(path, found.archive);
    else if (as ?? source)
      throw new UserError(say`${path} names its own sources and their kinds. Import it without either.`);
    else yield { format: 'jsonl', path };
  }

  function isOwnPublication(input: InputFile): boolean {
    return corpus.publications.list().length > 0 && corpus.publications.isPublishedFile(readAllBytes(input));
  }

  function sheetsOf(path: string): Worksheet[] {
    const sheets =
      workbooks.get(path) ?? new InputError(path, null, say`the file is damaged or cut short; get it again`);
    if (sheets instanceof InputError) throw sheets;
    return sheets;
  }

  function* asRequested(
    path: string,
    ballots: AnnotatedSentences,
    interpretation: Interpretation,
  ): Generator<[string, AnnotatedSentence[]]> {
    const voters = new Set<string>();
    for (const [homograph, group] of ballots) {
      for (const { votes } of group) for (const vote of votes) voters.add(vote.source.name);
      yield [
        homograph,
        as === undefined || as === 'tagger' ? group : group.map((ballot) => recast(ballot, as)),
      ];
    }
    if (source !== undefined && voters.size > 0 && !voters.has(source))
      interpretation.warnings.push(say`${path} names its own sources, so "${source}" was not used.`);
  }
}

function isSheet(name: string): boolean {
  return !isHidden(basename(name)) && SHEET_EXTENSIONS.includes(extname(name).toLowerCase());
}

/** Excel saves "Unicode text" as `.txt`, but so are notes saved. */
function mayHoldSheets(name: string): boolean {
  return /\.(txt|zip)$/i.test(name) && !/^(readme|licen[cs]e|~\$)/i.test(basename(name));
}

const leftOut = (path: string): string =>
  say`${path} was left out. If it holds answers, import it by itself.`;

/** People's answers, as the votes of another kind of source. */
function recast(ballot: AnnotatedSentence, kind: SourceKind): AnnotatedSentence {
  const votes = ballot.votes
    // From gold, "unsure" would mean a line in two files.
    .filter(({ answer }) => kind !== 'gold' || answer !== 'unsure')
    .map((vote) =>
      vote.source.kind === 'tagger' ? { ...vote, source: { name: vote.source.name, kind } } : vote,
    );
  return { ...ballot, votes };
}
