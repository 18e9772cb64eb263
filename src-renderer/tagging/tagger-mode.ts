// The tagger mode: a blind reading whose answers are a named tagger's votes.
import { create } from 'zustand';
import type { Answer, BatchView, TaggingView } from '../../src-main/api/types.ts';
import { startBlindReading, submitAnswer, useBlind, type BlindSentence } from '../audit/blind.ts';
import { call, setBlindMode } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { runJob } from '../state/jobs.ts';
import { popScreen, pushScreen } from '../state/navigation.ts';
import { refresh } from '../state/queue.ts';
import { useReview } from '../state/review.ts';
import { closeDialog, notify, notifyOfError } from '../state/store.ts';

interface TaggingState {
  /** Null while the mode is closed. */
  tagger: string | null;
  homograph: string;
  isBatch: boolean;
  /** The occurrences' ids, indexed by a sentence's `place`. */
  ids: string[];
  /** The undo stack: each sentence as it was before an answer. */
  past: BlindSentence[];
}

export const useTagging = create<TaggingState>(() => ({
  tagger: null,
  homograph: '',
  isBatch: false,
  ids: [],
  past: [],
}));

const { getState, setState } = useTagging;

export const isTagging = (): boolean => getState().tagger !== null;

/** Whether the batch can still be answered in the app, even if its workbook has come back. */
export const isUnfinished = ({ isWithdrawn, answered, sentences }: BatchView): boolean =>
  !isWithdrawn && answered < sentences;

function submitVote(place: number, answer: Answer | null): void {
  const { tagger, ids, past } = getState();
  const id = ids[place];
  if (tagger !== null && id !== undefined)
    submitAnswer(
      () => call('tagging.answer', { tagger, id, answer }),
      () => setState({ past }),
    );
}

export function loadTagging(homograph: string, tagger: string, { isBatch, sentences }: TaggingView): void {
  setState({ tagger, homograph, isBatch, ids: sentences.map(({ id }) => id), past: [] });
  startBlindReading({
    audit: null,
    sentences,
    save: (sentence, answer) => {
      submitVote(sentence.place, answer);
      setState(({ past }) => ({ past: [...past, sentence] }));
    },
  });
}

export function startTagging(homograph: string, tagger: string): Promise<void> {
  return inOrder(async () => {
    const view = await call('tagging.open', { homograph, tagger });
    await setBlindMode({ kind: 'tagging', homograph, tagger });
    loadTagging(homograph, tagger, view);
    pushScreen('tagging');
    // The expert's last notice may name a label, which the tagger must not see.
    notify(null);
  });
}

/** The only way out of the tagger mode. Labels and risk are then recomputed from the answers. */
export async function leaveTagging(): Promise<void> {
  const hasLeft = await inOrder(async () => {
    if (getState().tagger === null || useReview.getState().failure) return false;
    await setBlindMode(null);
    setState({ tagger: null });
    closeDialog();
    popScreen();
    return true;
  });
  if (hasLeft) await runJob('tagging.close', {}).then(refresh);
}

/** Goes to the first skipped sentence, or else loads the tagger's next sentences. */
export function tagMore(): void {
  const skipped = useBlind.getState().sentences.findIndex(({ answer }) => answer === null);
  if (skipped >= 0) useBlind.setState({ cursor: skipped });
  else {
    // Reloads from the corpus, since an answer whose write failed may have been discarded.
    inOrder(async () => {
      const { homograph, tagger } = getState();
      if (tagger !== null) loadTagging(homograph, tagger, await call('tagging.open', { homograph, tagger }));
    }).catch(notifyOfError);
  }
}

export function undoAnswer(): void {
  const { past } = getState();
  const was = past.at(-1);
  if (!was) return;
  submitVote(was.place, was.answer);
  setState({ past: past.slice(0, -1) });
  useBlind.setState(({ sentences }) => ({ sentences: sentences.with(was.place, was), cursor: was.place }));
}
