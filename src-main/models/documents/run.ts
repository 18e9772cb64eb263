// Runs models over a corpus of documents, passage by passage. A text has too many spellings to take them one by one.
import { max, sum } from 'd3-array';
import type { Source } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { forEachConcurrently } from '../../jobs/pool.ts';
import { runExclusive } from '../../review/reassess.ts';
import { chunksBySize } from '../../util/chunks.ts';
import type { ReportProgress, Stage } from '../../util/progress.ts';
import { hashText, mixHash } from '../linear/hash.ts';
import type { ModelRunReport } from '../reports.ts';
import { withModels, type ModelRun } from '../run.ts';
import type { LabelledPassage, TargetProbabilities } from './passages.ts';
import { storeWordVotes, type WordVotes } from './store-votes.ts';
import { countLabels, WordIndex, type VotesOn } from './word-index.ts';

/** About this many words of a longer text are trained on, so that training takes bounded time and memory. */
const TRAINING_WORDS = 200_000;
/** Each thread takes over 100 MB, which a long text needs for itself. */
const THREADS_FOR_LONG_TEXT = 2;

export interface WordVoter {
  source: Source;
  model: string;
  votesOn: VotesOn;
  /** Few enough for a task to take under a second, so that cancelling is prompt. */
  wordsPerTask: number;
  /** Trains on a sample, if the model learns, and returns what votes. */
  prepare(run: ModelRun, drawSample: () => LabelledPassage[]): Promise<Predict> | Predict;
}

type Predict = (passages: LabelledPassage[]) => Promise<TargetProbabilities>;

/** Nothing is stored until every voter has voted, and the corpus is then reassessed once. */
export async function voteOnWords(
  corpus: Corpus,
  voters: readonly WordVoter[],
  only: string | undefined,
  stage: Stage,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const pending = await castVotes(corpus, voters, only, stage, report);
  if (pending.length === 0) return { models: [], homographs: 0, votes: 0, skipped: only ? [only] : [] };
  // Emptying the list frees the index and the votes before the reassessment needs its own memory.
  return runExclusive(corpus, report, () => combineReports(pending.splice(0).map((store) => store())));
}

/** Returns, for each voter, what stores its votes. A voter that has no word to vote on is left out. */
async function castVotes(
  corpus: Corpus,
  voters: readonly WordVoter[],
  only: string | undefined,
  stage: Stage,
  report: ReportProgress,
): Promise<(() => ModelRunReport)[]> {
  const index = WordIndex.load(corpus, only, report);
  const active = voters.filter(({ votesOn }) => index.countTargets(votesOn) > 0);
  if (active.length === 0) return [];
  for (const passage of scanPassages(index, report)) countLabels(passage);
  const pending: (() => ModelRunReport)[] = [];
  const homographs = new Set<string>();
  for (const voter of active) {
    // Each voter has threads of its own, since ending a thread is what gives its memory back.
    const votes = await withModels(
      (done) => report(stage, pending.length + done, active.length),
      async (run) =>
        collectVotes(run, index, voter, await voter.prepare(run, () => drawSample(index, report))),
      { maxThreads: index.wordCount > TRAINING_WORDS ? THREADS_FOR_LONG_TEXT : undefined },
    );
    pending.push(() => storeWordVotes(corpus, index, votes, homographs, report));
  }
  return pending;
}

/** For runs that were asked for the same words. */
export function combineReports(reports: readonly ModelRunReport[]): ModelRunReport {
  return {
    models: reports.flatMap(({ models }) => models),
    homographs: max(reports, ({ homographs }) => homographs) ?? 0,
    votes: sum(reports, ({ votes }) => votes),
    skipped: [],
  };
}

function scanPassages(index: WordIndex, report: ReportProgress): IteratorObject<LabelledPassage> {
  let done = 0;
  return index.iteratePassages().map(({ passage }) => {
    report('preparing', (done += passage.words.length), Math.max(done, index.wordCount));
    return passage;
  });
}

function drawSample(index: WordIndex, report: ReportProgress): LabelledPassage[] {
  const share = TRAINING_WORDS / index.wordCount;
  return scanPassages(index, report)
    .filter(({ text, position }) => (mixHash(hashText(text), position) >>> 0) / 2 ** 32 < share)
    .toArray();
}

/** Adds 1 to the run's progress. */
async function collectVotes(
  run: ModelRun,
  index: WordIndex,
  voter: WordVoter,
  predict: Predict,
): Promise<WordVotes> {
  const tasks: TargetProbabilities[] = [];
  /** For each key, its task counting from 1, and where its probabilities start in that task's. */
  const taskOf = new Int32Array(index.keys.at(-1)! + 1);
  const startOf = new Int32Array(taskOf.length);
  const targetCount = index.countTargets(voter.votesOn);
  const withTargets = index
    .iteratePassages(voter.votesOn)
    .filter(({ passage }) => passage.words.some((word) => word?.isTarget));
  await forEachConcurrently(
    chunksBySize(withTargets, ({ keys }) => keys.length, voter.wordsPerTask),
    async (some) => {
      const probabilities = await predict(some.map(({ passage }) => passage));
      const task = tasks.push(probabilities);
      let start = 0;
      for (const { passage, keys } of some) {
        passage.words.forEach((word, at) => {
          if (!word?.isTarget) return;
          [taskOf[keys[at]!], startOf[keys[at]!]] = [task, start];
          start += word.spelling.names.length;
          run.done += 1 / targetCount;
        });
      }
    },
  );
  return {
    source: voter.source,
    model: voter.model,
    findProbabilities: (key) =>
      tasks[taskOf[key]! - 1]?.subarray(
        startOf[key],
        startOf[key]! + index.findWord(key)!.spelling.names.length,
      ),
  };
}
