// What a file is, by what it holds: people rename files, and programs save under odd extensions.
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { listHeadings, readToolCsv, toRecords } from './annotation-tools/csv.ts';
import { doccano, hasJoinedLabels, readDoccanoCsv } from './annotation-tools/doccano.ts';
import { labelStudioFlat } from './annotation-tools/label-studio-flat.ts';
import { labelStudio } from './annotation-tools/label-studio.ts';
import { prodigy } from './annotation-tools/prodigy.ts';
import { readTasks } from './annotation-tools/read.ts';
import type { ToolFormat } from './annotation-tools/tasks.ts';
import type { AnnotatedSentences } from './annotations/annotated-sentence.ts';
import type { ReadOptions } from './annotations/collector.ts';
import type { InputFile } from './input.ts';
import { readJsonRecords, type JsonRecord } from './json-records.ts';
import { isDocumentsHeader } from './jsonl/documents.ts';
import { readCsvSheet, readTables } from './sheet/read.ts';
import type { Table } from './sheet/table.ts';
import { selectTables } from './sheet/worksheets.ts';
import { isWorkbook, loadWorkbook } from './sheet/xlsx.ts';
import { decodeChunks } from './text.ts';
import { readArchive, type Archive } from './zip.ts';

/** A file with no rows or records, as doccano writes for a member who confirmed nothing. */
export class EmptyFileError extends InputError {
  constructor(file: string) {
    super(file, null, say`the file is empty`);
  }
}

type Container = { container: 'xlsx' | 'zip'; archive: Archive } | { container: 'csv' | 'json' };

export type ReadAnnotations = (options: ReadOptions) => AnnotatedSentences | Promise<AnnotatedSentences>;

export type AnnotationFormat = 'csv' | 'xlsx' | ToolFormat['format'];

/** The tools whose JSON can be imported, the most distinctive shape first. To add one, list it here. */
const TOOLS: readonly ToolFormat[] = [labelStudio, labelStudioFlat, prodigy, doccano];
/** How many records are searched for a tool's signature, once one of them has a tool's shape. */
const SIGNATURE_SEARCH_RECORDS = 100;

type RecognizedFormat =
  | { format: AnnotationFormat; read: ReadAnnotations }
  | { format: 'zip'; archive: Archive }
  | { format: 'jsonl' };

const saveAsWorkbook = () =>
  say`this kind of spreadsheet cannot be read; open it, and save it as an Excel workbook (.xlsx) or as CSV`;
const copyIntoSheet = () =>
  say`this is a document, not a sheet; copy its table into a spreadsheet, and save that as .xlsx`;

/** By their first bytes. */
const UNREADABLE: [RegExp, () => string][] = [
  [
    /^\xD0\xCF.\xE0\xA1\xB1/,
    () =>
      say`this is an old Office file (.xls), or one with a password; open it, and save it as an Excel workbook (.xlsx) with no password`,
  ],
  [/^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)/i, saveAsWorkbook],
  [/^(%PDF-|\{\\rtf)/, copyIntoSheet],
  [
    /^(Rar!|7z\xBC\xAF|[^ -~]\x8B|\xFD7zXZ|BZh\d1AY|[^]{257}ustar)/,
    () => say`only ZIP archives can be read; unpack this one, and import what it holds`,
  ],
  [/^SQLite format 3\0/, () => say`this is a database; another copy of a corpus is brought in by merging`],
];

/** The kind of file, whatever its rows or records mean. Throws for one that cannot be read. */
export function recognizeContainer(input: InputFile): Container {
  const refusal = (cause: string) => new InputError(input.path, null, cause);
  const opening = input.bytes(0, 512).toString('latin1');
  if (opening.startsWith('PK\x03\x04') || opening.startsWith('PK\x05\x06')) {
    const archive = readArchive(input);
    if (isWorkbook(archive)) return { container: 'xlsx', archive };
    if (archive.has('word/document.xml')) throw refusal(copyIntoSheet());
    if (['content.xml', 'xl/workbook.bin', 'Index/Document.iwa'].some((name) => archive.has(name)))
      throw refusal(saveAsWorkbook());
    return { container: 'zip', archive };
  }
  const cause = UNREADABLE.find(([signature]) => signature.test(opening))?.[1];
  if (cause) throw refusal(cause());
  const isJson = /\.(jsonl?|ndjson)$/i.test(input.path) || /^(\xEF\xBB\xBF)?\s*(\[\s*)?\{\s*"/.test(opening);
  return { container: isJson ? 'json' : 'csv' };
}

/** A table with no columns is saved as a line end, or as two quotation marks. */
const isBlank = (input: InputFile): boolean =>
  input.size < 512 && Iterator.from(decodeChunks(input)).every(({ text }) => /^[\s"]*$/.test(text));

export function recognizeFormat(input: InputFile): RecognizedFormat {
  const found = recognizeContainer(input);
  if (!('archive' in found)) return found.container === 'json' ? recognizeJson(input) : recognizeCsv(input);
  const { container, archive } = found;
  if (container === 'zip') return { format: 'zip', archive };
  return { format: 'xlsx', read: (options) => readWorkbook(input, archive, options) };
}

const isLabelStudioHeader = (headings: readonly string[]): boolean =>
  headings.includes('annotation_id') && headings.includes('annotator');

const readLabelStudioTables = (path: string, tables: Table[], options: ReadOptions): AnnotatedSentences =>
  readTasks(path, () => tables.values().flatMap(toRecords), labelStudioFlat, options);

async function readWorkbook(
  input: InputFile,
  archive: Archive,
  options: ReadOptions,
): Promise<AnnotatedSentences> {
  const sheets = await loadWorkbook(input, archive);
  const tables = selectTables(sheets, options.interpretation, options.overrides.columns);
  if (tables.length === 0) throw new InputError(input.path, null, say`the file is empty`);
  return tables.every(({ header }) => isLabelStudioHeader(header.cells))
    ? readLabelStudioTables(input.path, tables, options)
    : readTables(input.path, tables, options);
}

function recognizeCsv(input: InputFile): RecognizedFormat {
  if (isBlank(input)) throw new EmptyFileError(input.path);
  const headings = listHeadings(input);
  if (isLabelStudioHeader(headings))
    return {
      format: 'label-studio',
      read: (options) => readLabelStudioTables(input.path, [readToolCsv(input)], options),
    };
  if (hasJoinedLabels(input, headings)) return toExport(input, doccano, () => readDoccanoCsv(input));
  return { format: 'csv', read: (options) => readCsvSheet(input, options) };
}

/** The first records may be empty or unannotated, and so show nothing of their tool. */
function recognizeJson(input: InputFile): RecognizedFormat {
  const shapes = new Set<ToolFormat>();
  let [count, hasHomograph, hasAnnotator] = [0, false, false];
  for (const { value } of readJsonRecords(input)) {
    // doccano's records keep the fields that were uploaded, which may be another tool's.
    const signer = [doccano, ...TOOLS].find((tool) => tool.isSignedBy(value));
    if (signer) return toExport(input, signer, () => readJsonRecords(input));
    if ('votes' in value || isDocumentsHeader(value)) return { format: 'jsonl' };
    for (const tool of TOOLS) if (tool.resembles(value)) shapes.add(tool);
    hasHomograph ||= 'homograph' in value;
    hasAnnotator ||= 'annotator' in value;
    if (++count >= SIGNATURE_SEARCH_RECORDS && shapes.size > 0) break;
  }
  if (count === 0) throw new EmptyFileError(input.path);
  const tool = TOOLS.find((one) => shapes.has(one)) ?? (hasAnnotator && labelStudioFlat);
  if (tool) return toExport(input, tool, () => readJsonRecords(input));
  if (hasHomograph) return { format: 'jsonl' };
  throw new InputError(input.path, null, say`this is no export of Magiah, Label Studio, Prodigy or doccano`);
}

const toExport = (
  input: InputFile,
  tool: ToolFormat,
  listRecords: () => IteratorObject<JsonRecord>,
): RecognizedFormat => ({
  format: tool.format,
  read: (options) => readTasks(input.path, listRecords, tool, options),
});
