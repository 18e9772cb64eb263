// What the expert does to a sentence. Each act shows at once, and is written in its turn.
import type { Change, Decision, OccurrenceView } from '../../src-main/api/types.ts';
import { formatMarked, type Sentence } from '../../src-main/hebrew/sentence.ts';
import { prepareCall } from '../host/idempotent.ts';
import { events } from './events.ts';
import { learnFrom } from './models.ts';
import { useApp } from './store.ts';
import { extendTrail } from './undo-stack.ts';
import { submit } from './writes.ts';

function act(before: OccurrenceView, changes: Partial<OccurrenceView>, send: () => Promise<Change>): void {
  const after = { ...before, ...changes };
  const onSaved = (): void => {
    if (!changes.decisions) return;
    learnFrom([after]);
    events.emit('decisionSaved', after);
  };
  events.emit('actSubmitted', before.id);
  extendTrail({ before, after });
  submit({ before, after, send, onSaved });
}

const expert = (): string => useApp.getState().app?.preferences.expert ?? '';

function outcomeOf({ conflicts }: OccurrenceView, decision: Decision): Partial<OccurrenceView> {
  return {
    label: decision.kind === 'exclude' ? null : decision.reading,
    decisions: [{ decision, who: expert(), at: new Date().toISOString() }],
    conflicts: conflicts.filter((conflict) => conflict === 'texts'),
  };
}

export function decideOn(occurrence: OccurrenceView, decision: Decision): void {
  const outcome = outcomeOf(occurrence, decision);
  const isHard = occurrence.isHard && outcome.label === occurrence.label;
  act(occurrence, { ...outcome, isHard }, prepareCall('review.decide', { ids: [occurrence.id], decision }));
}

export function confirmOn(occurrence: OccurrenceView): void {
  if (occurrence.label !== null) decideOn(occurrence, { kind: 'confirm', reading: occurrence.label });
}

/** "The label is right, the model is wrong" also confirms the label. */
export function toggleHard(occurrence: OccurrenceView): void {
  const { id, label } = occurrence;
  const isHard = !occurrence.isHard;
  const outcome = isHard && label !== null ? outcomeOf(occurrence, { kind: 'confirm', reading: label }) : {};
  act(occurrence, { ...outcome, isHard }, prepareCall('review.markHard', { ids: [id], isHard }));
}

/** Settles a conflict of texts. */
export function keepTextOn(occurrence: OccurrenceView, sentence: Sentence): void {
  const conflicts = occurrence.conflicts.filter((conflict) => conflict !== 'texts');
  const send = prepareCall('review.rewrite', { id: occurrence.id, text: formatMarked(sentence) });
  act(occurrence, { sentence, conflicts, rivalTexts: [] }, send);
}

export function toggleFlag(occurrence: OccurrenceView): void {
  const flagged = !occurrence.flagged;
  act(occurrence, { flagged }, prepareCall('review.flag', { id: occurrence.id, flagged }));
}

export function saveNote(occurrence: OccurrenceView, text: string): void {
  if (text === (occurrence.note ?? '')) return;
  const notes = text ? [{ who: expert(), text }] : [];
  act(occurrence, { note: text || null, notes }, prepareCall('review.note', { id: occurrence.id, text }));
}
