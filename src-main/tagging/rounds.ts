// A round: one batch for each tagger, written and recorded together or not at all.
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import type { TaggerBatch } from '../corpus/stores/tagger-batches.ts';
import { buildBatchWorkbook } from '../formats/tagger-batch/write.ts';
import { toContext } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import type { OccurrenceWithState } from '../state/occurrence-state.ts';
import { UserError } from '../util/errors.ts';
import { makeFolder, removeFile } from '../util/file-system.ts';
import type { ReportProgress } from '../util/progress.ts';
import { shuffleWithSeed } from '../util/seeded-sample.ts';
import { assignToTaggers } from './assignment.ts';
import { loadTaggingState, knownAnswerOf, resolveTaggerName, type TaggingState } from './tagging-state.ts';
import type { BatchView, RoundReport, TaggingPool } from './views.ts';

export interface RoundRequest {
  /** If omitted, each homograph gets a round of its own. */
  homograph?: string | undefined;
  taggers: readonly string[];
  pool: TaggingPool;
  /** The most sentences of a homograph that one tagger gets, besides the known answers. */
  size?: number | undefined;
  overlap: number;
  /** How many known answers to hide in each batch. */
  known: number;
  seed: string;
  /** If omitted, no workbook is written, and the batches are answered in tagger mode. */
  folder?: string | undefined;
}

interface Round extends Omit<RoundReport, 'batches'> {
  batches: { batch: TaggerBatch; state: TaggingState }[];
}

const MAX_NAME_LENGTH = 40;

/** The id keeps apart names that a file system equates, and the prefix avoids device names such as CON. */
function buildFileName(id: number, tagger: string, homograph: string): string {
  const sanitize = (name: string): string =>
    Array.from(name.replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_'))
      .slice(0, MAX_NAME_LENGTH)
      .join('');
  return `batch-${id}-${sanitize(tagger)}-${sanitize(homograph)}.xlsx`;
}

/** Round robin over the analyses, so that a tagger who always gives the common one scores badly. */
function interleaveAnalyses(known: readonly OccurrenceWithState[], seed: string): OccurrenceWithState[] {
  return [...Map.groupBy(shuffleWithSeed(known, seed), knownAnswerOf).values()]
    .flatMap((group) => group.map((occurrence, turn) => ({ occurrence, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ occurrence }) => occurrence);
}

function planRound(corpus: Corpus, request: RoundRequest): Round {
  const { seed, overlap, known, folder, size = Infinity } = request;
  if (request.homograph === undefined && corpus.documents.findFormat() !== null)
    throw new UserError(say`A batch is of one word, and a text has thousands. Name the word to send.`);
  const taggers = [...new Set(request.taggers.map((name) => resolveTaggerName(corpus, name)))];
  const round: Round = { batches: [], sentences: 0, shared: 0, left: 0, warnings: [] };
  const common = { at: new Date().toISOString(), seed, isWithdrawn: false };
  const firstId = corpus.taggerBatches.findNextId();

  for (const homograph of corpus.inventory.selectForms(request.homograph)) {
    const state = loadTaggingState(corpus, homograph);
    const pool = shuffleWithSeed(state.listPool(request.pool), `${seed} deal`);
    if (pool.length > 0 && corpus.inventory.listAnalyses(homograph).length === 0)
      throw new UserError(say`${homograph} has no analyses for the taggers to choose from. Add them first.`);
    const mayRead = (tagger: string, occurrence: OccurrenceWithState): boolean =>
      !state.hasSeen(tagger, occurrence);
    const workloads = assignToTaggers(pool, { taggers, overlap, size, mayRead });
    const assignments = [...workloads].filter(([, assigned]) => assigned.length > 0);
    const knownAnswers = interleaveAnalyses(state.listKnownAnswers(), `${seed} known`);

    let fewestKnown = known;
    for (const [tagger, assigned] of assignments) {
      const id = firstId + round.batches.length;
      const hidden = new Set(knownAnswers.filter((item) => mayRead(tagger, item)).slice(0, known));
      // Shuffled for each tagger, so that neither the known answers nor the shared sentences stand out.
      const shuffled = shuffleWithSeed([...assigned, ...hidden], `${seed} ${tagger}`);
      const items = shuffled.map((item) => ({ key: item.key, isKnown: hidden.has(item) }));
      const path = folder === undefined ? null : join(resolve(folder), buildFileName(id, tagger, homograph));
      round.batches.push({ batch: { ...common, id, homograph, tagger, path, items }, state });
      fewestKnown = Math.min(fewestKnown, hidden.size);
    }
    if (fewestKnown < known) {
      round.warnings.push(
        say`${homograph}: a batch hides ${fewestKnown} known answers, of the ${known} that were asked for. To have more, decide the first sentences of the queue yourself.`,
      );
    }
    const copies = assignments.flatMap(([, assigned]) => assigned);
    const sentences = new Set(copies).size;
    round.sentences += sentences;
    round.shared += copies.length - sentences;
    round.left += pool.length - sentences;
  }
  return round;
}

function toRoundReport({ batches, ...round }: Round): RoundReport {
  return { ...round, batches: batches.map(({ batch, state }) => state.toBatchView(batch)) };
}

export function previewRound(corpus: Corpus, request: RoundRequest): RoundReport {
  return toRoundReport(corpus.read(() => planRound(corpus, request)));
}

export async function sendRound(
  corpus: Corpus,
  request: RoundRequest,
  report: ReportProgress,
): Promise<RoundReport> {
  const round = corpus.read(() => planRound(corpus, request));
  const firstId = round.batches[0]?.batch.id;
  if (firstId === undefined)
    throw new UserError(
      say`There is nothing to send: no such sentence is left that these taggers have not had.`,
    );

  const written: string[] = [];
  try {
    for (const { batch, state } of round.batches) {
      const { homograph, tagger, path } = batch;
      if (path === null) continue;
      report('writing', written.length, round.batches.length);
      const workbook = await buildBatchWorkbook({
        tagger,
        analyses: corpus.inventory.listAnalyses(homograph),
        guideline: corpus.inventory.requireHomograph(homograph).guideline,
        sentences: state
          .listOccurrences(batch)
          .map(({ id, sentence }) => ({ id, context: toContext(sentence, homograph) })),
      });
      if (existsSync(path)) throw new UserError(say`${path} exists already. Choose another folder.`);
      makeFolder(dirname(path));
      written.push(path);
      writeFileSync(path, workbook, { flush: true });
    }
    corpus.write(() => {
      if (corpus.taggerBatches.findNextId() !== firstId)
        throw new UserError(say`Other batches were made meanwhile. Nothing was sent; try again.`);
      for (const { batch } of round.batches) corpus.taggerBatches.add(batch);
    });
  } catch (error) {
    for (const path of written) removeFile(path);
    throw error;
  }
  return toRoundReport(round);
}

export function withdrawBatch(corpus: Corpus, id: number): void {
  if (!corpus.taggerBatches.withdraw(id)) throw new UserError(say`The corpus has no batch ${id}.`);
}

/** The earliest first. */
export function listBatches(corpus: Corpus, only: string | undefined): BatchView[] {
  return (only === undefined ? corpus.taggerBatches.listHomographs() : [only])
    .flatMap((homograph) => loadTaggingState(corpus, homograph).toView().batches)
    .sort((a, b) => a.id - b.id);
}
