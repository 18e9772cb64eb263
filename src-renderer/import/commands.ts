import { createElement } from 'react';
import { notifyOfError, openDialog } from '../state/store.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { pickPaths } from '../host/pick.ts';
import { t } from '../i18n/i18n.ts';
import { DecideFromDialog } from './DecideFromDialog.tsx';
import { ErrataDialog } from '../export/ErrataDialog.tsx';

async function pickDecisions(): Promise<void> {
  const [path] = await pickPaths({
    title: t('decideFrom.pick'),
    kind: 'files',
    extensions: ['csv', 'tsv', 'txt', 'xlsx', 'jsonl', 'json'],
  });
  if (path !== undefined) openDialog(createElement(DecideFromDialog, { path }));
}

export const errataCommands = {
  errata: { section: 'file', when: hasWords, run: () => openDialog(createElement(ErrataDialog, {})) },
  decideFrom: { section: 'file', when: hasWords, run: () => pickDecisions().catch(notifyOfError) },
} satisfies Commands;
