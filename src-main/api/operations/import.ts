import { z } from 'zod';
import { SOURCE_KINDS } from '../../concepts/index.ts';
import { exportGlosses, listGlosses } from '../../export/glosses.ts';
import { COLUMN_USES, KEPT_ANSWERS } from '../../formats/annotations/interpretation.ts';
import { decideFromFile } from '../../import/decide-from.ts';
import { importGlosses } from '../../import/glosses.ts';
import { importPaths } from '../../import/import.ts';
import { previewImport } from '../../import/preview.ts';
import { job, quick, sentencesOnly } from '../operation.ts';
import { exportTarget, path } from './inputs.ts';

const text = z.string().trim().min(1);

/** Without `as`, gold files are gold and others are taggers'. The last four fields answer questions. */
const importRequest = {
  paths: z.array(path).min(1),
  as: z.enum(SOURCE_KINDS).optional(),
  source: text.optional(),
  columns: z.array(z.object({ file: path.optional(), column: text, use: z.enum(COLUMN_USES) })).optional(),
  labels: z.array(z.object({ homograph: text.optional(), label: text, meaning: text })).optional(),
  taggers: z.array(z.object({ file: path.optional(), name: text, tagger: text })).optional(),
  keep: z.array(z.object({ file: path.optional(), answers: z.enum(KEPT_ANSWERS) })).optional(),
};

export const importOperations = {
  import: job(importRequest, ({ corpus, journal, report }, input) =>
    importPaths(corpus, input, report, journal.createGoldGuard()),
  ),
  'import.preview': job(importRequest, ({ corpus, journal, report }, input) =>
    previewImport(corpus, input, report, journal.createGoldGuard()),
  ),
  /** Carries out a sheet or JSONL of decisions as one act. With `dryRun` it only says what that would do. */
  'decide.from': job({ path, dryRun: z.boolean().optional() }, ({ corpus, author, report }, input) =>
    decideFromFile(corpus, author, input, report),
  ),
  'glosses.list': sentencesOnly(quick({}, ({ corpus }) => listGlosses(corpus))),
  /** CSV or a workbook, by the path's extension. */
  'glosses.export': sentencesOnly(job(exportTarget, ({ corpus }, input) => exportGlosses(corpus, input))),
  'glosses.import': sentencesOnly(
    job({ path }, ({ corpus, author }, input) => importGlosses(corpus, author, input.path)),
  ),
};
