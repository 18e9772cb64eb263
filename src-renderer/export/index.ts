import { createElement } from 'react';
import { hasWords } from '../commands/command.ts';
import { useLines } from '../concordance/store.ts';
import { say } from '../i18n/say.ts';
import type { Commands } from '../state/registry.ts';
import { openDialog, useApp } from '../state/store.ts';
import { ErrataDialog } from './ErrataDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';

/** From the concordance, only its lines are exported. */
function openExportDialog(): void {
  const filter = useApp.getState().screen === 'concordance' ? useLines.getState().query.filter : null;
  openDialog(createElement(ExportDialog, { filter }));
}

export const commands = {
  export: {
    title: () => say`Export`,
    section: 'file',
    topBar: 'files',
    keys: ['Mod+KeyE'],
    when: hasWords,
    run: openExportDialog,
  },
  errata: {
    title: () => say`Export the errata`,
    section: 'file',
    topBar: 'files',
    when: hasWords,
    run: () => openDialog(createElement(ErrataDialog, {})),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
