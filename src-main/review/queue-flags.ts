// Keeps the stored queue in step with the votes and the log.
import { isDeepStrictEqual } from 'node:util';
import { chunks, chunksBySize } from '../util/chunks.ts';
import { CLASSIFIER } from '../concepts/index.ts';
import type { QueueFlags, Stale, StoredAssessment } from '../corpus/assessments.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Key } from '../corpus/scope.ts';
import { refreshParserVotes } from '../parsers/votes.ts';
import type { ReportProgress } from '../util/progress.ts';
import { assessHomograph, type Assessment } from '../stats/assess.ts';
import { awaitsSync, conflictsOf, syncedFolders, type Folder } from '../gold/rules/placement.ts';
import { finishAudits } from '../state/audit-judging.ts';
import {
  backsLean,
  loadOccurrenceStates,
  isDeleted,
  isDisputed,
  loadReviewStates,
  type OccurrenceState,
} from '../state/occurrence-state.ts';
import { pruneWithdrawn } from '../state/prune.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';

const KEYS_AT_A_TIME = 1000;
/** A deleted line has no label, whatever the taggers say, so nothing confirms or publishes it unasked. */
const DELETED: StoredAssessment = { consensus: null, suggestion: null, risk: 0, isSuspected: false };

export function computeQueueFlags(state: OccurrenceState, folders: readonly Folder[]): QueueFlags {
  const verdict = computeVerdict(state.review);
  return {
    label: computeLabel(state.review, state.assessment.consensus),
    decidedBy: state.review.decisions.at(-1)?.who ?? null,
    decidedAt: state.review.decisions.at(-1)?.position ?? null,
    noted: state.review.note !== null,
    hard: state.review.isHard,
    disputed: isDisputed(state),
    corrected:
      verdict !== null && verdict !== 'conflict' && verdict !== (state.assessment.consensus ?? verdict),
    flagged: state.review.flagged,
    conflicted: conflictsOf(state).length > 0,
    deleted: verdict === null && isDeleted(state),
    unsynced: awaitsSync(state, folders),
  };
}

/** For occurrences whose log or gold lines changed. Call it in the transaction that changed them. */
export function updateQueueFlags(corpus: Corpus, keys: readonly Key[], homographs: Iterable<string>): void {
  const folders = syncedFolders(corpus);
  for (const some of chunks(keys, KEYS_AT_A_TIME)) {
    const stateOf = loadOccurrenceStates(corpus, { keys: some });
    const stored = corpus.assessments.loadQueueFlags({ keys: some });
    const rows = some.map((key) => {
      const state = stateOf(key);
      return { key, assessment: state.assessment, marks: computeQueueFlags(state, folders) };
    });
    // Counting votes costs the most, and a sync changes no label.
    const relabelled = rows.filter(({ key, marks }) => {
      const was = stored.get(key);
      return was?.label !== marks.label || was.decidedBy !== marks.decidedBy;
    });
    corpus.counts.keepingTallies({ keys: relabelled.map(({ key }) => key) }, () =>
      corpus.counts.keepingProgress({ keys: some }, () => {
        for (const { key, assessment, marks } of rows) corpus.assessments.save(key, assessment, marks);
      }),
    );
  }
  for (const homograph of homographs) corpus.assessments.noteChange(homograph);
}

/** Stores the learner's risks for some of a homograph's occurrences. Call it in a transaction. */
export function updateRisks(
  corpus: Corpus,
  homograph: string,
  rows: readonly (readonly [Key, StoredAssessment])[],
): void {
  const stored = corpus.assessments.load({ keys: rows.map(([key]) => key) });
  const changed = rows.filter(([key, now]) => stored.has(key) && !isDeepStrictEqual(stored.get(key), now));
  corpus.counts.keepingProgress({ keys: changed.map(([key]) => key) }, () =>
    corpus.assessments.saveRisks(changed),
  );
  const crossed = changed.filter(
    ([key, { risk }]) => backsLean(risk) !== backsLean(stored.get(key)?.risk ?? risk),
  );
  if (crossed.length > 0)
    updateQueueFlags(
      corpus,
      crossed.map(([key]) => key),
      [homograph],
    );
}

/** Computes consensus and risk anew wherever votes have changed. Only for use inside `asOnlyJob`. */
export function reassessStale(corpus: Corpus): void {
  refreshParserVotes(corpus);
  const homographs = corpus.assessments.stale().map(({ homograph }) => homograph);
  for (const some of chunksBySize(homographs, (form) => corpus.occurrences.countRows(form), KEYS_AT_A_TIME))
    reassess(corpus, some);
  finishAudits(corpus);
}

/** Brings parsers' votes up to date, and then the queue. */
export function revote(corpus: Corpus, report: ReportProgress): void {
  if (corpus.parses.stale().length === 0) return;
  corpus.asOnlyJob(report, () => reassessStale(corpus));
}

/** Small homographs come several at a time, so that they share queries and commits. */
function reassess(corpus: Corpus, homographs: readonly string[]): void {
  pruneWithdrawn(corpus, homographs);
  const [stales, keysByHomograph] = corpus.read(() => [
    homographs.map((homograph) => corpus.assessments.findStale(homograph) as Stale),
    homographs.map((homograph) => corpus.occurrences.listKeys(homograph)),
  ]);
  const keys = keysByHomograph.flat();
  const stateOf = loadOccurrenceStates(corpus, { keys });
  const results = corpus.read(() =>
    stales.map((stale, index) => {
      const states = (keysByHomograph[index] as Key[]).map(stateOf);
      return { stale, states, ...assessByVotes(corpus, stale.homograph, states) };
    }),
  );

  const states = results.flatMap((result) => result.states);
  const folders = syncedFolders(corpus);
  corpus.writeInChunks(chunks(keys, KEYS_AT_A_TIME).entries(), ([index, chunk]) => {
    // The expert may have gone on deciding since the log was read.
    const standingNow = loadReviewStates(corpus, { keys: chunk });
    chunk.forEach((key, offset) => {
      const state = states[index * KEYS_AT_A_TIME + offset] as OccurrenceState;
      state.review = standingNow(key);
      corpus.assessments.save(key, state.assessment, computeQueueFlags(state, folders));
    });
  });

  corpus.write(() => {
    for (const { stale, states: own, reliability, wasLearnt } of results) {
      const { homograph } = stale;
      const canLearn =
        own.some(({ review: standing }) => standing.decisions.length > 0) || reliability.has(CLASSIFIER.name);
      const learnt = wasLearnt ? corpus.counts.reliabilityOn(homograph) : {};
      for (const [name, accuracy] of Object.entries(learnt))
        if (reliability.has(name)) reliability.set(name, accuracy);
      corpus.counts.saveReliability(homograph, reliability);
      if (canLearn || corpus.learning.has(homograph)) corpus.learning.noteChange(homograph, 'inputs');
      corpus.assessments.markFresh(stale);
    }
    corpus.counts.recount(homographs, keys);
  });
}

/** Gives each of the homograph's dossiers its new assessment. */
function assessByVotes(
  corpus: Corpus,
  homograph: string,
  states: readonly OccurrenceState[],
): { reliability: Map<string, number>; wasLearnt: boolean } {
  const digits = corpus.inventory.listAnalyses(homograph).map(({ digit }) => digit);
  const { readings, assessments, reliability } = assessHomograph(digits, states);

  // Until the learner has caught up, what it said is nearer the truth than the votes alone, and moves the queue less.
  const wasLearnt = corpus.learning.has(homograph);
  const stillHolds = ({ consensus, suggestion }: Assessment, byVotes: Assessment): boolean =>
    wasLearnt && consensus === byVotes.consensus && suggestion !== null && readings.includes(suggestion);
  states.forEach((state, index) => {
    const byVotes = assessments[index] as Assessment;
    if (isDeleted(state)) state.assessment = DELETED;
    else if (!stillHolds(state.assessment, byVotes)) state.assessment = { ...byVotes, isSuspected: false };
  });
  return { reliability, wasLearnt };
}
