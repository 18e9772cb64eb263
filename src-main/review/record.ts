// Every act of the expert's is saved here, as one log batch: one durable transaction, and one step of undo.
import { randomUUID } from 'node:crypto';
import { subjectOf } from '../concepts/acts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Author, Entry, NewEntry } from '../corpus/stores/log.ts';
import { applyInventoryEdits, applyTextEdits, hasOrphanAnalysis } from '../state/apply-edits.ts';
import { judgeAudits } from '../state/audit-judging.ts';
import { findStandingEntries } from '../state/review-state.ts';
import { loadHomographView } from './overview.ts';
import { updateQueueFlags } from './queue-flags.ts';
import { loadOccurrenceViews } from './queue.ts';
import type { Change } from './views.ts';

export type PlannedEntry = Pick<NewEntry, 'homograph' | 'key' | 'act'>;

const listKeys = (planned: readonly PlannedEntry[]): OccurrenceKey[] => [
  ...new Set(planned.flatMap(({ key }) => key ?? [])),
];

/** Returns a lookup of all log entries on the same occurrence, or the same inventory, as a planned entry. */
export function loadRelatedEntries(
  corpus: Corpus,
  planned: readonly PlannedEntry[],
): (entry: PlannedEntry) => Entry[] {
  const byKey = corpus.log.load({ keys: listKeys(planned) });
  const inventories = new Set(planned.flatMap(({ key, homograph }) => (key === null ? [homograph] : [])));
  const byHomograph = new Map([...inventories].map((form) => [form, corpus.log.loadInventoryEntries(form)]));
  return ({ key, homograph }) => (key === null ? byHomograph.get(homograph) : byKey.get(key)) ?? [];
}

/** `plan` runs under the write lock. Each entry that it returns supersedes the standing entries on its subject. */
export function recordAct(corpus: Corpus, author: Author, plan: () => PlannedEntry[]): Change {
  return corpus.write(() => {
    const planned = plan();
    const relatedTo = loadRelatedEntries(corpus, planned);
    const withSuperseded = (entry: PlannedEntry) => {
      const standing = findStandingEntries(relatedTo(entry));
      const superseded = standing.filter(({ act }) => subjectOf(act) === subjectOf(entry.act));
      return { ...entry, supersedes: superseded.map(({ id }) => id) };
    };
    return appendBatch(corpus, author, planned.map(withSuperseded));
  });
}

/**
 * Tells the learner what to recompute. Flags, notes and guidelines do not affect it. `since` is the log's position
 * before the act.
 */
function markForLearner(corpus: Corpus, planned: readonly PlannedEntry[], since: number): void {
  const isRewritten = corpus.log.listRewrittenKeys(since).length > 0;
  for (const [homograph, own] of Map.groupBy(planned, (entry) => entry.homograph)) {
    const isReanalysed = own.some(({ key, act }) => key === null && act.kind !== 'guideline');
    if (corpus.learning.has(homograph) && (isRewritten || isReanalysed))
      corpus.learning.bumpVersion(homograph, 'inputs');
    else if (own.some(({ key, act }) => key !== null && ['decision', 'reversal'].includes(subjectOf(act))))
      corpus.learning.bumpVersion(homograph, 'decisions');
  }
}

/** Appends one log batch and updates all that derives from it, in the caller's transaction. */
export function appendBatch(
  corpus: Corpus,
  author: Author,
  planned: readonly (PlannedEntry & Pick<NewEntry, 'supersedes'>)[],
): Change {
  const stamp = { ...author, batch: randomUUID(), at: new Date().toISOString() };
  const position = corpus.log.lastPosition();
  for (const entry of planned) corpus.log.append({ id: randomUUID(), ...stamp, ...entry });

  const keys = listKeys(planned);
  const homographs = [...new Set(planned.map(({ homograph }) => homograph))];
  // Most acts are plain decisions, which edit nothing.
  const mayEdit = planned.some(({ act }) => 'was' in act || 'parse' in act || subjectOf(act) === 'reversal');
  const replaces = planned.some(({ supersedes }) => supersedes.length > 0);
  const reanalysed = homographs
    .filter((homograph) => mayEdit || (replaces && hasOrphanAnalysis(corpus, homograph)))
    .filter((homograph) => applyInventoryEdits(corpus, homograph, stamp.batch));
  if (mayEdit) applyTextEdits(corpus, keys);
  // The history can revert an edit on a withdrawn occurrence. The entry refers to it, so reassessing shows it again.
  const touchesWithdrawn = (form: string): boolean =>
    !new Set(keys).isDisjointFrom(new Set(corpus.occurrences.listWithdrawnKeys(form)));
  const restored = mayEdit ? homographs.filter(touchesWithdrawn) : [];
  for (const form of restored) corpus.assessments.markStale(form);
  updateQueueFlags(corpus, keys, homographs);
  markForLearner(corpus, planned, position);
  judgeAudits(corpus, stamp.batch);
  return {
    occurrences: loadOccurrenceViews(corpus, keys),
    homographs: homographs.map((form) => loadHomographView(corpus, form)),
    affectsHomograph: reanalysed.length + restored.length > 0,
  };
}
