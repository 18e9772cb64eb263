import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Path } from '../ui/Path.tsx';

interface Props {
  folder: string;
  /** How many changes the folder has yet to get. */
  waiting: number;
  onForgotten: () => void;
  onClose: () => void;
}

export function ForgetDialog({ folder, waiting, onForgotten, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  async function forget(): Promise<void> {
    await runJob('sync.forget', { folder }).finally(refresh);
    onForgotten();
  }
  return (
    <FormDialog
      title={t('gold.forget.title')}
      submit={t('sync.forget')}
      onSubmit={forget}
      onClose={onClose}
      focusesSubmit
    >
      <p>
        <Path path={folder} />
      </p>
      <p>
        {t('gold.forget.lost')} {waiting > 0 && <b>{t('gold.forget.waiting', { count: waiting })}</b>}
      </p>
      <p className="hint">{t('gold.forget.kept')}</p>
    </FormDialog>
  );
}
