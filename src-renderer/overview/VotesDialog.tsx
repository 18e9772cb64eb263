import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperation } from '../state/queries.ts';
import { closeDialog } from '../state/store.ts';
import { sourceName } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Figures } from '../ui/Figures.tsx';

/** Apart from the overview, since counting every vote takes a job. */
export function VotesDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('overview.votes')} onClose={closeDialog}>
      <Answered query={useOperation('corpus.stats', {})}>
        {({ votes }) =>
          Object.keys(votes).length > 0 ? (
            <Figures figures={Object.entries(votes).map(([name, count]) => [sourceName(name), count])} />
          ) : (
            <p>{t('overview.noVotes')}</p>
          )
        }
      </Answered>
    </Dialog>
  );
}
