// What the expert does to the sentence that is showing.
import type { Change, Decision, OccurrenceView, Reading } from '../../src-main/api/types.ts';
import { notify, useApp } from '../app/store.ts';
import { call } from '../host/host.ts';
import { t } from '../i18n/i18n.ts';
import { learnFrom } from '../models/runs.ts';
import { moveBy, reveal } from './queue.ts';
import { currentOf, useReview } from './store.ts';
import { extendTrail, forgetTrail, retrace } from './trail.ts';
import { submit } from './writes.ts';

function act(before: OccurrenceView, changes: Partial<OccurrenceView>, send: () => Promise<Change>): void {
  const step = { before, after: { ...before, ...changes } };
  extendTrail(step);
  submit({ ...step, send, onSaved: () => learnFrom(changes.decisions ? [step.after] : []) });
}

export function decide(decision: Decision): void {
  const current = currentOf(useReview.getState());
  if (!current) return;
  const who = useApp.getState().app?.preferences.expert ?? '';
  const changes = {
    label: decision.kind === 'exclude' ? null : decision.reading,
    decisions: [{ decision, who, at: new Date().toISOString() }],
    conflicts: [],
  };
  act(current, changes, () => call('review.decide', { ids: [current.id], decision }));
  moveBy(1);
}

export function choose(reading: Reading): void {
  decide({ kind: 'choose', reading });
}

export function confirm(): void {
  const label = currentOf(useReview.getState())?.label ?? null;
  if (label === null) notify({ text: t('review.nothingToConfirm') });
  else decide({ kind: 'confirm', reading: label });
}

export function toggleFlag(): void {
  const current = currentOf(useReview.getState());
  if (!current) return;
  const flagged = !current.flagged;
  act(current, { flagged }, () => call('review.flag', { id: current.id, flagged }));
}

export function saveNote(occurrence: OccurrenceView, text: string): void {
  if (text === (occurrence.note ?? '')) return;
  act(occurrence, { note: text || null }, () => call('review.note', { id: occurrence.id, text }));
}

export function travel(direction: 'undo' | 'redo'): void {
  const back = retrace(direction);
  submit({
    ...back,
    send: () => call(`review.${direction}`, {}),
    onSaved: (change) => {
      const [touched] = change?.occurrences ?? [];
      if (touched && touched.id === back?.after.id) return;
      forgetTrail();
      if (touched) reveal(touched);
      else if (!change) notify({ text: t(`review.nothingTo.${direction}`) });
    },
  });
  if (back) reveal(back.before);
}
