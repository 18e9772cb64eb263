import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { leaveIfClosed } from '../state/corpus.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Problem } from '../ui/Problem.tsx';
import { useReview } from '../state/review.ts';
import { discardFailedWrites, retryFailedWrites } from '../state/writes.ts';

function giveUp(): void {
  discardFailedWrites();
  leaveIfClosed().catch(notifyOfError);
}

/** Stops the expert at once: no work should be done on top of work that was lost. */
export function FailureDialog(): ReactNode {
  const { t } = useTranslation();
  const failure = useReview((state) => state.failure);
  if (!failure) return null;
  return (
    <Dialog title={t('status.failed')} layout="alert">
      <Problem>{failure.message}</Problem>
      <p>{t('failure.text', { count: failure.writes.length })}</p>
      <div className="actions">
        <Button onClick={giveUp}>{t('failure.discard')}</Button>
        <Button look="primary" autoFocus onClick={retryFailedWrites}>
          {t('failure.retry')}
        </Button>
      </div>
    </Dialog>
  );
}
