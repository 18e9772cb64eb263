import { History } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useJobs } from '../state/jobs.ts';
import { SCREENS } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { describeActs, updateMissingActs } from './acts.ts';
import './recovery.css';

/** The banner has no shortcuts, and stays until the work is brought back or left out. */
export function RecoveryBanner(): ReactNode {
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
          <strong>{say`This file lacks work that was done in it:`}</strong> {describeActs(missing)}
        </p>
        <CommandButton command="recover" look="primary">
          {say`Bring it back`}
        </CommandButton>
        <CommandButton command="leaveOut">{say`Leave it out`}</CommandButton>
      </section>
    )
  );
}
