import { hasCorpus } from '../commands/command.ts';
import type { Commands } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { leaveActsOut, recoverActs } from './acts.ts';

const lacksActs = (): boolean => hasCorpus() && Boolean(useApp.getState().app?.missingActs);

export const commands = {
  recover: { section: 'file', when: lacksActs, run: () => recoverActs(false).catch(notifyOfError) },
  leaveOut: { section: 'file', when: lacksActs, run: () => leaveActsOut().catch(notifyOfError) },
} satisfies Commands;
