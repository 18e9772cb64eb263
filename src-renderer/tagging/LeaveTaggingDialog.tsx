import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog, notifyOfError, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { leaveTagging } from './tagger-mode.ts';

/** Esc and Enter both stay, so that no stray key of a tagger's reaches the expert's screens. */
export function LeaveTaggingDialog(): ReactNode {
  const { t } = useTranslation();
  const expert = useApp(({ app }) => app?.preferences.expert ?? '');
  return (
    <Dialog title={t('tagging.leave.title')} onClose={closeDialog}>
      <p>{t('tagging.leave.text', { expert })}</p>
      <div className="actions">
        <Button onClick={() => void leaveTagging().catch(notifyOfError)}>
          {t('tagging.leave.confirm', { expert })}
        </Button>
        <Button look="primary" autoFocus onClick={closeDialog}>
          {t('tagging.leave.stay')}
        </Button>
      </div>
    </Dialog>
  );
}
