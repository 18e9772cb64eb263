import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import type { Opening } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { splitPath } from '../host/pick.ts';
import { plural, say } from '../i18n/say.ts';
import { useReview } from '../state/review.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { continueHere, followOtherTab, isHandedToTagger } from './browser-tabs.ts';

function describeTakeover(shown: Opening, open: Opening | null): string {
  const here = splitPath(shown.path).name;
  if (!open) return say`Another tab has closed ${here}.`;
  return open.path === shown.path
    ? say`Another tab has reopened or restored ${here}, so what this tab shows may be out of date.`
    : say`This tab shows ${here}, but another has opened ${splitPath(open.path).name}. All tabs share one corpus.`;
}

/** Shown when another tab has taken the corpus. Neither button has the focus, so a stray Enter chooses nothing. */
export function SupersededDialog({ shown }: { shown: Opening }): ReactNode {
  const unsaved = useReview(({ failure }) => failure?.writes.length ?? 0);
  const { data: open } = useQuery({
    queryKey: ['opening'],
    queryFn: () => call('app.opening', {}),
    refetchInterval: 1000,
  });
  const { mutate, isPending, error } = useMutation({ mutationFn: () => continueHere(shown) });
  const mustFollow = open !== undefined && isHandedToTagger(open);
  useEffect(() => {
    if (mustFollow) void followOtherTab();
  }, [mustFollow]);

  return (
    <Dialog title={say`Another tab has taken over`} layout="alert">
      {open !== undefined && <p>{describeTakeover(shown, open)}</p>}
      <p>
        {unsaved > 0
          ? plural(
              unsaved,
              say`Your last act is not saved yet. It will be if you continue here.`,
              say`Your last ${unsaved} acts are not saved yet. They will be if you continue here.`,
            )
          : say`All your work here is saved.`}
      </p>
      <ErrorMessage>{error}</ErrorMessage>
      <div className="actions">
        <Button onClick={() => void followOtherTab()}>
          {unsaved > 0 ? say`Discard and follow the other tab` : say`Follow the other tab`}
        </Button>
        <Button look="primary" aria-disabled={isPending} onClick={() => isPending || mutate()}>
          {say`Continue here`}
        </Button>
      </div>
    </Dialog>
  );
}
