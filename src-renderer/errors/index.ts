import { createElement } from 'react';
import { screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { openDialog } from '../state/store.ts';
import { ErrorsScreen } from './ErrorsScreen.tsx';
import { WhyDialog } from './WhyDialog.tsx';

export const screens = {
  errors: { component: ErrorsScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  errors: screenCommand('errors', { title: () => say`Classifier errors`, topBar: 'tabs', keys: ['KeyE'] }),
  why: {
    title: () => say`Which words drove the vote`,
    ...occurrenceCommand(
      'KeyY',
      (occurrence) => openDialog(createElement(WhyDialog, { occurrence })),
      ({ votes, place }) => !place && votes.some(({ source }) => source.kind === 'classifier'),
    ),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
