// The expert's acts on one occurrence. Each shows optimistically, and is written in order.
import type { Change, Decision, OccurrenceView } from '../../src-main/api/types.ts';
import { formatMarked, type Sentence } from '../../src-main/hebrew/sentence.ts';
import { prepareCall } from '../host/host.ts';
import { events } from './events.ts';
import { countTowardsRefit } from './models.ts';
import { useApp } from './store.ts';
import { pushUndoStep } from './undo-stack.ts';
import { submitWrite } from './writes.ts';

function submitAct(
  before: OccurrenceView,
  changes: Partial<OccurrenceView>,
  send: () => Promise<Change>,
): void {
  const after = { ...before, ...changes };
  const onSaved = (): void => {
    if (!changes.decisions) return;
    countTowardsRefit([after]);
    events.emit('decisionSaved', after);
  };
  events.emit('actSubmitted', before.id);
  pushUndoStep({ before, after });
  submitWrite({ before, after, send, onSaved });
}

const expert = (): string => useApp.getState().app?.preferences.expert ?? '';

function toDecidedFields({ conflicts }: OccurrenceView, decision: Decision): Partial<OccurrenceView> {
  return {
    label: decision.kind === 'exclude' ? null : decision.reading,
    decisions: [{ decision, who: expert(), at: new Date().toISOString() }],
    conflicts: conflicts.filter((conflict) => conflict === 'texts'),
  };
}

export function submitDecision(occurrence: OccurrenceView, decision: Decision): void {
  const outcome = toDecidedFields(occurrence, decision);
  const isHard = occurrence.isHard && outcome.label === occurrence.label;
  const send = prepareCall('review.decide', { ids: [occurrence.id], decision });
  submitAct(occurrence, { ...outcome, isHard }, send);
}

export function submitConfirmation(occurrence: OccurrenceView): void {
  if (occurrence.label !== null) submitDecision(occurrence, { kind: 'confirm', reading: occurrence.label });
}

/** "The label is right, the model is wrong" also confirms the label. */
export function toggleHard(occurrence: OccurrenceView): void {
  const { id, label } = occurrence;
  const isHard = !occurrence.isHard;
  const outcome =
    isHard && label !== null ? toDecidedFields(occurrence, { kind: 'confirm', reading: label }) : {};
  submitAct(occurrence, { ...outcome, isHard }, prepareCall('review.markHard', { ids: [id], isHard }));
}

/** Resolves a conflict of texts. */
export function submitKeptText(occurrence: OccurrenceView, sentence: Sentence): void {
  const conflicts = occurrence.conflicts.filter((conflict) => conflict !== 'texts');
  const send = prepareCall('review.rewrite', { id: occurrence.id, text: formatMarked(sentence) });
  submitAct(occurrence, { sentence, conflicts, rivalTexts: [] }, send);
}

export function toggleFlag(occurrence: OccurrenceView): void {
  const flagged = !occurrence.flagged;
  submitAct(occurrence, { flagged }, prepareCall('review.flag', { id: occurrence.id, flagged }));
}

export function saveNote(occurrence: OccurrenceView, text: string): void {
  if (text === (occurrence.note ?? '')) return;
  const notes = text ? [{ who: expert(), text }] : [];
  const send = prepareCall('review.note', { id: occurrence.id, text });
  submitAct(occurrence, { note: text || null, notes }, send);
}
