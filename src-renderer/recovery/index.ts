import { hasCorpus } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { leaveActsOut, recoverActs } from './acts.ts';

const lacksActs = (): boolean => hasCorpus() && Boolean(useApp.getState().app?.missingActs);

export const commands = {
  recover: {
    title: () => say`Bring back the missing work`,
    section: 'file',
    when: lacksActs,
    run: () => recoverActs(false).catch(notifyOfError),
  },
  leaveOut: {
    title: () => say`Go on without the missing work`,
    section: 'file',
    when: lacksActs,
    run: () => leaveActsOut().catch(notifyOfError),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
