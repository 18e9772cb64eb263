import { createElement } from 'react';
import { hasCorpus, hasWords } from '../commands/command.ts';
import { pickPaths } from '../host/pick.ts';
import { t } from '../i18n/i18n.ts';
import type { Commands } from '../state/registry.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { DecideFromDialog } from './DecideFromDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';

async function pickDecisions(): Promise<void> {
  const [path] = await pickPaths({
    title: t('decideFrom.pick'),
    kind: 'files',
    extensions: ['csv', 'tsv', 'txt', 'xlsx', 'jsonl', 'json'],
  });
  if (path !== undefined) openDialog(createElement(DecideFromDialog, { path }));
}

export const commands = {
  import: {
    section: 'file',
    topBar: 'files',
    keys: ['Mod+KeyI'],
    when: hasCorpus,
    run: () => openDialog(createElement(ImportDialog, { given: [] })),
  },
  decideFrom: {
    section: 'file',
    topBar: 'files',
    when: hasWords,
    run: () => pickDecisions().catch(notifyOfError),
  },
} satisfies Commands;
