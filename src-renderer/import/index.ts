import { createElement } from 'react';
import { hasCorpus, hasWords } from '../commands/command.ts';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import type { Commands } from '../state/registry.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { DecideFromDialog } from './DecideFromDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';

async function pickDecisions(): Promise<void> {
  const [path] = await pickPaths({
    title: say`Errata, or any sheet with id and label`,
    kind: 'files',
    extensions: ['csv', 'tsv', 'txt', 'xlsx', 'jsonl', 'json'],
  });
  if (path !== undefined) openDialog(createElement(DecideFromDialog, { path }));
}

export const commands = {
  import: {
    title: () => say`Import`,
    section: 'file',
    topBar: 'files',
    keys: ['Mod+KeyI'],
    when: hasCorpus,
    run: () => openDialog(createElement(ImportDialog, { given: [] })),
  },
  decideFrom: {
    title: () => say`Decide from a file`,
    section: 'file',
    topBar: 'files',
    when: hasWords,
    run: () => pickDecisions().catch(notifyOfError),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
