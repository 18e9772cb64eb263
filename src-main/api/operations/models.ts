// A model's votes on a homograph appear as soon as they are ready, those on `first` before the rest.
import { z } from 'zod';
import { runInstalledModels, classify, diacritize, refit } from '../../models/commands.ts';
import { explainVote } from '../../models/explain.ts';
import { listModels } from '../../models/pretrained/index.ts';
import { tidyModelName } from '../../models/pretrained/names.ts';
import { install, uninstall } from '../../models/registry.ts';
import { job, quick } from '../operation.ts';
import { homograph, id, oneHomograph, path } from './inputs.ts';

const modelName = z.string().overwrite(tidyModelName);
const run = { homograph, first: homograph, model: modelName.optional() };
const classification = {
  ...run,
  source: z.string().trim().normalize().min(1).max(100).optional(),
  vectors: path.optional(),
  lattices: z.array(path).optional(),
};
const installation = { id: modelName.optional(), from: path.optional(), revision: id.optional() };

export const modelOperations = {
  /**
   * `model` is `lexical`, `built-in`, an installed encoder, or `context`: the best of those on each homograph.
   * Or it is one of the paper's six, which alone read `vectors` and `lattices`.
   */
  classify: job(classification, ({ corpus, report }, input) => classify(corpus, input, report)),
  /** `model` is `built-in` or an installed diacritizer. */
  diacritize: job(run, ({ corpus, report }, input) => diacritize(corpus, input, report)),
  /** Runs every model that is installed, the quick models first. */
  check: job({ first: homograph }, ({ corpus, report }, input) =>
    runInstalledModels(corpus, input.first, report),
  ),
  /** Fits a homograph's classifier again on today's labels. Does nothing if it has none, or one of the paper's. */
  refit: job(oneHomograph, ({ corpus, report }, input) => refit(corpus, input.homograph, report)),
  /** Which words drove the classifier's vote. Takes about a second. */
  explain: job({ id }, ({ corpus, report }, input) => explainVote(corpus, input.id, report)),

  'models.list': quick({}, () => listModels()),
  /** The only operation that uses the network, and not even this one when given a folder. */
  'models.install': job(installation, ({ report }, input) => install(input, report)),
  'models.remove': job({ id: modelName }, (_, input) => uninstall(input.id)),
};
