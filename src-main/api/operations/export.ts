import { z } from 'zod';
import { collectErrata } from '../../export/errata.ts';
import { exportCorpus } from '../../export/export.ts';
import { EXPORT_FORMATS, type ErrataSummary } from '../../export/views.ts';
import { job } from '../operation.ts';
import { exportTarget, filter } from './inputs.ts';

export const exportOperations = {
  /**
   * Without `format`, the extension says which, and a path without one is a gold folder.
   * A `filter`, for any but that, keeps to part of the corpus: the hard set, say.
   */
  export: job(
    { ...exportTarget, format: z.enum(EXPORT_FORMATS).optional(), filter: filter.optional() },
    ({ corpus, report }, input) => exportCorpus(corpus, input, report),
  ),
  'errata.preview': job({ filter: filter.optional() }, ({ corpus, report }, input): ErrataSummary => {
    const { sentences, changes, warnings } = collectErrata(corpus, input.filter, report);
    return { sentences, changes, warnings };
  }),
};
