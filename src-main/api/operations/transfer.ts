import { z } from 'zod';
import { SOURCE_KINDS } from '../../concepts/index.ts';
import { COLUMN_USES } from '../../formats/annotations/interpretation.ts';
import { forgetFolder, previewSync, sync } from '../../gold/sync/sync.ts';
import { decideFromFile } from '../../import/decide-from.ts';
import { collectErrata } from '../../export/errata.ts';
import { exportCorpus } from '../../export/export.ts';
import { importPaths } from '../../import/import.ts';
import { readsKnownGold } from '../../import/known-gold.ts';
import { previewImport } from '../../import/preview.ts';
import { EXPORT_FORMATS, type ErrataSummary } from '../../export/views.ts';
import { job } from '../operation.ts';
import { exportTarget, filter, path } from './inputs.ts';

const text = z.string().trim().min(1);

/** Without `as`, gold files are gold and other files are taggers'. `columns` and `labels` settle what is ambiguous. */
const importRequest = z.object({
  paths: z.array(path).min(1),
  as: z.enum(SOURCE_KINDS).optional(),
  source: text.optional(),
  columns: z.array(z.object({ file: path.optional(), column: text, use: z.enum(COLUMN_USES) })).optional(),
  labels: z.array(z.object({ homograph: text.optional(), label: text, meaning: text })).optional(),
});

export const transferOperations = {
  import: job(importRequest, ({ corpus, journal, report }, input) => {
    journal.requireNoneMissing(() => readsKnownGold(corpus, input));
    return importPaths(corpus, input, report);
  }),
  'import.preview': job(importRequest, ({ corpus, journal, report }, input) => {
    journal.requireNoneMissing(() => readsKnownGold(corpus, input));
    return previewImport(corpus, input, report);
  }),
  /**
   * Without `format`, the extension says which, and a path without one is a gold folder.
   * A `filter`, for any but that, keeps to part of the corpus: the hard set, say.
   */
  export: job(
    exportTarget.extend({ format: z.enum(EXPORT_FORMATS).optional(), filter: filter.optional() }),
    ({ corpus, report }, input) => exportCorpus(corpus, input, report),
  ),
  'errata.preview': job(
    z.object({ filter: filter.optional() }),
    ({ corpus, report }, input): ErrataSummary => {
      const { sentences, changes, warnings } = collectErrata(corpus, input.filter, report);
      return { sentences, changes, warnings };
    },
  ),
  /** Carries out a sheet or JSONL of decisions as one act. With `dryRun` it only says what that would do. */
  'decide.from': job(
    z.object({ path, dryRun: z.boolean().optional() }),
    ({ corpus, author, report }, input) => decideFromFile(corpus, author, input, report),
  ),
  'sync.preview': job(z.object({ folder: path }), ({ corpus, journal, report }, input) => {
    journal.requireNoneMissing();
    return previewSync(corpus, input.folder, report);
  }),
  'sync.forget': job(z.object({ folder: path }), ({ corpus, report }, input) =>
    forgetFolder(corpus, input.folder, report),
  ),
  'sync.apply': job(
    z.object({ folder: path, digest: z.string().optional() }),
    ({ corpus, journal, report }, input) => {
      journal.requireNoneMissing();
      return sync(corpus, input, report);
    },
  ),
};
