// Prediction as a stream, which an operation cannot return. It runs on the caller's thread.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Corpus } from '../corpus/corpus.ts';
import { isCorpusPath } from '../formats/input.ts';
import { say } from '../i18n/say.ts';
import type { ClassifierSource } from '../predict/classifier.ts';
import { toTextInput } from '../predict/commands.ts';
import { openCorpusSource } from '../predict/corpus-source.ts';
import { openFileSource } from '../predict/file-source.ts';
import { pruneLattices } from '../predict/lattice.ts';
import { withPredictor } from '../predict/predictor.ts';
import { predictJsonLines, pointBytes } from '../predict/streams.ts';
import type { Bytes, PipelineModel, PredictOptions } from '../predict/views.ts';
import { reassessCorpus } from '../review/reassess.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { PREDICT_FORMATS } from './choices.ts';

export interface PredictRequest extends PredictOptions {
  /** The path of a corpus, or of exported classifiers. */
  classifiers: string;
  /** A path, or a stream. */
  input: string | Bytes;
  format: (typeof PREDICT_FORMATS)[number];
  model?: PipelineModel | undefined;
}

/** Hands the output to `write`, which takes it at its own pace. Returns what the user should be warned of. */
export async function predict(
  request: PredictRequest,
  write: (output: AsyncIterable<string | Uint8Array>) => Promise<void>,
  report: ReportProgress,
): Promise<string[]> {
  const { input, format } = request;
  const { name, open } =
    typeof input === 'string'
      ? toTextInput({ path: input })
      : { name: say`standard input`, open: () => input };
  const run = (source: ClassifierSource): Promise<string[]> =>
    withPredictor(source, async (predictor) => {
      const read = predictor.withOptions(request);
      const everPruned = new Map<string, boolean>();
      const note = (homograph: string, wasPruned: boolean): void =>
        void everPruned.set(homograph, wasPruned || everPruned.get(homograph) === true);
      await write(
        format === 'lattice'
          ? pruneLattices({ read, classifierOf: predictor.classifierOf, note }, open(), name)
          : { text: pointBytes, jsonl: predictJsonLines }[format](read, open(), name),
      );
      const unpruned = [...everPruned].flatMap(([homograph, wasPruned]) => (wasPruned ? [] : homograph));
      const warnings = predictor.skipped.map(
        (homograph) => say`${homograph} was passed over: it needs labelled sentences of two analyses.`,
      );
      if (unpruned.length === 0) return warnings;
      return [
        ...warnings,
        say`No path was pruned for ${unpruned.join(', ')}. Lemmas or parts of speech on the analyses tell the paths apart.`,
      ];
    });

  if (!isCorpus(request.classifiers)) {
    if (request.model)
      throw new UserError(say`Exported classifiers are trained already, so no model can be chosen.`);
    return run(await openFileSource(request.classifiers));
  }
  const corpus = new Corpus(request.classifiers);
  try {
    corpus.documents.requireSentences();
    if (corpus.assessments.listStale().length > 0 && !corpus.isJobRunning()) reassessCorpus(corpus, report);
    return await run(await openCorpusSource(corpus, request.model ?? 'built-in', report));
  } finally {
    corpus.close();
  }
}

/** A corpus may have any name, so one that is not named like a corpus is known by its first bytes. */
function isCorpus(path: string): boolean {
  if (isCorpusPath(path) || statSync(path).isDirectory()) return true;
  if (!statSync(path).isFile()) return false;
  const [handle, start] = [openSync(path, 'r'), Buffer.alloc(6)];
  readSync(handle, start);
  closeSync(handle);
  return start.toString() === 'SQLite';
}
