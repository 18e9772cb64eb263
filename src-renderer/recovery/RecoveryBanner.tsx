import { History } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useJobs } from '../state/jobs.ts';
import { SCREENS } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { describeActs, updateMissingActs } from './acts.ts';
import './recovery.css';

/** It takes no keys, and stays until the work is brought back or left out. */
export function RecoveryBanner(): ReactNode {
  const { t } = useTranslation();
  const missing = useApp(({ app, screen }) => (SCREENS[screen].isBlind ? null : app?.missingActs));
  const isShown = Boolean(missing);

  // A merge or an import may bring the same acts.
  useEffect(() => {
    if (!isShown) return undefined;
    return useJobs.subscribe(({ jobs }) => {
      if (jobs.length === 0) updateMissingActs().catch(() => undefined);
    });
  }, [isShown]);

  return (
    missing && (
      <section className="recovery" role="alert">
        <History />
        <p className="grow">
          <strong>{t('recovery.missing')}</strong> {describeActs(missing)}
        </p>
        <CommandButton command="recover" look="primary">
          {t('recovery.recover')}
        </CommandButton>
        <CommandButton command="leaveOut">{t('recovery.leaveOut')}</CommandButton>
      </section>
    )
  );
}
