import { createElement } from 'react';
import type { BlindMode } from '../../src-main/api/types.ts';
import { commandsOn, hasWords, isBlindScreen, screenCommand, stepCommand } from '../commands/command.ts';
import { digitCommands } from '../commands/digits.ts';
import { call } from '../host/host.ts';
import { say } from '../i18n/say.ts';
import { AnalysisChooser } from '../occurrence/AnalysisChooser.tsx';
import type { Commands, Route, Screens } from '../state/registry.ts';
import { openDialog, useApp } from '../state/store.ts';
import {
  answerBlind,
  answerByNumber,
  currentBlindSentence,
  finishBlind,
  listCurrentChoices,
  loadAudit,
  moveBlind,
  useBlind,
} from './blind.ts';
import { BlindScreen } from './BlindScreen.tsx';
import { StartAuditDialog } from './StartAuditDialog.tsx';
import { StoppingScreen } from './StoppingScreen.tsx';

const hasSentence = () => currentBlindSentence(useBlind.getState()) !== undefined;
const inBlindReading = commandsOn(isBlindScreen);

function chooseFromList(): void {
  openDialog(createElement(AnalysisChooser, { choices: listCurrentChoices(), onChoose: answerByNumber }));
}

export const screens = {
  stopping: { component: StoppingScreen, hasWordList: true, isGrid: true },
  blind: { component: BlindScreen, isBlind: true, tab: 'stopping' },
} satisfies Screens;

export const commands = {
  stopping: screenCommand('stopping', { title: () => say`When to stop`, topBar: 'tabs', keys: ['KeyS'] }),
  startAudit: {
    title: () => say`Start an audit`,
    section: 'review',
    screens: ['stopping'],
    keys: ['KeyN'],
    when: hasWords,
    run: () => openDialog(createElement(StartAuditDialog, { homograph: useApp.getState().word, size: null })),
  },
  unsure: {
    title: () => say`Unsure`,
    ...inBlindReading('KeyU', () => answerBlind('unsure'), { when: hasSentence }),
  },
  allBlindAnalyses: {
    title: () => say`All analyses`,
    ...inBlindReading('Minus', chooseFromList, { when: hasSentence, needsDocuments: true }),
  },
  nextBlind: { ...stepCommand(1, moveBlind), screens: isBlindScreen },
  previousBlind: { ...stepCommand(-1, moveBlind), screens: isBlindScreen },
  finishBlind: {
    title: () => say`Show the labels`,
    ...inBlindReading('Enter', finishBlind, { screens: ['blind'], when: () => !hasSentence() }),
  },
} satisfies Commands;

export const hiddenCommands = digitCommands({ screens: isBlindScreen, when: hasSentence }, answerByNumber);

export const stores = [useBlind];

export async function resumeBlindMode(mode: BlindMode | null): Promise<Route | undefined> {
  if (mode?.kind !== 'audit') return undefined;
  // A restored backup may lack the audit.
  const audit = await call('audit.view', { audit: mode.audit }).catch(() => null);
  if (audit?.stage !== 'blind') return undefined;
  loadAudit(audit);
  const word = audit.homograph;
  return { screen: 'blind', word, backStack: [{ screen: 'stopping', word }] };
}

export { hebrew } from './hebrew.ts';
