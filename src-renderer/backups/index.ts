import { hasCorpus, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { SCREENS, type Commands, type Screens } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { backUpNow, checkCorpus, useCheckReport } from './acts.ts';
import { BackupsScreen } from './BackupsScreen.tsx';
import { offerRestore } from './RestoreDialog.tsx';

export const screens = {
  backups: { component: BackupsScreen, isGrid: true, needsNoWords: true },
} satisfies Screens;

export const commands = {
  backups: screenCommand('backups', { title: () => say`Backups`, topBar: 'corpus' }),
  backUp: {
    title: () => say`Back up now`,
    section: 'file',
    when: hasCorpus,
    run: () => backUpNow().catch(notifyOfError),
  },
  checkCorpus: {
    title: () => say`Look for damage`,
    section: 'file',
    when: hasCorpus,
    run: () => checkCorpus(false).catch(notifyOfError),
  },
  restore: {
    title: () => say`Restore from a backup`,
    section: 'file',
    when: () => !SCREENS[useApp.getState().screen].isBlind,
    run: () => offerRestore({}).catch(notifyOfError),
  },
} satisfies Commands;

export function reset(): void {
  useCheckReport.setState({ check: null });
}

export { hebrew } from './hebrew.ts';
