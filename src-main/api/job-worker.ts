// The entry of every job's thread.
import { z } from 'zod';
import { backUp } from '../corpus/backups/backups.ts';
import { Corpus } from '../corpus/corpus.ts';
import { restore } from '../durability/backups.ts';
import { Journal } from '../durability/journal.ts';
import { say } from '../i18n/say.ts';
import { serveJob } from '../jobs/jobs.ts';
import { reassessCorpus } from '../review/reassess.ts';
import { UserError } from '../util/errors.ts';
import { job, type JobContext } from './operation.ts';
import { loadOperation } from './operations.ts';

/** Jobs that the session starts by itself. */
const internalJobs = {
  reassess: job({}, ({ corpus, report }) => reassessCorpus(corpus, report)),
  periodicBackup: job({}, ({ corpus }) => backUp(corpus.path, 'periodic')),
  restore: job({ path: z.string(), backup: z.string().optional() }, ({ report }, input) =>
    restore(input, report),
  ),
  fillSample: job({}, async ({ corpus, report }) =>
    (await import('../import/sample.ts')).fillSample(corpus, report),
  ),
};

await serveJob(async ({ operation, corpusPath, author, input }, report) => {
  const definition =
    operation in internalJobs
      ? internalJobs[operation as keyof typeof internalJobs]
      : await loadOperation(operation);
  // Only a job's name reaches this thread, with an input that its own schema has passed.
  const run = definition?.run as (context: JobContext, input: unknown) => unknown;
  let opened = undefined as Pick<JobContext, 'corpus' | 'journal'> | undefined;
  // Not every job needs a corpus.
  const open = (): NonNullable<typeof opened> => {
    if (opened) return opened;
    if (corpusPath === undefined) throw new UserError(say`No corpus is open.`);
    const corpus = new Corpus(corpusPath, { who: author.who });
    return (opened = { corpus, journal: new Journal(corpus) });
  };
  const context = {
    author,
    report,
    get corpus(): Corpus {
      return open().corpus;
    },
    get journal(): Journal {
      return open().journal;
    },
  };
  try {
    return await run(context, input);
  } finally {
    opened?.journal.appendNewActs();
    opened?.journal.close();
    opened?.corpus.close();
  }
});
