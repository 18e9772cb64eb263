import { z } from 'zod';
import { computeAgreement, hasFewTaggerVotes } from '../../evaluation/agreement/agreement.ts';
import { writeTaggerReport } from '../../evaluation/agreement/tagger-report.ts';
import type { Agreement } from '../../evaluation/agreement/views.ts';
import { job, quick } from '../operation.ts';
import { exportTarget, homograph } from './inputs.ts';

export const agreementOperations = {
  /** A few votes are measured in less time than a thread takes to start. */
  agreement: quick({ homograph }, (session, input) =>
    hasFewTaggerVotes(session.corpus, input.homograph)
      ? computeAgreement(session.corpus, input.homograph)
      : (session.runJob('agreement.many', input) as Promise<Agreement>),
  ),
  'agreement.many': job({ homograph }, ({ corpus }, input) => computeAgreement(corpus, input.homograph)),
  /** Writes the tagger's overruled votes as CSV, and gives their number. */
  'taggers.report': job({ ...exportTarget, source: z.string() }, ({ corpus }, input) =>
    writeTaggerReport(corpus, input.source, input),
  ),
};
