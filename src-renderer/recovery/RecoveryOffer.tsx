import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { describeActs, leaveActsOut, recoverActs } from './acts.ts';
import './recovery.css';

/** Repeats the banner's choice in a dialog that covers the banner and cannot proceed until it is made. */
export function RecoveryOffer({ onChosen }: { onChosen: () => void }): ReactNode {
  // Queried afresh: work can go missing after the corpus was opened, and the banner does not show that.
  const missing = useOperation('journal.status', {}).data?.missing;
  const choice = useMutation({
    mutationFn: (choose: () => Promise<void>) => choose(),
    onSuccess: onChosen,
    onError: notifyOfError,
  });
  const toButtonProps = (choose: () => Promise<void>) => ({
    'aria-disabled': choice.isPending,
    onClick: () => {
      if (!choice.isPending) choice.mutate(choose);
    },
  });

  return (
    missing && (
      <section className="actions leading recovery-offer">
        <p className="grow">
          <strong>{say`Missing:`}</strong> {describeActs(missing)}
        </p>
        <JobProgress operation="journal.recover" />
        <Button look="primary" {...toButtonProps(() => recoverActs(false))}>
          {say`Bring it back`}
        </Button>
        <Button {...toButtonProps(leaveActsOut)}>{say`Leave it out`}</Button>
      </section>
    )
  );
}
