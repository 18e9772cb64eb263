import { z } from 'zod';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import type { Journal } from '../durability/journal.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { Session } from './session.ts';

/** A job has a worker thread and a connection to the corpus of its own. */
export interface JobContext {
  corpus: Corpus;
  journal: Journal;
  author: Author;
  report: ReportProgress;
}

type Schema<Fields extends z.ZodRawShape> = ReturnType<typeof z.object<Fields>>;
export type Parsed<Fields extends z.ZodRawShape> = z.output<Schema<Fields>>;

/** Makes the function that defines operations of one kind, each from the fields of its input and a handler. */
function defineKind<Kind extends string, Context>(kind: Kind) {
  return <Fields extends z.ZodRawShape, Result>(
    fields: Fields,
    run: (context: Context, input: Parsed<Fields>) => Result,
  ) => ({ kind, input: z.object(fields), run });
}

/** Answers at once, on the thread that answers keys. */
export const quick = defineKind<'quick', Session>('quick');

/** Answers when it is done. Meanwhile it shows in `jobs.list`, and can be cancelled. */
export const job = defineKind<'job', JobContext>('job');

/** A read that is slow in a large corpus. For a window it runs as a job; the command line spares the thread. */
export const query = defineKind<'query', Pick<JobContext, 'corpus'>>('query');

/** A query that needs its thread only for some inputs, or in some corpora. */
export function mostlyQuick<Row extends { kind: 'query'; input: z.ZodType }>(
  row: Row,
  isSlow: (corpus: Corpus, input: z.output<Row['input']>) => boolean,
): Row & { isSlow: (corpus: Corpus, input: never) => boolean } {
  return { ...row, isSlow };
}

/** Marks an operation that a corpus of documents refuses before it starts. */
export const sentencesOnly = <Row>(row: Row): Row & { needsSentences: true } => ({
  ...row,
  needsSentences: true,
});
