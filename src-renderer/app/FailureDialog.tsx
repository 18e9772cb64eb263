import type { ReactNode } from 'react';
import { plural, say } from '../i18n/say.ts';
import { leaveIfClosed } from '../state/corpus.ts';
import { useReview } from '../state/review.ts';
import { notifyOfError } from '../state/store.ts';
import { discardFailedWrites, retryFailedWrites } from '../state/writes.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';

function giveUp(): void {
  discardFailedWrites();
  leaveIfClosed().catch(notifyOfError);
}

/** Blocks the window after a failed write, so that no work is done on top of lost work. */
export function FailureDialog(): ReactNode {
  const failure = useReview((state) => state.failure);
  if (!failure) return null;
  return (
    <Dialog title={say`Not saved`} layout="alert">
      <ErrorMessage>{failure.message}</ErrorMessage>
      <p>
        {plural(
          failure.writes.length,
          say`Your last act was not saved, and the screen has taken it back.`,
          say`Your last ${failure.writes.length} acts were not saved, and the screen has taken them back.`,
        )}
      </p>
      <div className="actions">
        <Button onClick={giveUp}>{say`Discard and go back`}</Button>
        <Button look="primary" autoFocus onClick={retryFailedWrites}>
          {say`Try again`}
        </Button>
      </div>
    </Dialog>
  );
}
