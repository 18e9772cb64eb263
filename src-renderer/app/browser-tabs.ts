// What a browser tab does once another has opened, closed or restored a corpus.
import type { Opening } from '../../src-main/api/types.ts';
import { call, setBlindMode } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { setOpening, useOpening } from '../host/opening.ts';
import { useReview } from '../state/review.ts';
import { retryFailedWrites } from '../state/writes.ts';
import { showOpenCorpus } from '../state/corpus.ts';

const isTagging = (opening: Opening | null): boolean => opening?.blindMode?.kind === 'tagging';

/** Whether a tagger now has the corpus that this tab shows to the expert. */
export function isHandedToTagger(open: Opening | null): boolean {
  const { shown } = useOpening.getState();
  return open?.path === shown?.path && isTagging(open) && !isTagging(shown);
}

/** Gives up the keys that were refused, and shows what the other tab shows. */
export async function followOtherTab(): Promise<void> {
  useReview.setState({ failure: null });
  await showOpenCorpus();
}

/** Opens this tab's corpus again, and saves the keys that were refused. */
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

/** Any call is refused in a superseded tab, which so learns of it before a key is pressed. */
export function pingOnFocus(): () => void {
  const check = (): void => void call('jobs.list', {}).catch(() => undefined);
  window.addEventListener('focus', check);
  return () => window.removeEventListener('focus', check);
}
