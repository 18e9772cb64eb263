// Finds what the paths of an import hold, and picks the importer for each. A single-file format of annotations is a row
// in formats/recognize.ts, and needs at most its extension here. A format of several files needs an `ImportSource` of
// its own, as gold folders have.
import { globSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, parse, resolve, sep } from 'node:path';
import type { Interpretation } from '../formats/annotations/interpretation.ts';
import {
  groupGoldFiles,
  isHomographFolder,
  listGoldFiles,
  listSubfolders,
} from '../formats/gold-files/folder.ts';
import { openInput, readAllBytes, type InputFile } from '../formats/input.ts';
import { isHidden } from '../formats/names.ts';
import { recognizeFormat, type AnnotationFormat } from '../formats/recognize.ts';
import type { Archive } from '../formats/zip.ts';
import { say } from '../i18n/say.ts';
import { hasParserExtension, isParserOutput } from '../parsers/output.ts';
import { InputError, UserError } from '../util/errors.ts';
import type { ImportContext, ImportRequest } from './context.ts';
import { importAnnotationFile } from './importers/annotations.ts';
import { importGoldFiles } from './importers/gold-files.ts';
import { importGoldFolder } from './importers/gold-folder.ts';
import { importJsonl } from './importers/jsonl.ts';
import { importParserOutput } from './importers/parser-output.ts';
import { importPointedTexts } from './importers/pointed-text.ts';

/** A file, a folder or a model's output, recognized and ready to be read. */
export interface ImportSource {
  path: string;
  format: AnnotationFormat | 'gold' | 'gold-files' | 'jsonl' | 'parses' | 'pointed-text';
  /** Reads it into the changeset, and records in `interpretation` how it was understood. */
  stage: (interpretation: Interpretation) => void | Promise<void>;
}

type Sources = Generator<ImportSource>;

/** What is taken from a folder or an archive that holds no gold files. */
const ANNOTATION_EXTENSIONS = ['.csv', '.tsv', '.xlsx', '.xlsm', '.xls', '.ods', '.json', '.jsonl'];

/** Opens each only when its turn comes, so that one archive or workbook at a time is in memory. */
export function* openSources(context: ImportContext): Sources {
  const { request } = context;
  const outputs: string[] = [];
  function* openPath(path: string): Sources {
    if (isModelOutput(request, path)) outputs.push(path);
    else yield* statSync(path).isDirectory() ? openFolder(context, path) : openFile(context, path);
  }
  for (const path of request.paths) yield* catchErrors(context, openPath(path));

  // Last, since a model votes on the sentences that the other files bring.
  if (outputs.length === 0) return;
  const path = outputs.join(', ');
  yield request.as === 'diacritizer'
    ? { path, format: 'pointed-text', stage: () => importPointedTexts(context, outputs) }
    : { path, format: 'parses', stage: () => importParserOutput(context, outputs) };
}

export function isModelOutput({ as }: ImportRequest, path: string): boolean {
  if (as === undefined) return hasParserExtension(path);
  if (as === 'parser') return isParserOutput(path);
  return as === 'diacritizer' && !/\.([ct]sv|xls[xm]?|zip)$/i.test(path);
}

/** Lets a preview go on past a file that cannot be opened. */
function* catchErrors({ onError }: ImportContext, sources: Sources): Sources {
  try {
    yield* sources;
  } catch (error) {
    onError(error);
  }
}

function* openFolder(context: ImportContext, path: string): Sources {
  const { as, source } = context.request;
  const folders = [path, ...listSubfolders(path)];
  const hasGoldFiles = folders.some(isHomographFolder);
  const names = hasGoldFiles ? [] : globSync('*', { cwd: path }).sort();
  if (names.some(hasAnnotationExtension)) {
    for (const name of names.filter(hasAnnotationExtension))
      yield* catchErrors(context, openFile(context, join(path, name)));
    const deeper = globSync('*/*', { cwd: path }).sort().filter(hasAnnotationExtension);
    for (const name of [...names.filter(mayHoldSheets), ...deeper])
      context.warnings.push(describeLeftOut(join(path, name)));
  } else if (as === undefined || as === 'gold') {
    yield { path, format: 'gold', stage: ({ labels }) => importGoldFolder(context, path, labels) };
  } else if (hasGoldFiles) {
    const voter = { name: source ?? basename(resolve(path)), kind: as };
    yield {
      path,
      format: 'gold-files',
      stage: ({ labels }) => importGoldFiles(context, listGoldFiles(folders), openInput, voter, labels),
    };
  } else throw new InputError(path, null, say`it holds no gold files, sheets or exports`);
}

function* openArchive(context: ImportContext, path: string, archive: Archive): Sources {
  const { corpus, request, warnings } = context;
  const { name: stem, base } = parse(path);
  const entries = [...archive].filter(([name]) => !name.split('/').some(isHidden));
  const sheets = entries
    .filter(([name]) => hasAnnotationExtension(name))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, input]) => input);
  // An archive of one homograph's files has no folder in it, and is named for the homograph.
  const inputs = new Map(
    entries.map(([name, input]) => [name.includes('/') ? input.path : join(path, stem, name), input]),
  );
  const folders = groupByGoldFolder([...inputs.keys()]);

  if (folders.size === 0) {
    if (sheets.length === 0) throw new InputError(path, null, say`it holds no gold files, sheets or exports`);
    for (const input of sheets) yield* catchErrors(context, openFile(context, input, sheets.length));
    for (const [name, input] of entries) if (mayHoldSheets(name)) warnings.push(describeLeftOut(input.path));
    return;
  }
  const open = (file: string) => inputs.get(file) as InputFile;
  for (const [folder, files] of folders) {
    const under = [...inputs.keys()].filter((file) => file.startsWith(folder + sep));
    const name = request.source ?? (folders.size > 1 ? basename(folder) : stem);
    // A gold folder's votes are its base for sync, which an archive must not alter.
    const isTaken = corpus.goldFolders.list().some(({ source }) => source === name);
    const voter = { name: isTaken ? `${name} (${base})` : name, kind: request.as ?? 'gold' };
    yield {
      path,
      format: 'gold-files',
      stage: ({ labels }) => importGoldFiles(context, groupGoldFiles(files, under), open, voter, labels),
    };
  }
  warnings.push(...sheets.map((input) => say`${input.path} was left out: it is no gold file.`));
}

/** The gold folders among some files, however deep they lie, each with its text files. */
function groupByGoldFolder(paths: readonly string[]): Map<string, string[]> {
  const { files, ignored } = groupGoldFiles(paths);
  return Map.groupBy([...files.values(), ignored].flat(), (path) => dirname(dirname(path)));
}

/** `file` is a path on the disk, or one of an archive's `sheetsInArchive` sheets. */
function* openFile(context: ImportContext, file: string | InputFile, sheetsInArchive = 0): Sources {
  const { request, warnings } = context;
  const input = typeof file === 'string' ? openInput(file) : file;
  const { path } = input;
  const recognized = recognizeFormat(input);
  // A published split looks like doccano's export, whose file name would become a tagger.
  if (recognized.format === 'doccano' && isOwnPublication(context, input)) {
    warnings.push(say`${path} was left out: this corpus published it, so its labels are no one's votes.`);
  } else if ('read' in recognized) {
    const { format, read } = recognized;
    // In doccano's archive, each file's name is the only record of its tagger.
    const tagger = format === 'doccano' && sheetsInArchive > 1 ? undefined : request.source;
    yield {
      path,
      format,
      stage: (interpretation) => importAnnotationFile(context, path, read, { tagger, interpretation }),
    };
  } else if (sheetsInArchive > 0) {
    throw new InputError(path, null, say`unpack this file, and import it by itself`);
  } else if (recognized.format === 'zip') {
    yield* openArchive(context, path, recognized.archive);
  } else if (request.as ?? request.source) {
    throw new UserError(say`${path} names its own sources and their kinds. Import it without either.`);
  } else yield { path, format: 'jsonl', stage: () => importJsonl(context, path) };
}

function isOwnPublication({ corpus: { publications } }: ImportContext, input: InputFile): boolean {
  return publications.list().length > 0 && publications.isPublishedFile(readAllBytes(input));
}

function hasAnnotationExtension(name: string): boolean {
  return !isHidden(basename(name)) && ANNOTATION_EXTENSIONS.includes(extname(name).toLowerCase());
}

/** Excel saves "Unicode text" as `.txt`, but so are notes saved. */
function mayHoldSheets(name: string): boolean {
  return /\.(txt|zip)$/i.test(name) && !/^(readme|licen[cs]e|~\$)/i.test(basename(name));
}

const describeLeftOut = (path: string): string =>
  say`${path} was left out. If it holds answers, import it by itself.`;
