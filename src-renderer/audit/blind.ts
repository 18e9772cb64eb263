// The stages of an audit: the blind reading, and then its mismatches on the review screen.
import { create } from 'zustand';
import type { Answer, AuditView } from '../../src-main/api/types.ts';
import { descend, showScreen } from '../app/navigation.ts';
import { notifyOfError, useApp } from '../app/store.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { judge, restart } from '../review/queue.ts';
import { submit } from '../review/writes.ts';

interface BlindState {
  audit: AuditView | null;
  /** One past the last sentence, the expert is asked whether to see the labels. */
  cursor: number;
}

export const useBlind = create<BlindState>(() => ({ audit: null, cursor: 0 }));

const { getState, setState } = useBlind;

export function blindSentence({ audit, cursor }: BlindState): AuditView['blind'][number] | undefined {
  return audit?.blind[cursor];
}

export function unanswered({ audit }: BlindState): number {
  return audit?.blind.filter(({ answer }) => answer === null).length ?? 0;
}

function nextUnanswered({ blind }: AuditView, from = 0): number {
  const index = blind.findIndex(({ answer }, place) => place >= from && answer === null);
  return index < 0 ? blind.length : index;
}

function enter(audit: AuditView): void {
  if (audit.stage === 'blind') {
    setState({ audit, cursor: nextUnanswered(audit) });
    if (useApp.getState().screen !== 'blind') descend('blind');
  } else if (audit.stage === 'judging') judge(audit);
  else {
    restart({ homograph: audit.homograph, filter: 'disputed' });
    showScreen('stopping', audit.homograph);
  }
}

/** Goes on from wherever the audit has got to. */
export function resumeAudit(id: number): Promise<void> {
  return inOrder(() => call('audit.view', { audit: id })).then(enter, notifyOfError);
}

export function moveBlind(steps: number): void {
  setState(({ audit, cursor }) => ({
    cursor: Math.max(0, Math.min(cursor + steps, audit?.blind.length ?? 0)),
  }));
}

export function answerBlind(answer: Answer): void {
  const { audit, cursor } = getState();
  const sentence = blindSentence(getState());
  if (!audit || !sentence) return;
  const answered = { ...audit, blind: audit.blind.with(cursor, { ...sentence, answer }) };
  setState({ audit: answered, cursor: nextUnanswered(answered, cursor) });
  submit({
    send: () => call('audit.answer', { audit: audit.id, place: sentence.place, answer }).then(() => null),
  });
}

/** With sentences still to read, it goes to the first of them instead. */
export async function finishBlind(): Promise<void> {
  const { audit } = getState();
  if (!audit) return;
  try {
    // The corpus is asked, since an answer that failed to be saved may have been given up.
    const saved = await inOrder(() => call('audit.view', { audit: audit.id }));
    enter(saved.answered < saved.size ? saved : await call('audit.open', { audit: audit.id }));
  } catch (error) {
    notifyOfError(error);
  }
}
