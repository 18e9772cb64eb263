import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { notifyOfError } from '../state/store.ts';
import { call } from '../host/host.ts';
import { openScope } from '../state/queue.ts';
import { Button } from '../ui/Button.tsx';

const MOST_QUEUED = 500;

/** Opens the queue with these sentences first, in the order of their arrival. */
export function LabelButton({
  homograph,
  only,
}: {
  homograph: string;
  only: 'sampled' | 'mined';
}): ReactNode {
  async function open(): Promise<void> {
    const found = await call('mining.finds', { homograph, only, isOpen: true, limit: MOST_QUEUED });
    const ids = found.map(({ id }) => id);
    openScope(
      { homograph, filter: 'disputed' },
      ids.length > 0 ? await call('review.occurrences', { ids }) : [],
    );
  }
  return (
    <Button onClick={() => void open().catch(notifyOfError)}>
      {only === 'sampled' ? say`Label the sample` : say`Label the candidates`}
    </Button>
  );
}
