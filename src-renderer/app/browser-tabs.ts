// What a browser tab does once another has opened, closed or restored a corpus.
import type { Opening } from '../../src-main/api/types.ts';
import { call, setBlindMode } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { setOpening, useOpening } from '../host/opening.ts';
import { showOpenCorpus } from '../state/corpus.ts';
import { useReview } from '../state/review.ts';
import { retryFailedWrites } from '../state/writes.ts';

const isTagging = (opening: Opening | null): boolean => opening?.blindMode?.kind === 'tagging';

/** Whether a tagger now has the corpus that this tab shows to the expert. */
export function isHandedToTagger(open: Opening | null): boolean {
  const { shown } = useOpening.getState();
  return open?.path === shown?.path && isTagging(open) && !isTagging(shown);
}

/** Discards the writes that the host refused, and shows the other tab's corpus. */
export async function followOtherTab(): Promise<void> {
  useReview.setState({ failure: null });
  await showOpenCorpus();
}

/** Reopens this tab's corpus, and retries the writes that the host refused. */
export async function continueHere({ path, blindMode }: Opening): Promise<void> {
  const mayContinue = await inOrder(async () => {
    if ((await call('app.opening', {}))?.path !== path) await call('corpus.open', { path });
    const open = await call('app.opening', {});
    if (open?.path !== path || isHandedToTagger(open)) return false;
    setOpening(open);
    if (blindMode) await setBlindMode(blindMode);
    return true;
  });
  if (!mayContinue) return followOtherTab();
  retryFailedWrites();
  await showOpenCorpus();
}

/** The host refuses any call from a superseded tab, so a ping tells the tab before a key is pressed. */
export function pingOnFocus(): () => void {
  const check = (): void => void call('jobs.list', {}).catch(() => undefined);
  window.addEventListener('focus', check);
  return () => window.removeEventListener('focus', check);
}
