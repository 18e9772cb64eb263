import { z } from 'zod';
import { forgetFolder, previewSync, sync } from '../../gold/sync/sync.ts';
import { job } from '../operation.ts';
import { path } from './inputs.ts';

export const goldOperations = {
  'sync.preview': job({ folder: path }, ({ corpus, journal, report }, input) => {
    journal.requireNoneMissing();
    return previewSync(corpus, input.folder, report);
  }),
  'sync.forget': job({ folder: path }, ({ corpus, report }, input) =>
    forgetFolder(corpus, input.folder, report),
  ),
  'sync.apply': job({ folder: path, digest: z.string().optional() }, ({ corpus, journal, report }, input) => {
    journal.requireNoneMissing();
    return sync(corpus, input, report);
  }),
};
