import { hasCorpus, hasWords, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { openScope } from '../state/queue.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { notifyOfError } from '../state/store.ts';
import { pickCopyToMerge, useMergeReport } from './acts.ts';
import { CopiesScreen } from './CopiesScreen.tsx';
import { ImportsScreen } from './ImportsScreen.tsx';

export const screens = {
  imports: { component: ImportsScreen, isGrid: true, needsNoWords: true },
  copies: { component: CopiesScreen, needsNoWords: true },
} satisfies Screens;

export const commands = {
  imports: screenCommand('imports', { title: () => say`Imports and tagger names`, topBar: 'corpus' }),
  copies: screenCommand('copies', { title: () => say`Other copies`, topBar: 'corpus' }),
  conflicted: {
    title: () => say`Conflicts`,
    section: 'view',
    when: hasWords,
    run: () => openScope({ homograph: null, filter: 'conflicted' }),
  },
  mergeCopy: {
    title: () => say`Merge another copy`,
    section: 'file',
    when: hasCorpus,
    run: () => pickCopyToMerge().catch(notifyOfError),
  },
} satisfies Commands;

export function reset(): void {
  useMergeReport.setState({ merge: null });
}

export { hebrew } from './hebrew.ts';
