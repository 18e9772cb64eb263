import { z } from 'zod';
import { BULK_LIMIT, LONGEST_TEXTS } from '../../concepts/index.ts';
import { SORTS } from '../../corpus/search/concordance.ts';
import { traitsSchema } from '../../formats/traits.ts';
import { loadOccurrenceViews } from '../../review/queue.ts';
import * as audit from '../../evaluation/audit/audit.ts';
import { computeErrorCurve } from '../../evaluation/audit/error-curve.ts';
import { findFamily } from '../../families/find.ts';
import * as inventory from '../../review/inventory.ts';
import { listScoreSummaries, computeConfusion } from '../../evaluation/scores/confusion.ts';
import {
  computeAgreement,
  hasFewTaggerVotes,
  writeTaggerReport,
} from '../../evaluation/agreement/agreement.ts';
import { findTypicalCollocations, hasFewSentences } from '../../review/typical-collocations.ts';
import { findUnlistedReading } from '../../families/unlisted-readings.ts';
import type { Agreement } from '../../evaluation/scores/views.ts';
import type { TypicalCollocation } from '../../review/views.ts';
import { act } from '../catch-up.ts';
import { job, quick } from '../operation.ts';
import {
  answer,
  anyIds,
  digit,
  exportTarget,
  filter,
  homograph,
  id,
  limit,
  nothing,
  offset,
  share,
  word,
} from './inputs.ts';

const source = z.string();
const auditId = z.int();
const description = z.object({
  pointed: z.string().max(200),
  gloss: z.string().max(LONGEST_TEXTS.gloss).nullable(),
  naturalShare: share.nullable(),
  traits: traitsSchema.exactPartial().optional(),
});

export const workbenchOperations = {
  'corpus.census': quick(nothing, ({ corpus }) => listScoreSummaries(corpus)),
  'corpus.experts': quick(nothing, ({ corpus }) => corpus.concordance.listExperts()),

  'concordance.page': quick(
    z.object({ filter, sort: z.enum(SORTS), offset, limit: limit.max(500) }),
    ({ corpus }, input) =>
      corpus.read(() =>
        loadOccurrenceViews(corpus, corpus.concordance.listKeys(input.filter, input.sort, input)),
      ),
  ),
  /** Slower than the first page, so ask for that first. */
  'concordance.count': quick(z.object({ filter }), ({ corpus }, input) =>
    corpus.concordance.count(input.filter),
  ),
  /** For selecting all that match. It stops one past the most that one act may touch, 10,000. */
  'concordance.labels': quick(z.object({ filter }), ({ corpus }, input) =>
    corpus.concordance
      .listLabels(input.filter, BULK_LIMIT + 1)
      .map(({ id, homograph, label }) => ({ id, homograph, label })),
  ),

  /** The undecided sentences that the decisions on `ids` implicate, or null. Call `review.learn` first. */
  'family.find': quick(
    z.object({
      ids: anyIds,
      homograph,
      skip: z.object({ names: z.array(z.string()), ids: z.array(id) }).default({ names: [], ids: [] }),
    }),
    ({ corpus }, input) => findFamily(corpus, input),
  ),
  /** "Other" decisions that look like one reading, with pointings for it, or null. Takes about a second. */
  'family.unlisted': job(z.object({ homograph: word }), ({ corpus, report }, input) =>
    findUnlistedReading(corpus, input.homograph, report),
  ),

  confusion: quick(z.object({ homograph: word, source }), ({ corpus }, input) =>
    computeConfusion(corpus, input.homograph, input.source),
  ),
  /** A few votes are measured in less time than a thread takes to start. */
  agreement: quick(z.object({ homograph }), (session, input) =>
    hasFewTaggerVotes(session.corpus, input.homograph)
      ? computeAgreement(session.corpus, input.homograph)
      : (session.runJob('agreement.many', input) as Promise<Agreement>),
  ),
  'agreement.many': job(z.object({ homograph }), ({ corpus }, input) =>
    computeAgreement(corpus, input.homograph),
  ),
  /** Writes the tagger's overruled votes as CSV, and gives their number. */
  'taggers.report': job(exportTarget.extend({ source }), ({ corpus }, input) =>
    writeTaggerReport(corpus, input.source, input),
  ),

  curve: quick(z.object({ homograph }), ({ corpus }, input) => computeErrorCurve(corpus, input.homograph)),
  'audit.list': quick(nothing, ({ corpus }) => audit.listAudits(corpus)),
  'audit.plan': quick(z.object({ homograph }), ({ corpus }, input) =>
    audit.planAudit(corpus, input.homograph),
  ),
  /** Gives the new audit's id. */
  'audit.start': job(
    z.object({ homograph, size: limit.max(BULK_LIMIT), seed: z.string().min(1).max(100).optional() }),
    ({ corpus, author }, input) => audit.startAudit(corpus, { ...input, who: author.who }),
  ),
  'audit.view': quick(z.object({ audit: auditId }), ({ corpus }, input) =>
    audit.loadAuditView(corpus, input.audit),
  ),
  'audit.answer': quick(
    z.object({ audit: auditId, place: z.int().nonnegative(), answer }),
    ({ corpus }, input) => audit.answerAudit(corpus, input.audit, input.place, input.answer),
  ),
  /** Ends the blind reading, once every sentence is answered. Mismatches are then judged by `review.decide`. */
  'audit.open': quick(z.object({ audit: auditId }), ({ corpus }, input) =>
    audit.unblindAudit(corpus, input.audit),
  ),

  'inventory.collocations': quick(z.object({ homograph: word }), (session, input) =>
    hasFewSentences(session.corpus, input.homograph)
      ? findTypicalCollocations(session.corpus, input.homograph)
      : (session.runJob('inventory.collocations.many', input) as Promise<TypicalCollocation[]>),
  ),
  'inventory.collocations.many': job(z.object({ homograph: word }), ({ corpus }, input) =>
    findTypicalCollocations(corpus, input.homograph),
  ),
  /** Also chooses the new analysis for `ids`, in the same act. */
  'inventory.add': act(
    z.object({ homograph: word, description, ids: anyIds.default([]) }),
    ({ corpus, author }, input) =>
      inventory.addAnalysis(corpus, author, input.homograph, input.description, input.ids),
  ),
  'inventory.edit': act(z.object({ homograph: word, digit, description }), ({ corpus, author }, input) =>
    inventory.editAnalysis(corpus, author, input.homograph, input.digit, input.description),
  ),
  'inventory.merge': act(z.object({ homograph: word, digit, into: digit }), ({ corpus, author }, input) =>
    inventory.mergeAnalysis(corpus, author, input.homograph, input.digit, input.into),
  ),
  'inventory.guideline': act(
    z.object({ homograph: word, text: z.string().max(LONGEST_TEXTS.guideline) }),
    ({ corpus, author }, input) => inventory.editGuideline(corpus, author, input.homograph, input.text),
  ),
};
