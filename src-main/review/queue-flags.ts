// Queue flags are stored with each occurrence, so that the queue and the filters need not read the log.
import { isDeepStrictEqual } from 'node:util';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { QueueFlags, StoredAssessment } from '../corpus/stores/assessments.ts';
import type { SyncTarget } from '../gold/rules/admission.ts';
import { awaitsSync, findConflicts, listSyncTargets } from '../gold/rules/placement.ts';
import {
  countsDiacritizerDoubt,
  loadOccurrenceStates,
  isDeleted,
  isDisputed,
  type OccurrenceState,
} from '../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';
import { chunks } from '../util/chunks.ts';

export const KEYS_AT_A_TIME = 1000;

export function computeQueueFlags(state: OccurrenceState, folders: readonly SyncTarget[]): QueueFlags {
  const { review, assessment } = state;
  const verdict = computeVerdict(review);
  return {
    label: computeLabel(review, assessment.consensus),
    decidedBy: review.decisions.at(-1)?.who ?? null,
    decidedAt: review.decisions.at(-1)?.position ?? null,
    noted: review.note !== null,
    hard: review.isHard,
    disputed: isDisputed(state),
    corrected: verdict !== null && verdict !== 'conflict' && verdict !== (assessment.consensus ?? verdict),
    flagged: review.flagged,
    conflicted: findConflicts(state).length > 0,
    deleted: verdict === null && isDeleted(state),
    unsynced: awaitsSync(state, folders),
  };
}

/** For occurrences whose log entries or gold lines changed, in the transaction that changed them. */
export function updateQueueFlags(
  corpus: Corpus,
  keys: readonly OccurrenceKey[],
  homographs: Iterable<string>,
): void {
  const folders = listSyncTargets(corpus);
  for (const some of chunks(keys, KEYS_AT_A_TIME)) {
    const stateOf = loadOccurrenceStates(corpus, { keys: some });
    const stored = corpus.assessments.loadQueueFlags({ keys: some });
    const rows = some.map((key) => {
      const state = stateOf(key);
      return { key, assessment: state.assessment, flags: computeQueueFlags(state, folders) };
    });
    // Recounting vote tallies is the slow part, so it is skipped where the label and its author are unchanged.
    const relabelled = rows.filter(({ key, flags }) => {
      const was = stored.get(key);
      return was?.label !== flags.label || was.decidedBy !== flags.decidedBy;
    });
    corpus.counts.updateTalliesAround({ keys: relabelled.map(({ key }) => key) }, () =>
      corpus.counts.updateProgressAround({ keys: some }, () => {
        for (const { key, assessment, flags } of rows) corpus.assessments.save(key, assessment, flags);
      }),
    );
  }
  for (const homograph of homographs) corpus.assessments.bumpRevision(homograph);
}

/** Stores the learner's risks for some of a homograph's occurrences, in the caller's transaction. */
export function updateRisks(
  corpus: Corpus,
  homograph: string,
  rows: readonly (readonly [OccurrenceKey, StoredAssessment])[],
): void {
  const stored = corpus.assessments.load({ keys: rows.map(([key]) => key) });
  const changed = rows.filter(([key, now]) => stored.has(key) && !isDeepStrictEqual(stored.get(key), now));
  corpus.counts.updateProgressAround({ keys: changed.map(([key]) => key) }, () =>
    corpus.assessments.saveRisks(changed),
  );
  const crossedKeys = changed.flatMap(([key, { risk }]) =>
    countsDiacritizerDoubt(risk) === countsDiacritizerDoubt(stored.get(key)?.risk ?? risk) ? [] : [key],
  );
  if (crossedKeys.length > 0) updateQueueFlags(corpus, crossedKeys, [homograph]);
}
