import { z } from 'zod';
import { reassessCorpus } from '../../review/reassess.ts';
import { listBatches, previewRound, sendRound, withdrawBatch } from '../../tagging/rounds.ts';
import { loadTaggingView, saveTaggerAnswer, trySaveTaggerAnswer } from '../../tagging/tagger-mode.ts';
import { loadTaggingState } from '../../tagging/tagging-state.ts';
import { TAGGING_POOLS } from '../../tagging/views.ts';
import { job, quick } from '../operation.ts';
import { answer, homograph, id, limit, oneHomograph, path, seed, share, word } from './inputs.ts';

const tagger = z.string().max(100);

const round = {
  homograph,
  taggers: z.array(tagger).min(1).max(200),
  pool: z.enum(TAGGING_POOLS).default('unlabelled'),
  size: limit.optional(),
  overlap: share.default(0.2),
  known: z.int().nonnegative().default(10),
  seed: seed.default('1'),
  folder: path.optional(),
};

const tag = { tagger, id, answer: answer.nullable() };

export const taggingOperations = {
  'batches.view': quick(oneHomograph, ({ corpus }, input) =>
    loadTaggingState(corpus, input.homograph).toView(),
  ),
  'batches.list': quick({ homograph }, ({ corpus }, input) => listBatches(corpus, input.homograph)),
  'batches.preview': quick(round, ({ corpus }, input) => previewRound(corpus, input)),
  'batches.send': job(round, ({ corpus, report }, input) => sendRound(corpus, input, report)),
  /** Its answers stay, and the rest of its sentences can be sent again. */
  'batches.withdraw': quick({ batch: z.int() }, ({ corpus }, input) => withdrawBatch(corpus, input.batch)),

  'tagging.open': quick({ homograph: word, tagger }, ({ corpus }, input) =>
    loadTaggingView(corpus, input.homograph, input.tagger),
  ),
  /** Its reply means that the vote is on the disk. */
  'tagging.answer': quick(tag, async (session, input) => {
    if (!trySaveTaggerAnswer(session.corpus, input)) await session.runJob('tagging.answerInTurn', input);
  }),
  'tagging.answerInTurn': job(tag, ({ corpus, report }, input) => saveTaggerAnswer(corpus, input, report)),
  /** Brings labels and risk up to date with the answers. So does the next job, or the next opening. */
  'tagging.close': job({}, ({ corpus, report }) => reassessCorpus(corpus, report)),
};
