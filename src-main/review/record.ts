// Each of the expert's acts is one batch in the log: one durable transaction, and one step of undo.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author, Entry, NewEntry } from '../corpus/stores/log.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { applyInventoryEdits, applyTextEdits, hasLooseAnalysis } from '../state/apply-edits.ts';
import { judgeAudits } from '../state/audit-judging.ts';
import { updateQueueFlags } from './queue-flags.ts';
import { loadHomographView } from './overview.ts';
import { loadOccurrenceViews } from './queue.ts';
import { findStandingEntries, subjectOf } from '../state/review-state.ts';
import type { Change } from './views.ts';

export type Step = Pick<NewEntry, 'homograph' | 'key' | 'act'>;

const keysAmong = (steps: readonly Step[]): OccurrenceKey[] => [
  ...new Set(steps.flatMap(({ key }) => key ?? [])),
];

/** Returns the function that gives all the entries about a step's occurrence, or about its inventory. */
export function entriesAround(corpus: Corpus, steps: readonly Step[]): (step: Step) => Entry[] {
  const byKey = corpus.log.load({ keys: keysAmong(steps) });
  const inventories = new Set(steps.flatMap(({ key, homograph }) => (key === null ? [homograph] : [])));
  const byHomograph = new Map([...inventories].map((form) => [form, corpus.log.ofInventory(form)]));
  return ({ key, homograph }) => (key === null ? byHomograph.get(homograph) : byKey.get(key)) ?? [];
}

/** Each step replaces whatever stands on its subject. `plan` runs under the write lock. */
export function perform(corpus: Corpus, author: Author, plan: () => Step[]): Change {
  return corpus.write(() => {
    const steps = plan();
    const around = entriesAround(corpus, steps);
    const replacedBy = (step: Step): string[] =>
      findStandingEntries(around(step)).flatMap(({ id, act }) =>
        subjectOf(act) === subjectOf(step.act) ? [id] : [],
      );
    return record(
      corpus,
      author,
      steps.map((step) => ({ ...step, supersedes: replacedBy(step) })),
    );
  });
}

/** Flags, notes and guidelines teach nothing. `since` is the log's length before the steps. */
function noteForLearner(corpus: Corpus, steps: readonly Step[], since: number): void {
  const isRewritten = corpus.log.rewrittenKeys(since).length > 0;
  for (const [homograph, own] of Map.groupBy(steps, (step) => step.homograph)) {
    const isReanalysed = own.some(({ key, act }) => key === null && act.kind !== 'guideline');
    if (corpus.learning.has(homograph) && (isRewritten || isReanalysed))
      corpus.learning.bumpVersion(homograph, 'inputs');
    else if (own.some(({ key, act }) => key !== null && ['decision', 'history'].includes(subjectOf(act))))
      corpus.learning.bumpVersion(homograph, 'decisions');
  }
}

/** Appends the steps as one log batch, and updates all that derives from them. The caller opens the transaction. */
export function record(
  corpus: Corpus,
  author: Author,
  steps: readonly (Step & Pick<NewEntry, 'supersedes'>)[],
): Change {
  const stamp = { ...author, batch: randomUUID(), at: new Date().toISOString() };
  const position = corpus.log.lastPosition();
  for (const step of steps) corpus.log.append({ id: randomUUID(), ...stamp, ...step });

  const keys = keysAmong(steps);
  const homographs = [...new Set(steps.map(({ homograph }) => homograph))];
  // Most acts are plain decisions, which edit nothing.
  const mayEdit = steps.some(({ act }) => 'was' in act || 'parse' in act || subjectOf(act) === 'history');
  const replaces = steps.some(({ supersedes }) => supersedes.length > 0);
  const swept = homographs
    .filter((homograph) => mayEdit || (replaces && hasLooseAnalysis(corpus, homograph)))
    .filter((homograph) => applyInventoryEdits(corpus, homograph, stamp.batch));
  if (mayEdit) applyTextEdits(corpus, keys);
  // The history can reach a sentence that went with a withdrawn import. The act holds it, so reassessing brings it back.
  const revived = mayEdit
    ? homographs.filter(
        (form) => !new Set(keys).isDisjointFrom(new Set(corpus.occurrences.listWithdrawnKeys(form))),
      )
    : [];
  for (const form of revived) corpus.assessments.markStale(form);
  updateQueueFlags(corpus, keys, homographs);
  noteForLearner(corpus, steps, position);
  judgeAudits(corpus, stamp.batch);
  return {
    occurrences: loadOccurrenceViews(corpus, keys),
    homographs: homographs.map((form) => loadHomographView(corpus, form)),
    isSweeping: swept.length + revived.length > 0,
  };
}
