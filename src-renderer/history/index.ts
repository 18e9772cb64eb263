import { moveBlind } from '../audit/blind.ts';
import { hasCorpus, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { isTagging, undoAnswer } from '../tagging/tagger-mode.ts';
import { HistoryScreen } from './HistoryScreen.tsx';
import { showHistory, showHistoryOf } from './store.ts';
import { undoOrRedo } from './undo.ts';

const isInAudit = () => useApp.getState().screen === 'blind';

export const screens = {
  history: { component: HistoryScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  history: screenCommand('history', {
    title: () => say`History`,
    topBar: 'records',
    keys: ['KeyH'],
    run: showHistory,
  }),
  sentenceHistory: {
    title: () => byUnit(say`History of this sentence`, say`History of this word`),
    ...occurrenceCommand('Shift+KeyH', showHistoryOf),
  },
  // A blind answer is no act of the log. Undo goes back to it, to be given again.
  undo: {
    title: () => say`Undo`,
    section: 'edit',
    keys: ['Mod+KeyZ'],
    countsEachClick: true,
    when: () => hasCorpus() || isInAudit() || isTagging(),
    run: () => (isTagging() ? undoAnswer() : isInAudit() ? moveBlind(-1) : undoOrRedo('undo')),
  },
  redo: {
    title: () => say`Redo`,
    section: 'edit',
    keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
    when: hasCorpus,
    run: () => undoOrRedo('redo'),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
