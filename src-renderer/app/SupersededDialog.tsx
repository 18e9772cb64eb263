import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Opening } from '../../src-main/api/types.ts';
import { splitPath } from '../host/pick.ts';
import { call, messageOf } from '../host/host.ts';
import { useReview } from '../state/review.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Problem } from '../ui/Problem.tsx';
import { continueHere, followOtherTab, isHandedToTagger } from './browser-tabs.ts';

const fileName = ({ path }: Opening): string => splitPath(path).name;

/** Neither button has the focus, or an Enter meant for a sentence would take the corpus back unread. */
export function SupersededDialog({ shown }: { shown: Opening }): ReactNode {
  const { t } = useTranslation();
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

  const [here, there] = [fileName(shown), open ? fileName(open) : ''];
  const event = !open
    ? t('tabs.closed', { here })
    : open.path === shown.path
      ? t('tabs.reopened', { here })
      : t('tabs.opened', { here, there });
  return (
    <Dialog title={t('tabs.title')} layout="alert">
      {open !== undefined && <p>{event}</p>}
      <p>{unsaved > 0 ? t('tabs.unsaved', { count: unsaved }) : t('tabs.saved')}</p>
      {error && <Problem>{messageOf(error)}</Problem>}
      <div className="actions">
        <Button onClick={() => void followOtherTab()}>
          {unsaved > 0 ? t('tabs.discard') : t('tabs.follow')}
        </Button>
        <Button look="primary" aria-disabled={isPending} onClick={() => isPending || mutate()}>
          {t('tabs.continue')}
        </Button>
      </div>
    </Dialog>
  );
}
