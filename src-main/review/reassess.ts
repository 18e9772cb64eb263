// Recomputes consensus, risk and queue flags for the homographs whose votes have changed.
import { CLASSIFIER } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { StaleHomograph, StoredAssessment } from '../corpus/stores/assessments.ts';
import { listSyncTargets } from '../gold/rules/placement.ts';
import { refreshParserVotes } from '../parsers/votes.ts';
import { finishAudits } from '../state/audit-judging.ts';
import {
  loadOccurrenceStates,
  isDecided,
  isDeleted,
  loadReviewStates,
  type OccurrenceState,
} from '../state/occurrence-state.ts';
import { pruneWithdrawn } from '../state/prune.ts';
import { assessHomograph, type Assessment } from '../stats/assess.ts';
import type { PooledModel } from '../stats/pooled/model.ts';
import { chunks, chunksBySize } from '../util/chunks.ts';
import type { ReportProgress } from '../util/progress.ts';
import { computeQueueFlags, KEYS_AT_A_TIME } from './queue-flags.ts';
import { assessWords, updatePooledModel } from './word-risks.ts';

/** A deleted line has no label, whatever the taggers say, so nothing confirms or publishes it unasked. */
const DELETED: StoredAssessment = { consensus: null, suggestion: null, risk: 0, isSuspected: false };

/**
 * How a job changes votes, sources or gold folders: under the job lock, with labels and risk brought up to date on the
 * way out. `work` may be async. It calls `reassess` only where it must itself read current labels.
 */
export function runExclusive<Result>(
  corpus: Corpus,
  report: ReportProgress,
  work: (reassess: () => void) => Result,
): Result {
  const reassess = (): void => reassessStale(corpus);
  const finish = (value: unknown): unknown => {
    reassess();
    return value;
  };
  return corpus.withJobLock(report, () => {
    const result = work(reassess);
    return (result instanceof Promise ? result.then(finish) : finish(result)) as Result;
  });
}

/** Finishes what an act, a tagger's answer or a killed job has left stale. */
export function reassessCorpus(corpus: Corpus, report: ReportProgress): void {
  runExclusive(corpus, report, () => undefined);
}

/** Reassesses after a change of parse mappings or analyses. It takes no lock where parsers' votes are current. */
export function updateParserVotes(corpus: Corpus, report: ReportProgress): void {
  if (corpus.parses.listStale().length > 0) reassessCorpus(corpus, report);
}

function reassessStale(corpus: Corpus): void {
  refreshParserVotes(corpus);
  const model = updatePooledModel(corpus);
  const homographs = corpus.assessments.listStale().map(({ homograph }) => homograph);
  for (const some of chunksBySize(homographs, (form) => corpus.occurrences.countRows(form), KEYS_AT_A_TIME))
    reassessHomographs(corpus, some, model);
  finishAudits(corpus);
}

/** Small homographs are reassessed several at a time, so that they share queries and commits. */
function reassessHomographs(
  corpus: Corpus,
  homographs: readonly string[],
  model: PooledModel | undefined,
): void {
  pruneWithdrawn(corpus, homographs);
  const inputs = corpus.read(() =>
    homographs.map((homograph) => ({
      stale: corpus.assessments.findStale(homograph) as StaleHomograph,
      keys: corpus.occurrences.listKeys(homograph),
    })),
  );
  const allKeys = inputs.flatMap(({ keys }) => keys);
  const stateOf = loadOccurrenceStates(corpus, { keys: allKeys });
  const loaded = inputs.map(({ stale, keys }) => ({
    homograph: stale.homograph,
    states: keys.map((key) => Object.assign(stateOf(key), { key })),
  }));
  const saveFindings = corpus.read(() =>
    model ? assessPooled(corpus, model, loaded) : assessEach(corpus, loaded),
  );

  const allStates = loaded.flatMap(({ states }) => states);
  for (const state of allStates) if (isDeleted(state)) state.assessment = DELETED;
  const folders = listSyncTargets(corpus);
  corpus.writeInChunks(chunks(allStates, KEYS_AT_A_TIME), (states) => {
    // The expert may have gone on deciding since the log was read.
    const currentReviewOf = loadReviewStates(corpus, { keys: states.map(({ key }) => key) });
    for (const state of states) {
      state.review = currentReviewOf(state.key);
      corpus.assessments.save(state.key, state.assessment, computeQueueFlags(state, folders));
    }
  });

  corpus.write(() => {
    saveFindings();
    for (const { stale } of inputs) corpus.assessments.markFresh(stale);
    corpus.counts.recount(homographs, allKeys);
  });
}

interface LoadedHomograph {
  homograph: string;
  states: (OccurrenceState & { key: OccurrenceKey })[];
}

/** Sets each state's `assessment`, in place. Returns what stores the rest, in the transaction that ends the reassessment. */
function assessPooled(corpus: Corpus, model: PooledModel, loaded: readonly LoadedHomograph[]): () => void {
  const doubts = assessWords(
    corpus,
    model,
    loaded.map(({ homograph, states }) => ({ homograph, words: states })),
  );
  return () => {
    corpus.doubts.replace(
      loaded.map(({ homograph }) => homograph),
      doubts,
    );
    for (const { homograph, states } of loaded)
      if (states.some(isDecided)) corpus.learning.bumpVersion(homograph, 'inputs');
    corpus.learning.outdateAny();
  };
}

/** The same for homograph sentences. */
function assessEach(corpus: Corpus, loaded: readonly LoadedHomograph[]): () => void {
  const results = loaded.map((one) => ({ ...one, ...assessByVotes(corpus, one.homograph, one.states) }));
  return () => {
    for (const { homograph, states, reliability, wasLearnt } of results) {
      const canLearn = states.some(isDecided) || reliability.has(CLASSIFIER.name);
      const learnt = wasLearnt ? corpus.counts.loadReliability(homograph) : {};
      for (const [name, accuracy] of Object.entries(learnt))
        if (reliability.has(name)) reliability.set(name, accuracy);
      corpus.counts.saveReliability(homograph, reliability);
      if (canLearn || corpus.learning.has(homograph)) corpus.learning.bumpVersion(homograph, 'inputs');
    }
  };
}

function assessByVotes(
  corpus: Corpus,
  homograph: string,
  states: readonly OccurrenceState[],
): { reliability: Map<string, number>; wasLearnt: boolean } {
  const digits = corpus.inventory.listAnalyses(homograph).map(({ digit }) => digit);
  const { readings, assessments, reliability } = assessHomograph(digits, states);

  // The learner's last risks are kept until it runs again: they beat the votes alone, and the queue jumps less.
  const wasLearnt = corpus.learning.has(homograph);
  const stillHolds = ({ consensus, suggestion }: Assessment, byVotes: Assessment): boolean =>
    wasLearnt && consensus === byVotes.consensus && suggestion !== null && readings.includes(suggestion);
  states.forEach((state, index) => {
    const byVotes = assessments[index] as Assessment;
    if (!stillHolds(state.assessment, byVotes)) state.assessment = { ...byVotes, isSuspected: false };
  });
  return { reliability, wasLearnt };
}
