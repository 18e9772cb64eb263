import { createElement } from 'react';
import { screenCommand } from '../commands/command.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { openDialog } from '../state/store.ts';
import { ErrorsScreen } from './ErrorsScreen.tsx';
import { WhyDialog } from './WhyDialog.tsx';

export const screens = {
  errors: { component: ErrorsScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  errors: screenCommand('errors', { topBar: 'tabs', keys: ['KeyE'] }),
  why: occurrenceCommand(
    'KeyY',
    (occurrence) => openDialog(createElement(WhyDialog, { occurrence })),
    ({ votes }) => votes.some(({ source }) => source.kind === 'classifier'),
  ),
} satisfies Commands;
