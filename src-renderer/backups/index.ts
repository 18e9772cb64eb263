import { hasCorpus, screenCommand } from '../commands/command.ts';
import { SCREENS, type Commands, type Screens } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { backUpNow, checkCorpus, useCheckReport } from './acts.ts';
import { BackupsScreen } from './BackupsScreen.tsx';
import { offerRestore } from './RestoreDialog.tsx';

export const screens = {
  backups: { component: BackupsScreen, isGrid: true, needsNoWords: true },
} satisfies Screens;

export const commands = {
  backups: screenCommand('backups', { topBar: 'corpus' }),
  backUp: { section: 'file', when: hasCorpus, run: () => backUpNow().catch(notifyOfError) },
  checkCorpus: { section: 'file', when: hasCorpus, run: () => checkCorpus(false).catch(notifyOfError) },
  restore: {
    section: 'file',
    when: () => !SCREENS[useApp.getState().screen].isBlind,
    run: () => offerRestore({}).catch(notifyOfError),
  },
} satisfies Commands;

export function reset(): void {
  useCheckReport.setState({ check: null });
}
