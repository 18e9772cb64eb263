// Each trains the classifiers that it needs and the cache lacks.
import { z } from 'zod';
import { exportClassifiers, previewText, savePredictions } from '../../predict/commands.ts';
import { PIPELINE_MODELS } from '../../predict/views.ts';
import { job, sentencesOnly } from '../operation.ts';
import { exportTarget, homograph, path, share } from './inputs.ts';

const request = {
  from: z.union([z.object({ text: z.string() }), z.object({ path })]),
  minConfidence: share.optional(),
  ratio: z.boolean().optional(),
  prefixes: z.boolean().optional(),
};

export const predictOperations = {
  'predict.preview': sentencesOnly(
    job(request, ({ corpus, report }, input) => previewText(corpus, input, report)),
  ),
  /** The whole text, where the preview has only its start. */
  'predict.save': sentencesOnly(
    job({ ...request, ...exportTarget, format: z.enum(['text', 'jsonl']) }, ({ corpus, report }, input) =>
      savePredictions(corpus, input, report),
    ),
  ),
  'classifiers.export': sentencesOnly(
    job(
      { ...exportTarget, homograph, model: z.enum(PIPELINE_MODELS).optional() },
      ({ corpus, report }, input) => exportClassifiers(corpus, input, report),
    ),
  ),
};
