// Looks for the true cause when a file fails: its Hebrew was lost on saving, or it is of another kind than was said.
// A reader can only report the symptom, such as a target that is not marked.
import { existsSync, globSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Parser } from 'htmlparser2';
import { readOpening } from '../formats/documents/recognize.ts';
import { listGoldFiles, listSubfolders } from '../formats/gold-files/folder.ts';
import { openInput, type InputFile } from '../formats/input.ts';
import { describeDamage, describeLostHebrew, showsLostHebrew } from '../formats/lost-hebrew.ts';
import { POINTED_TEXT } from '../formats/pointed-text/format.ts';
import { UnpointedTextError } from '../formats/pointed-text/recognize.ts';
import { recognizeContainer } from '../formats/recognize.ts';
import { decodeChunks, readTextFile } from '../formats/text.ts';
import { readArchive } from '../formats/zip.ts';
import { formatMarked } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { InputError, unlessUnreadable, UserError } from '../util/errors.ts';
import type { ImportContext, ImportRequest } from './context.ts';
import { findKind, isPlainText } from './file-kind.ts';
import { isModelOutput } from './sources.ts';
import type { FilePreview } from './views.ts';

const BYTES_GLANCED = 4096;
const FILES_SAMPLED = 10;
const CHARACTERS_SAMPLED = 20_000;

/** Stages a file. Damage or a wrong kind can also pass for a strange file, so one that reads oddly is examined too. */
export async function stageOrDiagnose(
  { request, changeset, questions }: ImportContext,
  file: FilePreview,
  stage: () => void | Promise<void>,
): Promise<void> {
  const [before, asked] = [{ ...changeset.counts }, questions.list().length];
  const isOutput = file.format === 'parses' || file.format === 'pointed-text';
  const isDocument = file.format === 'gold-text' || file.format === 'gold-treebank';
  const paths = isOutput ? request.paths.filter((path) => isModelOutput(request, path)) : [file.path];
  function refuse(cause: unknown): never {
    questions.truncate(asked);
    throw cause;
  }
  try {
    await stage();
  } catch (error) {
    const cause = isDocument ? error : diagnoseFailure(request, error, paths);
    if (cause === error) throw error;
    refuse(cause);
  }
  const damaged = file.labels
    .flatMap(({ homograph, label }) => [formatMarked({ before: '', target: homograph, after: '' }), label])
    .find(showsLostHebrew);
  if (damaged !== undefined) refuse(new InputError(file.path, null, describeDamage(damaged)));
  if (isDocument) return;
  const isOdd =
    questions.list().length > asked ||
    (isOutput && changeset.counts.votes === before.votes) ||
    (file.labels.length === 0 && changeset.counts.homographs > before.homographs) ||
    opensDamaged(file);
  const cause = isOdd ? findCause(request, paths, null) : undefined;
  if (cause) refuse(cause);
}

/** Beside a word column, sentences that have lost their marks or points read without an error. */
function opensDamaged({ path, format }: FilePreview): boolean {
  if (format === 'xlsx' || format === 'jsonl' || !existsSync(path) || !statSync(path).isFile()) return false;
  const [, ...lines] = readOpening(path, BYTES_GLANCED).trim().split('\n', 6);
  return lines.length > 0 && lines.every(showsLostHebrew);
}

/** Returns the error to show in place of this one, which may be the same. */
export function diagnoseFailure(
  request: ImportRequest,
  error: unknown,
  paths: readonly string[] = [],
): unknown {
  if (!(error instanceof UserError)) return error;
  const failure = error instanceof InputError ? error : null;
  return findCause(request, paths.length > 0 || !failure ? paths : [failure.file], failure) ?? error;
}

function findCause(
  request: ImportRequest,
  paths: readonly string[],
  failure: InputError | null,
): InputError | undefined {
  for (const path of paths) {
    const line = failure?.file === path ? failure.line : null;
    const cause =
      unlessUnreadable(() => describeWrongKind(request, path)) ??
      unlessUnreadable(() => describeLostHebrew(readLines(openFileOrEntry(path)), line));
    if (cause) return new InputError(path, null, cause);
    const unpointed = failure && request.as === undefined && unlessUnreadable(() => findUnpointedText(path));
    if (unpointed) return unpointed;
  }
  return undefined;
}

/** Running text with no points fails as a sheet, for want of a header or over a quotation mark. */
function findUnpointedText(path: string): UnpointedTextError | null {
  if (!/\.txt$/i.test(path) || !isPlainText(path)) return null;
  try {
    POINTED_TEXT.read(path, readTextFile(path).text);
    return null;
  } catch (error) {
    if (error instanceof UnpointedTextError) return error;
    throw error;
  }
}

function describeWrongKind(request: ImportRequest, path: string): string | null {
  const files = statSync(path).isDirectory() ? sampleFiles(path) : [path];
  const [kind, another] = new Set(files.flatMap((file) => unlessUnreadable(() => findKind(file)) ?? []));
  const readAs = isModelOutput(request, path) ? (request.as ?? 'parser') : 'tagger';
  if (kind === undefined || kind === 'gold' || another !== undefined || kind === readAs) return null;
  if (kind === 'tagger')
    return say`this holds taggers' answers, and not a diacritizer's pointed text; import it as a tagger's (--as tagger)`;
  return kind === 'parser'
    ? say`this is a parser's output; import it as a parser's (--as parser)`
    : say`this is pointed text, with no table of answers; import it as gold (--as gold), or as a diacritizer's (--as diacritizer)`;
}

/** Includes a gold file if there is one, since a gold folder may hold other files besides. */
function sampleFiles(folder: string): string[] {
  const [gold = []] = listGoldFiles([folder, ...listSubfolders(folder)]).files.values();
  const names = globSync('**/*.*', { cwd: folder }).sort().slice(0, FILES_SAMPLED);
  return [...gold, ...names.map((name) => join(folder, name))];
}

/** An entry's path runs through its archive. */
function openFileOrEntry(path: string): InputFile {
  let outer = path;
  while (!existsSync(outer) && dirname(outer) !== outer) outer = dirname(outer);
  const input = openInput(outer);
  const entries = outer === path ? [] : [...readArchive(input).values()];
  return entries.find((entry) => entry.path === path) ?? input;
}

/** A workbook's texts count as its lines. */
function* readLines(input: InputFile): Generator<string> {
  const found = recognizeContainer(input);
  if (found.container === 'zip') return;
  if (found.container === 'xlsx') {
    for (const [name, part] of found.archive) {
      if (!/strings|sheet/i.test(name)) continue;
      const texts = [''];
      const parser = new Parser(
        {
          ontext: (text) => texts.push(`${texts.pop() ?? ''}${text}`),
          onclosetag: (tag) => tag === 't' && texts.push(''),
        },
        { xmlMode: true },
      );
      parser.end(part.bytes(0, 10 * CHARACTERS_SAMPLED).toString());
      yield* texts.slice(0, -1);
    }
    return;
  }
  let rest = '';
  for (const { text } of decodeChunks(input)) {
    const lines = (rest + text).split(/\r?\n/);
    rest = (lines.pop() ?? '').slice(0, CHARACTERS_SAMPLED);
    yield* lines;
  }
  yield rest;
}
