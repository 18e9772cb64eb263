// Blind reading, which audits and the tagger mode share, and the stages of an audit.
import { create } from 'zustand';
import type { Analysis, Answer, AuditView } from '../../src-main/api/types.ts';
import { notifyOfNoAnalysis } from '../commands/digits.ts';
import { call, setBlindMode } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { useOpening } from '../host/opening.ts';
import { pushScreen, showScreen } from '../state/navigation.ts';
import { openMismatches, restartQueue } from '../state/queue.ts';
import { hasDocuments, homographOf, notifyOfError, useApp } from '../state/store.ts';
import { submitWrite } from '../state/writes.ts';
import { listChoices, listDisguisedChoices, type Choice } from './choices.ts';

export type BlindSentence = AuditView['blind'][number] & {
  /** The number of the card that was chosen, which the answer does not tell if it was a foil. */
  chosen?: number | undefined;
};

interface BlindState {
  sentences: BlindSentence[];
  /** An index into the sentences. One past the last shows the end of the reading. */
  cursor: number;
  /** Where an answer goes: to an audit, or to a tagger's votes. */
  save: (sentence: BlindSentence, answer: Answer) => void;
  audit: number | null;
}

export const useBlind = create<BlindState>(() => ({
  sentences: [],
  cursor: 0,
  save: () => undefined,
  audit: null,
}));

const { getState, setState } = useBlind;

export function currentBlindSentence({ sentences, cursor }: BlindState): BlindSentence | undefined {
  return sentences[cursor];
}

export function countUnanswered({ sentences }: BlindState): number {
  return sentences.filter(({ answer }) => answer === null).length;
}

function findNextUnanswered(sentences: BlindSentence[], from = 0): number {
  const index = sentences.findIndex(({ answer }, place) => place >= from && answer === null);
  return index < 0 ? sentences.length : index;
}

export function startBlindReading(reading: Omit<BlindState, 'cursor'>): void {
  setState({ ...reading, cursor: findNextUnanswered(reading.sentences) });
}

/** Call this before showing the answer: a write that fails and is discarded restores the present state. */
export function submitAnswer(send: () => Promise<unknown>, onDiscarded?: () => void): void {
  const { sentences, cursor, save } = getState();
  submitWrite({
    send: () => send().then(() => null),
    onDiscarded: () => {
      // A reading that was loaded later came from the corpus, and needs no rollback.
      if (getState().save !== save) return;
      setState({ sentences, cursor });
      onDiscarded?.();
    },
  });
}

export function loadAudit({ id: audit, blind }: AuditView): void {
  startBlindReading({
    audit,
    sentences: blind,
    save: ({ place }, answer) => submitAnswer(() => call('audit.answer', { audit, place, answer })),
  });
}

/** Clears the host's audit mode on leaving the blind screen, so that the next start does not resume it. */
export function endAuditModeOnLeaving(): () => void {
  return useApp.subscribe(({ screen }, before) => {
    if (before.screen !== 'blind' || screen === 'blind' || before.isOpening) return;
    inOrder(async () => {
      if (useOpening.getState().shown?.blindMode?.kind === 'audit') await setBlindMode(null);
    }).catch(notifyOfError);
  });
}

function showAuditStage(audit: AuditView): void {
  if (audit.stage === 'blind') {
    loadAudit(audit);
    if (useApp.getState().screen !== 'blind') pushScreen('blind');
    inOrder(() => setBlindMode({ kind: 'audit', audit: audit.id })).catch(notifyOfError);
  } else if (audit.stage === 'judging') openMismatches(audit);
  else {
    restartQueue({ homograph: audit.homograph, filter: 'disputed' });
    showScreen('stopping', audit.homograph);
  }
}

/** Opens the screen of the audit's current stage. */
export function resumeAudit(id: number): Promise<void> {
  return inOrder(() => call('audit.view', { audit: id })).then(showAuditStage, notifyOfError);
}

export function moveBlind(steps: number): void {
  setState(({ sentences, cursor }) => ({ cursor: Math.max(0, Math.min(cursor + steps, sentences.length)) }));
}

export function answerBlind(answer: Answer, chosen?: number): void {
  const { sentences, cursor, save } = getState();
  const sentence = sentences[cursor];
  if (!sentence) return;
  save(sentence, answer);
  const answered = sentences.with(cursor, { ...sentence, answer, chosen });
  setState({ sentences: answered, cursor: findNextUnanswered(answered, cursor) });
}

export function listBlindChoices(analyses: Analysis[], { place }: BlindSentence): Choice[] {
  return getState().audit !== null && hasDocuments()
    ? listDisguisedChoices(analyses, place)
    : listChoices(analyses);
}

export function listCurrentChoices(): Choice[] {
  const sentence = currentBlindSentence(getState());
  const homograph = homographOf(useApp.getState(), sentence?.homograph);
  return sentence && homograph ? listBlindChoices(homograph.analyses, sentence) : [];
}

export function answerByNumber(number: number): void {
  const choice = listCurrentChoices().find((each) => each.number === number);
  if (number === 0) answerBlind('other');
  else if (choice) answerBlind(choice.answer, number);
  else notifyOfNoAnalysis(number);
}

/** Reveals the labels, or goes to the first unanswered sentence if there is one. */
export async function finishBlind(): Promise<void> {
  const { audit } = getState();
  if (audit === null) return;
  try {
    // Reloads from the corpus, since an answer whose write failed may have been discarded.
    const saved = await inOrder(() => call('audit.view', { audit }));
    showAuditStage(saved.answered < saved.size ? saved : await call('audit.open', { audit }));
  } catch (error) {
    notifyOfError(error);
  }
}
