// Reads raw text in overlapping windows of a bounded size, however long its files and lines are.
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { transcodeToUtf8 } from '../text.ts';
import { CHUNK_BYTES, SkippedFile, streamTextBytes } from './bytes.ts';
import { extractConlluText } from './conllu.ts';
import { listTexts, type TextSource } from './files.ts';
import { extractHtmlText } from './html.ts';
import { readDocuments } from './jsonl.ts';
import { LONGEST_RECORD_MEGABYTES } from './lines.ts';
import { recognizeText } from './recognize.ts';
import { extractSheetText } from './sheet.ts';

/** The context that a window holds on each side of its own part. */
export const MARGIN_BYTES = 8192;
const LONG_LINE_BYTES = 1e6;
const MOST_WARNINGS = 20;

export interface TextWindow {
  document: string;
  genre: string | null;
  /** In UTF-8. Valid only during the visit. */
  bytes: Buffer;
  /** The window's own part. These parts cover the document without overlap. */
  from: number;
  to: number;
}

export interface TextReadSummary {
  files: number;
  bytes: number;
  warnings: string[];
}

type Visit = (window: TextWindow) => void;

export async function readTexts(
  paths: readonly string[],
  report: ReportProgress,
  visit: Visit,
): Promise<TextReadSummary> {
  const sources = listTexts(paths);
  const total = sources.reduce((sum, { bytes }) => sum + bytes, 1);
  const read: TextReadSummary = { files: 0, bytes: 0, warnings: [] };
  const windows = new WindowCutter(visit);
  let done = 0;
  for (const source of sources) {
    const onRead = (bytes: number): void => report('scanning', done + bytes, total);
    try {
      read.warnings.push(...(await readFile(source, windows, onRead)));
      read.files++;
      read.bytes += source.bytes;
    } catch (error) {
      if (!(error instanceof SkippedFile)) throw error;
      read.warnings.push(error.message);
    }
    done += source.bytes;
  }
  const more = read.warnings.splice(MOST_WARNINGS).length;
  if (more > 0) read.warnings.push(say`Further warnings like these: ${more}.`);
  if (read.files === 0)
    throw new UserError([say`There is no text in ${paths.join(', ')}.`, ...read.warnings].join('\n'));
  return read;
}

/** Returns warnings. Markup and annotation are never read as prose. */
async function readFile(
  source: TextSource,
  windows: WindowCutter,
  onRead: (bytes: number) => void,
): Promise<string[]> {
  const stream = transcodeToUtf8(streamTextBytes(source.path, onRead));
  const first = await stream.next();
  const opening = first.done ? Buffer.alloc(0) : first.value;
  const chunks = (async function* () {
    yield opening;
    yield* stream;
  })();
  try {
    switch (recognizeText(source.path, opening)) {
      case 'plain':
        return await readPlain(source, chunks, windows);
      case 'jsonl':
        return await readJsonl(source, chunks, windows);
      case 'html':
        return await readPlain(source, extractHtmlText(chunks), windows);
      case 'conllu':
        return await readPlain(source, extractConlluText(source.path, chunks), windows);
      case 'sheet':
        return await readPlain(source, extractSheetText(source.path, onRead), windows);
      case 'xml':
        throw new SkippedFile(say`${source.path} was skipped: it is XML. Save its text as plain text first.`);
      case 'token table':
        throw new SkippedFile(
          say`${source.path} was skipped: it is a table of tokens, not running text. Of such tables only CoNLL-U is read, from a file named .conllu.`,
        );
    }
  } finally {
    await stream.return(undefined);
  }
}

async function readPlain(
  source: TextSource,
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  windows: WindowCutter,
): Promise<string[]> {
  let [line, longest] = [0, 0];
  for await (const chunk of chunks) {
    const first = chunk.indexOf('\n');
    longest = Math.max(longest, line + (first < 0 ? chunk.length : first));
    line = first < 0 ? line + chunk.length : chunk.length - chunk.lastIndexOf('\n');
    windows.add(source, chunk);
  }
  windows.end(source);
  if (longest < LONG_LINE_BYTES) return [];
  const megabytes = (longest / 1e6).toFixed(1);
  return [say`${source.path} has a line of ${megabytes} MB. It was cut into sentences at its punctuation.`];
}

async function readJsonl(
  source: TextSource,
  chunks: AsyncIterable<Buffer>,
  windows: WindowCutter,
): Promise<string[]> {
  const warnings = [];
  for await (const { line, text, name, genre } of readDocuments(source.path, chunks)) {
    if (text === null) {
      warnings.push(
        say`${source.path}, line ${line} was skipped: it is over ${LONGEST_RECORD_MEGABYTES} MB long.`,
      );
      continue;
    }
    const origin = { document: name ?? `${source.document}:${line}`, genre: genre ?? source.genre };
    windows.add(origin, Buffer.from(text));
    windows.end(origin);
  }
  return warnings;
}

type Origin = Pick<TextWindow, 'document' | 'genre'>;

/** Cuts at the same places however the bytes arrive, so that gzip and encoding change nothing. */
class WindowCutter {
  readonly #visit: Visit;
  readonly #buffer = Buffer.alloc(CHUNK_BYTES + 2 * MARGIN_BYTES);
  #length = 0;
  #from = 0;

  constructor(visit: Visit) {
    this.#visit = visit;
  }

  add({ document, genre }: Origin, chunk: Buffer): void {
    const bytes = this.#buffer;
    for (let taken = 0; taken < chunk.length;) {
      const copied = chunk.copy(bytes, this.#length, taken);
      taken += copied;
      this.#length += copied;
      if (this.#length < bytes.length) return;
      this.#visit({ document, genre, bytes, from: this.#from, to: bytes.length - MARGIN_BYTES });
      this.#length = bytes.copy(bytes, 0, CHUNK_BYTES);
      this.#from = MARGIN_BYTES;
    }
  }

  end({ document, genre }: Origin): void {
    const bytes = this.#buffer.subarray(0, this.#length);
    this.#visit({ document, genre, bytes, from: this.#from, to: bytes.length });
    this.#length = this.#from = 0;
  }
}
