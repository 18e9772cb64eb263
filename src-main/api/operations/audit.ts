import { z } from 'zod';
import { BULK_LIMIT } from '../../concepts/index.ts';
import * as audit from '../../evaluation/audit/audit.ts';
import { job, quick } from '../operation.ts';
import { answer, homograph, limit } from './inputs.ts';

const oneAudit = { audit: z.int() };

export const auditOperations = {
  'audit.list': quick({}, ({ corpus }) => audit.listAudits(corpus)),
  'audit.plan': quick({ homograph }, ({ corpus }, input) => audit.planAudit(corpus, input.homograph)),
  /** Gives the new audit's id. */
  'audit.start': job(
    { homograph, size: limit.max(BULK_LIMIT), seed: z.string().min(1).max(100).optional() },
    ({ corpus, author }, input) => audit.startAudit(corpus, { ...input, who: author.who }),
  ),
  'audit.view': quick(oneAudit, ({ corpus }, input) => audit.loadAuditView(corpus, input.audit)),
  'audit.answer': quick({ ...oneAudit, place: z.int().nonnegative(), answer }, ({ corpus }, input) =>
    audit.answerAudit(corpus, input.audit, input.place, input.answer),
  ),
  /** Ends the blind reading, once every sentence is answered. Mismatches are then judged by `review.decide`. */
  'audit.open': quick(oneAudit, ({ corpus }, input) => audit.unblindAudit(corpus, input.audit)),
};
