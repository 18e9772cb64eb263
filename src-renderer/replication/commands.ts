import { showScreen } from '../state/navigation.ts';
import { SCREENS, type ScreenName } from '../state/screens.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { hasCorpus, hasWords, type Command, type Commands } from '../commands/command.ts';
import { openScope } from '../state/queue.ts';
import { backUpNow, checkCorpus, mergeCopy } from './acts.ts';
import { offerRestore } from '../backups/RestoreDialog.tsx';

const screen = (name: ScreenName): Command => ({
  section: 'view',
  when: hasCorpus,
  run: () => showScreen(name),
});

export const teamCommands = {
  imports: screen('imports'),
  copies: screen('copies'),
  backups: screen('backups'),
  conflicted: {
    section: 'view',
    when: hasWords,
    run: () => openScope({ homograph: null, filter: 'conflicted' }),
  },
  mergeCopy: { section: 'file', when: hasCorpus, run: () => mergeCopy().catch(notifyOfError) },
  backUp: { section: 'file', when: hasCorpus, run: () => backUpNow().catch(notifyOfError) },
  checkCorpus: { section: 'file', when: hasCorpus, run: () => checkCorpus(false).catch(notifyOfError) },
  restore: {
    section: 'file',
    when: () => !SCREENS[useApp.getState().screen].isBlind,
    run: () => offerRestore({}).catch(notifyOfError),
  },
} satisfies Commands;
