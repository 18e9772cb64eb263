import type { z } from 'zod';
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

interface Operation<Kind, Context, Schema extends z.ZodType, Result> {
  kind: Kind;
  input: Schema;
  run: (context: Context, input: z.output<Schema>) => Result;
}

/** Answers at once, on the thread that answers keys. */
export function quick<Schema extends z.ZodType, Result>(
  input: Schema,
  run: (session: Session, input: z.output<Schema>) => Result,
): Operation<'quick', Session, Schema, Result> {
  return { kind: 'quick', input, run };
}

/** Answers when it is done. Meanwhile it shows in `jobs.list`, and can be cancelled. */
export function job<Schema extends z.ZodType, Result>(
  input: Schema,
  run: (context: JobContext, input: z.output<Schema>) => Result,
): Operation<'job', JobContext, Schema, Result> {
  return { kind: 'job', input, run };
}

/** A read that is slow in a large corpus. For a window it runs as a job; the command line spares the thread. */
export function query<Schema extends z.ZodType, Result>(
  input: Schema,
  run: (context: Pick<JobContext, 'corpus'>, input: z.output<Schema>) => Result,
): Operation<'query', Pick<JobContext, 'corpus'>, Schema, Result> {
  return { kind: 'query', input, run };
}
