// What a file is, by what it holds: people rename files, and programs save under odd extensions.
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { doccano } from './annotation-tools/doccano.ts';
import { labelStudio } from './annotation-tools/label-studio.ts';
import { prodigy } from './annotation-tools/prodigy.ts';
import { readTasks, type ToolFormat } from './annotation-tools/tasks.ts';
import type { AnnotatedSentences } from './annotations/annotated-sentence.ts';
import type { ReadOptions } from './annotations/collector.ts';
import type { InputFile } from './input.ts';
import { readJsonRecords, type JsonRecord } from './json-records.ts';
import { readCsvSheet, readWorkbook } from './sheet/read.ts';
import { isWorkbook } from './sheet/xlsx.ts';
import { decodeChunks } from './text.ts';
import { readArchive, type Archive } from './zip.ts';

/** A file with no rows or records, as doccano writes for a member who confirmed nothing. */
export class EmptyFileError extends InputError {
  constructor(file: string) {
    super(file, null, say`the file is empty`);
  }
}

type Container = { container: 'xlsx' | 'zip'; archive: Archive } | { container: 'csv' | 'json' };

/** A workbook has an `archive`, and JSON a `firstRecord`. */
type OpenedFile = Container & { input: InputFile; archive?: Archive; firstRecord?: JsonRecord['value'] };

export type ReadAnnotations = (options: ReadOptions) => AnnotatedSentences | Promise<AnnotatedSentences>;

/** Returns the function that reads the file, or nothing if the file is in another format. */
type Recognizer = (file: OpenedFile) => ReadAnnotations | undefined;

const recognizeExportOf =
  (tool: ToolFormat): Recognizer =>
  ({ input, firstRecord }) =>
    firstRecord && tool.recognizes(firstRecord) ? (options) => readTasks(input, tool, options) : undefined;

/** The formats of annotations that can be imported. To add one, add a row. The first row that matches is used. */
const ANNOTATION_FORMATS = {
  csv: ({ input, container }) =>
    container === 'csv' ? (options) => readCsvSheet(input, options) : undefined,
  xlsx: ({ input, archive }) => archive && ((options) => readWorkbook(input, archive, options)),
  'label-studio': recognizeExportOf(labelStudio),
  prodigy: recognizeExportOf(prodigy),
  doccano: recognizeExportOf(doccano),
} satisfies Record<string, Recognizer>;

export type AnnotationFormat = keyof typeof ANNOTATION_FORMATS;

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
  const refusal = (cause: string) => new InputError(input.path, null, cause);
  const found = recognizeContainer(input);
  if (found.container === 'zip') return { format: 'zip', archive: found.archive };
  if (found.container === 'csv' && isBlank(input)) throw new EmptyFileError(input.path);
  const file: OpenedFile = { input, ...found };
  if (found.container === 'json') {
    const [first] = readJsonRecords(input);
    if (!first) throw new EmptyFileError(input.path);
    if ('votes' in first.value) return { format: 'jsonl' };
    file.firstRecord = first.value;
  }
  for (const [format, recognize] of Object.entries(ANNOTATION_FORMATS)) {
    const read = recognize(file);
    if (read) return { format: format as AnnotationFormat, read };
  }
  if (file.firstRecord && 'homograph' in file.firstRecord) return { format: 'jsonl' };
  throw refusal(say`this is no export of Magiah, Label Studio, Prodigy or doccano`);
}
