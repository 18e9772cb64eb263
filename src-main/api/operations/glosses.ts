import { z } from 'zod';
import { exportGlosses, importGlosses, listGlosses } from '../../import/glosses.ts';
import { job, quick } from '../operation.ts';
import { exportTarget, nothing, path } from './inputs.ts';

export const glossesOperations = {
  'glosses.list': quick(nothing, ({ corpus }) => listGlosses(corpus)),
  /** CSV or a workbook, by the path's extension. */
  'glosses.export': job(exportTarget, ({ corpus }, input) => exportGlosses(corpus, input)),
  'glosses.import': job(z.object({ path }), ({ corpus, author }, input) =>
    importGlosses(corpus, author, input.path),
  ),
};
