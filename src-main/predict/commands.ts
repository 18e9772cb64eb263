// Previewing and saving predictions with a corpus's classifiers, and exporting those classifiers.
import { createReadStream, statSync } from 'node:fs';
import type { Corpus } from '../corpus/corpus.ts';
import { resolveExportPath, writeExport, type ExportTarget } from '../formats/export-file.ts';
import { isCorpusPath } from '../formats/input.ts';
import { say } from '../i18n/say.ts';
import { BUILT_IN } from '../models/registry.ts';
import { requireHomographs } from '../models/voters.ts';
import { InputError, UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { encodeClassifiers } from './classifiers-file.ts';
import { openCorpusSource } from './corpus-source.ts';
import { readLines } from './lines.ts';
import { withPredictor, type PredictLines } from './predictor.ts';
import { predictJsonLines, pointBytes, predictText } from './streams.ts';
import type {
  Bytes,
  ClassifiersReport,
  PipelineModel,
  PredictOptions,
  PredictReport,
  Preview,
} from './views.ts';

/** In UTF-16 units. */
const PREVIEW_LENGTH = 50_000;

export interface TextRequest extends PredictOptions {
  from: { text: string } | { path: string };
}

export interface TextInput {
  name: string;
  size: number;
  open: () => Bytes;
}

/** Refuses a file that cannot be a text before any training starts. */
export function toTextInput(from: TextRequest['from']): TextInput {
  if ('text' in from) {
    const bytes = Buffer.from(from.text);
    return { name: say`The text`, size: bytes.length, open: () => [bytes] };
  }
  const { path } = from;
  if (isCorpusPath(path)) throw new InputError(path, null, say`this is a corpus, not a text file`);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError(path, null, say`this is a folder, not a text file`);
  return { name: path, size: stats.size, open: () => createReadStream(path) };
}

export async function previewText(
  corpus: Corpus,
  request: TextRequest,
  report: ReportProgress,
): Promise<Preview> {
  const { name, open } = toTextInput(request.from);
  let [text, isWhole] = ['', true];
  for await (const lines of readLines(open(), name)) {
    for (const line of lines) {
      isWhole = text.length < PREVIEW_LENGTH;
      if (isWhole) text += line.text;
    }
    if (!isWhole) break;
  }
  // Text has no NUL, and a Word file or a PDF would fill the screen with noise.
  if (text.includes('\0'))
    throw new InputError(
      name,
      null,
      say`this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged`,
    );
  return withPredictor(await openCorpusSource(corpus, BUILT_IN, report), async (predictor) => {
    const predictions = await predictText(predictor.withOptions(request), text);
    return { text, predictions, isWhole, skipped: predictor.skipped };
  });
}

/** The output may be the input file itself, and is replaced only once all is done. */
export async function savePredictions(
  corpus: Corpus,
  { format, ...request }: TextRequest & ExportTarget & { format: 'text' | 'jsonl' },
  report: ReportProgress,
): Promise<PredictReport> {
  const path = resolveExportPath(corpus.path, request);
  const { name, size, open } = toTextInput(request.from);
  const input = async function* (): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of open()) {
      yield chunk;
      report('classifying', (done += chunk.length), size);
    }
  };
  const result = { path, pointed: 0, leftBare: 0 };
  const chunks: (string | Uint8Array)[] = [];
  await withPredictor(await openCorpusSource(corpus, BUILT_IN, report), async (predictor) => {
    const read = predictor.withOptions(request);
    const predictAndCount: PredictLines = async (lines) => {
      const predictions = await read(lines);
      for (const { word, pointed } of predictions.flat()) result[word === pointed ? 'leftBare' : 'pointed']++;
      return predictions;
    };
    const output = format === 'jsonl' ? predictJsonLines : pointBytes;
    for await (const chunk of output(predictAndCount, input(), name)) chunks.push(chunk);
  });
  writeExport(corpus.path, request, chunks);
  return result;
}

export async function exportClassifiers(
  corpus: Corpus,
  request: ExportTarget & { homograph?: string | undefined; model?: PipelineModel | undefined },
  report: ReportProgress,
): Promise<ClassifiersReport> {
  const path = resolveExportPath(corpus.path, request);
  const source = await openCorpusSource(corpus, request.model ?? BUILT_IN, report);
  const wanted = requireHomographs(corpus, request.homograph);
  const classifiers = await source.loadClassifiers(wanted);
  if (classifiers.length === 0)
    throw new UserError(
      say`There is nothing to export: a classifier needs labelled sentences of two analyses.`,
    );
  const bytes = encodeClassifiers({ builtIn: source.builtIn, classifiers });
  writeExport(corpus.path, request, [bytes]);
  return {
    path,
    homographs: classifiers.length,
    corrected: classifiers.filter(({ naturalShares }) => naturalShares).length,
    bytes: bytes.length,
    skipped: wanted.filter((form) => !classifiers.some((classifier) => classifier.homograph === form)),
  };
}
