// Each act is one step of undo, however many sentences it touches. Its reply means that it is on the disk.
import { z } from 'zod';
import { BULK_LIMIT, EXCLUSION_REASONS } from '../../concepts/index.ts';
import { confirm, decide, decideEach, flag, markHard, note, rewrite } from '../../review/decisions.ts';
import { UNDO_SCOPES } from '../../review/describe-acts.ts';
import { loadHistory } from '../../review/history.ts';
import { findWordObstacles } from '../../review/obstacles.ts';
import { findWord, listQueueIds, loadQueue, loadViewsById, search } from '../../review/queue.ts';
import { decideTyped } from '../../review/typed-analysis.ts';
import { redo, revert, undo } from '../../review/undo.ts';
import { act, catchUp } from '../catch-up.ts';
import { quick } from '../operation.ts';
import { anyIds, homograph, id, ids, limit, offset, reading, toggle } from './inputs.ts';

const text = z.string().max(10_000);
const decision = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['choose', 'confirm']), reading }),
  z.object({ kind: z.literal('exclude'), reason: z.enum(EXCLUSION_REASONS) }),
]);
const ownReading = z.object({ id, reading, shown: reading.nullable().optional() });
const undoScope = { areas: z.array(z.enum(UNDO_SCOPES)).optional() };
const queueRequest = {
  homograph,
  limit: limit.optional(),
  only: z.enum(['disputed', 'flagged', 'conflicted']).optional(),
  order: z.enum(['risk', 'text']).optional(),
  from: id.optional(),
  skip: z.array(id).default([]),
};

export const reviewOperations = {
  /** Conflicts and undecided occurrences, by falling risk or in the text's order. To read on, `skip` what you hold. */
  'review.queue': quick(queueRequest, ({ corpus }, input) => loadQueue(corpus, input)),
  /** The same queue's ids, for a caller that loads a long one a part at a time. */
  'review.queueIds': quick(queueRequest, ({ corpus }, input) => listQueueIds(corpus, input)),
  'review.word': quick({ document: z.int(), position: offset, index: offset }, ({ corpus }, input) =>
    findWord(corpus, input),
  ),
  /** Answers once the queue has learnt from every decision made so far. Keys need not wait for it. */
  'review.learn': quick({ homograph }, (session, input) => session.learn(input.homograph)),
  /** Finds sentences by their text, points ignored, or by id. */
  'review.search': quick({ text: z.string().max(1000), homograph, limit }, ({ corpus }, input) =>
    search(corpus, input),
  ),
  'review.occurrences': quick({ ids }, ({ corpus }, input) => loadViewsById(corpus, input.ids)),
  /** Why a sync would not give a document's word each of these analyses. */
  'review.obstacles': quick({ id, names: z.array(z.string()).max(1000) }, ({ corpus }, input) =>
    findWordObstacles(corpus, input.id, input.names),
  ),
  'review.bookmark': quick(
    {
      homograph: z.string().nullable(),
      occurrence: id.nullable(),
      textPlace: id.optional(),
      textFilter: z.enum(['disputed', 'all']).optional(),
    },
    ({ corpus, author }, bookmark) => corpus.bookmarks.save(author, bookmark),
  ),

  'review.decide': act({ ids, decision }, ({ corpus, author }, input) =>
    decide(corpus, author, input.ids, input.decision),
  ),
  /** `text` is a digit, "other" or an analysis's name. A document's word gets the analysis, if it is new. */
  'review.decideTyped': act({ id, text }, ({ corpus, author }, input) =>
    decideTyped(corpus, author, input.id, input.text),
  ),
  /** Each gets its own reading. One that equals the label confirms it. */
  'review.decideEach': act(
    { readings: z.array(ownReading).min(1).max(BULK_LIMIT) },
    ({ corpus, author }, input) => decideEach(corpus, author, input.readings),
  ),
  /** Confirms each one's own label, passing over those with none, and flags the `odd` ones. */
  'review.confirm': act({ ids: anyIds, odd: anyIds.default([]) }, ({ corpus, author }, input) =>
    confirm(corpus, author, input.ids, input.odd),
  ),
  /** "The label is right, the model is wrong." Marking also confirms the label. */
  'review.markHard': act({ ids, isHard: z.boolean() }, ({ corpus, author }, input) =>
    markHard(corpus, author, input.ids, input.isHard),
  ),
  'review.flag': act({ id, flagged: z.boolean() }, ({ corpus, author }, input) =>
    flag(corpus, author, input.id, input.flagged),
  ),
  /** An empty text removes the note. */
  'review.note': act({ id, text }, ({ corpus, author }, input) => note(corpus, author, input.id, input.text)),
  /** Fixes a typo or moves the target. `text` has the target between its two marks. */
  'review.rewrite': act({ id, text }, ({ corpus, author }, input) =>
    rewrite(corpus, author, input.id, input.text),
  ),

  /** Both give null where there is nothing to do. An act outside `areas` is named, and left as it is. */
  'review.undo': act(undoScope, ({ corpus, author }, input) => undo(corpus, author, input.areas)),
  'review.redo': act(undoScope, ({ corpus, author }, input) => redo(corpus, author, input.areas)),
  /** Answers once labels and risk have caught up with the changes that were answered as stale. */
  'review.catchUp': quick({}, catchUp),

  /** Newest first. With an `id`, of that occurrence only. */
  'history.list': quick({ id: id.optional(), offset, limit }, ({ corpus }, input) =>
    loadHistory(corpus, input),
  ),
  'history.revert': act(
    { batch: z.string(), id: id.optional(), restore: toggle },
    ({ corpus, author }, input) => revert(corpus, author, input),
  ),
};
