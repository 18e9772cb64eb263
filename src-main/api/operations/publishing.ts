import { z } from 'zod';
import { previewCaps, setCaps } from '../../publishing/caps.ts';
import { loadTaggingState } from '../../tagging/tagging-state.ts';
import { previewPublication, publish } from '../../publishing/publish.ts';
import { previewRound, sendRound, withdrawBatch } from '../../tagging/rounds.ts';
import { isPublicationCurrent, loadPublishingStatus } from '../../publishing/status.ts';
import { saveTaggerAnswer, trySaveTaggerAnswer, loadTaggingView } from '../../tagging/tagger-mode.ts';
import { TAGGING_POOLS } from '../../publishing/views.ts';
import { reassessCorpus } from '../../review/reassess.ts';
import { act } from '../catch-up.ts';
import { job, quick } from '../operation.ts';
import { answer, digit, homograph, id, limit, nothing, path, share, word } from './inputs.ts';

const ofWord = z.object({ homograph: word });
const seed = z.string().trim().min(1).max(100);
const tagger = z.string().max(100);

const caps = ofWord.extend({
  changes: z
    .array(
      z.object({ digit, side: z.enum(['before', 'after']), word: word.max(200), share: share.nullable() }),
    )
    .max(1000)
    .default([]),
  all: z.object({ share: share.positive(), digit: digit.optional() }).optional(),
});

const round = z.object({
  homograph,
  taggers: z.array(tagger).min(1).max(200),
  pool: z.enum(TAGGING_POOLS).default('unlabelled'),
  size: limit.optional(),
  overlap: share.default(0.2),
  known: z.int().nonnegative().default(10),
  seed: seed.default('1'),
  folder: path.optional(),
});

const tag = z.object({ tagger, id, answer: answer.nullable() });

const publication = z.object({
  homographs: z.array(word).min(1).optional(),
  only: z.boolean().optional(),
  folder: path.optional(),
  seed: seed.optional(),
  dev: share.optional(),
  test: share.optional(),
  description: z.string().trim().max(10_000).optional(),
  licence: z.string().trim().max(1000).optional(),
});

export const publishingOperations = {
  /** With changes, as things would stand after them. */
  'caps.view': quick(caps, ({ corpus }, input) => previewCaps(corpus, input)),
  'caps.set': act(caps, ({ corpus, author }, input) => setCaps(corpus, author, input)),

  'batches.view': quick(ofWord, ({ corpus }, input) => loadTaggingState(corpus, input.homograph).toView()),
  'batches.preview': quick(round, ({ corpus }, input) => previewRound(corpus, input)),
  'batches.send': job(round, ({ corpus, report }, input) => sendRound(corpus, input, report)),
  /** Its answers stay, and the rest of its sentences can be sent again. */
  'batches.withdraw': quick(z.object({ batch: z.int() }), ({ corpus }, input) =>
    withdrawBatch(corpus, input.batch),
  ),

  'tagging.open': quick(ofWord.extend({ tagger }), ({ corpus }, input) =>
    loadTaggingView(corpus, input.homograph, input.tagger),
  ),
  /** Its reply means that the vote is on the disk. */
  'tagging.answer': quick(tag, async (session, input) => {
    if (!trySaveTaggerAnswer(session.corpus, input)) await session.runJob('tagging.answerInTurn', input);
  }),
  'tagging.answerInTurn': job(tag, ({ corpus, report }, input) => saveTaggerAnswer(corpus, input, report)),
  /** Brings labels and risk up to date with the answers. So does the next job, or the next opening. */
  'tagging.close': job(nothing, ({ corpus, report }) => reassessCorpus(corpus, report)),

  'publish.preview': job(publication, ({ corpus, report }, input) =>
    previewPublication(corpus, input, report),
  ),
  publish: job(publication.extend({ folder: path }), ({ corpus, report }, input) =>
    publish(corpus, input, report),
  ),
  'publish.isCurrent': job(z.object({ folder: path }), ({ corpus, report }, input) =>
    isPublicationCurrent(corpus, input.folder, report),
  ),
  /** The latest first. */
  'publish.list': quick(nothing, ({ corpus }) => corpus.taggerBatches.publications()),

  'publishing.status': quick(ofWord, ({ corpus }, input) => loadPublishingStatus(corpus, input.homograph)),
};
