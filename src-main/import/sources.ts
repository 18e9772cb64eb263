// Finds what the paths of an import hold, and picks the importer for each. A single-file format of annotations is named
// in formats/recognize.ts, and needs at most its extension here. A format of several files needs an `ImportSource` of
// its own, as gold folders have.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import type { Interpretation } from '../formats/annotations/interpretation.ts';
import { groupGoldFiles, listGoldFiles, listSubfolders } from '../formats/gold-files/folder.ts';
import { openInput, type InputFile } from '../formats/input.ts';
import { isHidden, isNotice } from '../formats/names.ts';
import { EmptyFileError, recognizeFormat, type AnnotationFormat } from '../formats/recognize.ts';
import type { Archive } from '../formats/zip.ts';
import { say } from '../i18n/say.ts';
import { hasParserExtension, isParserOutput } from '../parsers/output.ts';
import { InputError, UserError } from '../util/errors.ts';
import type { ImportContext, ImportRequest } from './context.ts';
import { hasAnnotationExtension, hasGoldFiles } from './file-kind.ts';
import { findGoldDocuments } from './gold-documents.ts';
import { importAnnotationFile } from './importers/annotations.ts';
import { importGoldDocuments } from './importers/gold-documents.ts';
import { importGoldFiles } from './importers/gold-files.ts';
import { importGoldFolder } from './importers/gold-folder.ts';
import { importJsonl } from './importers/jsonl.ts';
import { importModelOutput } from './importers/model-output.ts';

/** A file, a folder or a model's output, recognized and ready to be read. */
export interface ImportSource {
  path: string;
  format:
    | AnnotationFormat
    | 'gold'
    | 'gold-files'
    | 'gold-text'
    | 'gold-treebank'
    | 'jsonl'
    | 'parses'
    | 'pointed-text';
  /** Reads it into the changeset, and records in `interpretation` how it was understood. */
  stage: (interpretation: Interpretation) => void | Promise<void>;
}

type Sources = Generator<ImportSource>;

/** A `folder` is read as gold files. A `member` is a file that was found in a folder, and not named by the user. */
interface FoundPath {
  path: string;
  kind: 'folder' | 'file' | 'member';
}

/** Opens each only when its turn comes, so that one archive or workbook at a time is in memory. */
export function* openSources(context: ImportContext): Sources {
  const { request, taggers } = context;
  const outputs: string[] = [];
  const found: FoundPath[] = [];
  function* findPaths(path: string): Generator<FoundPath> {
    if (isModelOutput(request, path)) outputs.push(path);
    else if (!statSync(path).isDirectory()) yield { path, kind: 'file' };
    else yield* listFolder(context, path);
  }
  const documents = findGoldDocuments(context);
  for (const { path, format } of documents) {
    const name = format.name === 'treebank' ? 'gold-treebank' : 'gold-text';
    yield { path, format: name, stage: () => importGoldDocuments(context, path, format) };
  }
  for (const path of new Set(request.paths).difference(new Set(documents.flatMap(({ paths }) => paths)))) {
    const under = [...catchErrors(context, findPaths(path))];
    taggers.files.add(under.flatMap((one) => (one.kind === 'folder' ? [] : one.path)));
    found.push(...under);
  }
  taggers.isSourceShared =
    request.as === undefined && (outputs.length > 0 || found.some(({ kind }) => kind === 'folder'));
  for (const { path, kind } of found) {
    if (kind === 'folder') yield* catchErrors(context, openGoldFolder(context, path));
    else yield* catchErrors(context, kind === 'file' ? openFile(context, path) : openMember(context, path));
  }

  // Last, since a model votes on the sentences that the other files bring.
  if (outputs.length === 0) return;
  const path = outputs.join(', ');
  yield request.as === 'diacritizer'
    ? { path, format: 'pointed-text', stage: () => importModelOutput(context, 'diacritizer', outputs) }
    : { path, format: 'parses', stage: () => importModelOutput(context, 'parser', outputs) };
}

export function isModelOutput({ as }: ImportRequest, path: string): boolean {
  if (as === undefined) return hasParserExtension(path);
  if (as === 'parser') return isParserOutput(path);
  return as === 'diacritizer' && !/\.([ct]sv|xls[xm]?|zip)$/i.test(path);
}

/** Lets a preview go on past a file that cannot be opened. */
function* catchErrors<Item>({ onError }: ImportContext, items: Generator<Item>): Generator<Item> {
  try {
    yield* items;
  } catch (error) {
    onError(error);
  }
}

/** The gold folders, sheets and exports in a folder, however deep. One that has none is read as gold, for the error. */
function listFolder({ warnings }: ImportContext, root: string): FoundPath[] {
  const leftOut: string[] = [];
  function search(folder: string): FoundPath[] {
    if (hasGoldFiles(folder)) return [{ path: folder, kind: 'folder' }];
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isHidden(name));
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry): FoundPath[] => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return search(path);
        if (mayHoldSheets(entry.name)) leftOut.push(path);
        return hasAnnotationExtension(entry.name) ? [{ path, kind: 'member' }] : [];
      });
  }
  const found = search(root);
  if (found.length === 0) return [{ path: root, kind: 'folder' }];
  warnings.push(...leftOut.map(describeLeftOut));
  // Gold comes first, since sheets may refer to its analyses by digit.
  return found.sort((a, b) => Number(b.kind === 'folder') - Number(a.kind === 'folder'));
}

function* openGoldFolder(context: ImportContext, path: string): Sources {
  const { as, source } = context.request;
  if (as === undefined || as === 'gold') {
    yield { path, format: 'gold', stage: ({ labels }) => importGoldFolder(context, path, labels) };
  } else if (hasGoldFiles(path)) {
    const name = source ?? basename(resolve(path));
    const voter = { name: as === 'tagger' ? context.taggers.spell(name) : name, kind: as };
    const listing = () => listGoldFiles([path, ...listSubfolders(path)]);
    yield {
      path,
      format: 'gold-files',
      stage: ({ labels }) => importGoldFiles(context, listing(), openInput, voter, labels),
    };
  } else throw new InputError(path, null, say`it holds no gold files, sheets or exports`);
}

/** Tools write a file for each of a project's members, also for one who has answered nothing. */
function* openMember(context: ImportContext, file: string | InputFile): Sources {
  try {
    yield* openFile(context, file);
  } catch (error) {
    if (!(error instanceof EmptyFileError)) throw error;
    context.warnings.push(say`${typeof file === 'string' ? file : file.path} was left out: it is empty.`);
  }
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
    context.taggers.files.add(sheets.map((input) => input.path));
    for (const input of sheets) yield* catchErrors(context, openMember(context, input));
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

/** `file` is a path on the disk, or an archive's entry. */
function* openFile(context: ImportContext, file: string | InputFile): Sources {
  const { request } = context;
  const isInArchive = typeof file !== 'string';
  const input = typeof file === 'string' ? openInput(file) : file;
  const { path } = input;
  const recognized = recognizeFormat(input);
  if ('read' in recognized) {
    const { format, read } = recognized;
    // In doccano's archive, each file's name is the only record of its tagger.
    if (format === 'doccano' && isInArchive) context.taggers.trustFileName(path);
    yield {
      path,
      format,
      stage: (interpretation) => importAnnotationFile(context, path, read, interpretation),
    };
  } else if (isInArchive) {
    throw new InputError(path, null, say`unpack this file, and import it by itself`);
  } else if (recognized.format === 'zip') {
    yield* openArchive(context, path, recognized.archive);
  } else if (request.as ?? request.source) {
    throw new UserError(say`${path} names its own sources and their kinds. Import it without either.`);
  } else yield { path, format: 'jsonl', stage: () => importJsonl(context, path) };
}

/** Excel saves "Unicode text" as `.txt`, but so are notes saved. */
function mayHoldSheets(name: string): boolean {
  return /\.(txt|zip)$/i.test(name) && !isNotice(basename(name)) && !isHidden(basename(name));
}

const describeLeftOut = (path: string): string =>
  say`${path} was left out. If it holds answers, import it by itself.`;
