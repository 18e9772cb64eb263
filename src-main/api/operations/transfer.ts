import { z } from 'zod';
import { SOURCE_KINDS } from '../../concepts.ts';
import { forgetFolder, previewSync, sync } from '../../sync/sync.ts';
import { exportCorpus } from '../../transfer/export.ts';
import { importPaths } from '../../transfer/import.ts';
import { EXPORT_FORMATS } from '../../transfer/reports.ts';
import { job } from '../operation.ts';
import { filter, path } from './inputs.ts';

export const transferOperations = {
  /** Without `as`, a folder is gold, `.jsonl` is Magiah's own export, and any other file is a tagger sheet. */
  import: job(
    z.object({
      paths: z.array(path).min(1),
      as: z.enum(SOURCE_KINDS).optional(),
      source: z.string().trim().min(1).optional(),
    }),
    ({ corpus, report }, input) => importPaths(corpus, input, report),
  ),
  /**
   * Without `format`, the extension says which, and a path without one is a gold folder.
   * A `filter`, for CSV and JSONL, keeps to part of the corpus: the hard set, say.
   */
  export: job(
    z.object({ path, format: z.enum(EXPORT_FORMATS).optional(), filter: filter.optional() }),
    ({ corpus, report }, input) => exportCorpus(corpus, input, report),
  ),
  'sync.preview': job(z.object({ folder: path }), ({ corpus, report }, input) =>
    previewSync(corpus, input.folder, report),
  ),
  'sync.forget': job(z.object({ folder: path }), ({ corpus, report }, input) =>
    forgetFolder(corpus, input.folder, report),
  ),
  'sync.apply': job(z.object({ folder: path, digest: z.string().optional() }), ({ corpus, report }, input) =>
    sync(corpus, input, report),
  ),
};
