import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperation } from '../state/queries.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/Problem.tsx';
import { describeActs, recoverActs } from './acts.ts';

/** The journal's part of the Backups screen. */
export function LeftOutActs(): ReactNode {
  const { t } = useTranslation();
  const { leftOut, failure } = useOperation('journal.status', {}).data ?? {};
  return (
    <>
      {failure && <Problem>{failure}</Problem>}
      {leftOut && (
        <section>
          <h3>{t('recovery.leftOut')}</h3>
          <ul className="slabs records">
            <li data-row>
              <p className="grow">{describeActs(leftOut)}</p>
              <Button onClick={() => void recoverActs(true).catch(notifyOfError)}>
                {t('recovery.recover')}
              </Button>
            </li>
          </ul>
        </section>
      )}
    </>
  );
}
