// Everything that Magiah does, for every host.
import { z } from 'zod';
import { EXCLUSION_REASONS } from '../concepts.ts';
import type { JobStatus } from '../jobs/status.ts';
import { classify } from '../models/classify.ts';
import { CLASSIFIERS, type ModelRunReport } from '../models/reports.ts';
import { decide, flag, note, redo, undo } from '../review/acts.ts';
import { evaluate } from '../review/evaluate.ts';
import { overviewOf, statsOf } from '../review/overview.ts';
import { occurrencesById, queueOf, search } from '../review/queue.ts';
import type { Change, Evaluation, OccurrenceView, Overview, Stats } from '../review/views.ts';
import type { SyncPreview } from '../sync/preview.ts';
import { previewSync, sync } from '../sync/sync.ts';
import { exportCorpus } from '../transfer/export.ts';
import { importPaths } from '../transfer/import.ts';
import { EXPORT_FORMATS, IMPORT_KINDS, type ExportReport, type ImportReport } from '../transfer/reports.ts';
import { listFolder, receiveFile, type FolderListing } from './files.ts';
import { job, quick } from './operation.ts';
import type { AppState } from './session.ts';
import { preferencesSchema } from './settings.ts';

const nothing = z.object({});
const path = z.string().min(1);
const id = z.string().min(1);
const ids = z.array(id).min(1);
const homograph = z.string().min(1).optional();
const limit = z.int().positive();
const reading = z.union([z.int().positive(), z.literal('other')]);
const decision = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['choose', 'confirm']), reading }),
  z.object({ kind: z.literal('exclude'), reason: z.enum(EXCLUSION_REASONS) }),
]);

export const operations = {
  'app.state': quick(nothing, (session): AppState => session.state()),
  'app.prefer': quick(preferencesSchema.exactPartial(), (session, changes): AppState =>
    session.prefer(changes),
  ),

  /** With `create`, a corpus that does not exist yet starts empty. */
  'corpus.open': quick(
    z.object({ path, create: z.boolean().default(false) }),
    (session, input): Promise<Overview> => session.open(input.path, input),
  ),
  /** Adds `.magiah` to a name without it. Never overwrites. */
  'corpus.create': quick(z.object({ path }), (session, input): Promise<Overview> =>
    session.create(input.path),
  ),
  /** Builds the user's own copy first, if need be, with a gold folder beside it. */
  'corpus.openSample': quick(nothing, (session): Promise<Overview> => session.openSample()),
  'corpus.close': quick(nothing, (session): Promise<void> => session.close()),
  'corpus.overview': quick(nothing, ({ corpus, author }): Overview => overviewOf(corpus, author.who)),
  'corpus.stats': job(nothing, ({ corpus }): Stats => statsOf(corpus)),

  /** Conflicts and undecided occurrences, by falling risk. To read on, `skip` what you hold. */
  'review.queue': quick(
    z.object({
      homograph,
      limit: limit.optional(),
      only: z.enum(['disputed', 'flagged']).optional(),
      skip: z.array(id).default([]),
    }),
    ({ corpus }, input): OccurrenceView[] => queueOf(corpus, input),
  ),
  /** Finds sentences by their text, points ignored, or by id. */
  'review.search': quick(
    z.object({ text: z.string().max(1000), homograph, limit }),
    ({ corpus }, input): OccurrenceView[] => search(corpus, input),
  ),
  'review.occurrences': quick(z.object({ ids }), ({ corpus }, input): OccurrenceView[] =>
    occurrencesById(corpus, input.ids),
  ),
  /** One act, so one undo, however many ids. The reply means that it is on the disk. */
  'review.decide': quick(z.object({ ids, decision }), ({ corpus, author }, input): Change =>
    decide(corpus, author, input.ids, input.decision),
  ),
  'review.flag': quick(z.object({ id, flagged: z.boolean() }), ({ corpus, author }, input): Change =>
    flag(corpus, author, input.id, input.flagged),
  ),
  /** An empty text removes the note. */
  'review.note': quick(z.object({ id, text: z.string().max(10_000) }), ({ corpus, author }, input): Change =>
    note(corpus, author, input.id, input.text),
  ),
  /** Both give null where there is nothing to do. */
  'review.undo': quick(nothing, ({ corpus, author }): Change | null => undo(corpus, author)),
  'review.redo': quick(nothing, ({ corpus, author }): Change | null => redo(corpus, author)),
  'review.bookmark': quick(
    z.object({ homograph: z.string().nullable(), occurrence: id.nullable() }),
    ({ corpus, author }, bookmark): void => corpus.bookmarks.save(author.who, bookmark),
  ),

  /** Without `as`, a folder is gold, `.jsonl` is Magiah's own export, and any other file is a tagger sheet. */
  import: job(
    z.object({
      paths: z.array(path).min(1),
      as: z.enum(IMPORT_KINDS).optional(),
      source: z.string().trim().min(1).optional(),
    }),
    ({ corpus, report }, input): ImportReport => importPaths(corpus, input, report),
  ),
  /** Without `format`, the extension says which, and a path without one is a gold folder. */
  export: job(
    z.object({ path, format: z.enum(EXPORT_FORMATS).optional() }),
    ({ corpus, report }, input): ExportReport => exportCorpus(corpus, input, report),
  ),
  /** Each homograph's votes appear as soon as they are ready, those of `first` before the rest. */
  classify: job(
    z.object({ homograph, first: homograph, model: z.enum(CLASSIFIERS).optional() }),
    ({ corpus, report }, input): Promise<ModelRunReport> => classify(corpus, input, report),
  ),
  evaluate: job(z.object({ source: z.string() }), ({ corpus }, input): Evaluation =>
    evaluate(corpus, input.source),
  ),
  'sync.preview': job(z.object({ folder: path }), ({ corpus, report }, input): SyncPreview =>
    previewSync(corpus, input.folder, report),
  ),
  'sync.apply': job(
    z.object({ folder: path, digest: z.string().optional() }),
    ({ corpus, report }, input): SyncPreview => sync(corpus, input, report),
  ),

  'jobs.list': quick(nothing, (session): JobStatus[] => session.jobs.list()),
  'jobs.cancel': quick(z.object({ id: z.int() }), (session, input): void => session.jobs.cancel(input.id)),

  'files.list': quick(z.object({ path: path.default('.') }), (_, input): FolderListing =>
    listFolder(input.path),
  ),
  'files.receive': quick(z.object({ name: path, base64: z.string() }), (_, input): string =>
    receiveFile(input.name, input.base64),
  ),
};
