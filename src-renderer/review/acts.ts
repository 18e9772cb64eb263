// What the expert does to a sentence. Each act shows at once, and is written in its turn.
import type { Change, Decision, OccurrenceView } from '../../src-main/api/types.ts';
import { notify, useApp } from '../app/store.ts';
import { pointAtLines } from '../concordance/lines.ts';
import { dropFromOffers, offerAfter, withdrawOffers } from '../family/offers.ts';
import { closePage, reopenPage } from '../family/page.ts';
import { call } from '../host/host.ts';
import { t } from '../i18n/i18n.ts';
import { learnFrom } from '../models/runs.ts';
import { refresh, reveal } from './queue.ts';
import { extendTrail, forgetTrail, retrace } from './trail.ts';
import { submit } from './writes.ts';

function act(before: OccurrenceView, changes: Partial<OccurrenceView>, send: () => Promise<Change>): void {
  const after = { ...before, ...changes };
  const onSaved = (): void => {
    if (!changes.decisions) return;
    learnFrom([after]);
    offerAfter([after]);
  };
  dropFromOffers(before.id);
  extendTrail({ before, after });
  submit({ before, after, send, onSaved });
}

const expert = (): string => useApp.getState().app?.preferences.expert ?? '';

function outcomeOf(decision: Decision): Partial<OccurrenceView> {
  return {
    label: decision.kind === 'exclude' ? null : decision.reading,
    decisions: [{ decision, who: expert(), at: new Date().toISOString() }],
    conflicts: [],
  };
}

export function decideOn(occurrence: OccurrenceView, decision: Decision): void {
  const outcome = outcomeOf(decision);
  const isHard = occurrence.isHard && outcome.label === occurrence.label;
  act(occurrence, { ...outcome, isHard }, () => call('review.decide', { ids: [occurrence.id], decision }));
}

export function confirmOn(occurrence: OccurrenceView): void {
  if (occurrence.label !== null) decideOn(occurrence, { kind: 'confirm', reading: occurrence.label });
}

/** "The label is right, the model is wrong" also confirms the label. */
export function toggleHard(occurrence: OccurrenceView): void {
  const { id, label } = occurrence;
  const isHard = !occurrence.isHard;
  const outcome = isHard && label !== null ? outcomeOf({ kind: 'confirm', reading: label }) : {};
  act(occurrence, { ...outcome, isHard }, () => call('review.markHard', { ids: [id], isHard }));
}

export function toggleFlag(occurrence: OccurrenceView): void {
  const flagged = !occurrence.flagged;
  act(occurrence, { flagged }, () => call('review.flag', { id: occurrence.id, flagged }));
}

export function saveNote(occurrence: OccurrenceView, text: string): void {
  if (text === (occurrence.note ?? '')) return;
  const notes = text ? [{ who: expert(), text }] : [];
  act(occurrence, { note: text || null, notes }, () => call('review.note', { id: occurrence.id, text }));
}

/** Never leaves the screen, but for a family's page. Where that cannot show what was touched, a notice tells. */
export function travel(direction: 'undo' | 'redo'): void {
  const isReviewing = (): boolean => useApp.getState().screen === 'review';
  const back = retrace(direction);
  withdrawOffers();
  closePage();
  submit({
    ...back,
    send: () => call(`review.${direction}`, {}),
    onSaved: (change) => {
      const touched = change?.occurrences ?? [];
      const only = touched.length === 1 ? touched[0] : undefined;
      const wasForeseen = only !== undefined && only.id === back?.after.id;
      if (!wasForeseen) forgetTrail();
      closePage();
      if (!change) notify({ text: t(`review.nothingTo.${direction}`) });
      else if (direction === 'undo' && !wasForeseen && isReviewing() && reopenPage(touched)) void refresh();
      else if (only && isReviewing()) {
        if (!wasForeseen) reveal(only);
      } else {
        const count = touched.length;
        notify({
          text: t(`review.travelled.${direction}.${count > 0 ? 'sentences' : 'inventory'}`, { count }),
        });
        if (isReviewing()) void refresh();
        else if (!wasForeseen) pointAtLines(touched);
      }
    },
  });
  if (back && isReviewing()) reveal(back.before);
  else if (back) pointAtLines([back.before]);
}
