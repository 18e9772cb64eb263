import type { ReactNode } from 'react';
import { HelpSheet } from '../commands/HelpSheet.tsx';
import { Palette } from '../commands/Palette.tsx';
import { PathPicker } from '../files/PathPicker.tsx';
import { usePicker } from '../files/pick.ts';
import { RemoveModelDialog } from '../models/ModelsScreen.tsx';
import { RunDialog } from '../models/RunDialog.tsx';
import { FailureDialog } from '../review/FailureDialog.tsx';
import { NoteDialog } from '../review/NoteDialog.tsx';
import { SearchDialog } from '../review/SearchDialog.tsx';
import { SyncDialog } from '../sync/SyncDialog.tsx';
import { ExportDialog } from '../transfer/ExportDialog.tsx';
import { ImportDialog } from '../transfer/ImportDialog.tsx';
import { NameDialog, SettingsDialog } from './SettingsDialog.tsx';
import { needsName, useApp, type OpenDialog } from './store.ts';

export function Dialogs(): ReactNode {
  const dialog = useApp((state) => state.dialog);
  const asksName = useApp(needsName);
  const picking = usePicker((state) => state.picking);
  return (
    <>
      {asksName ? <NameDialog /> : dialog && contentOf(dialog)}
      {picking && <PathPicker picking={picking} />}
      <FailureDialog />
    </>
  );
}

function contentOf(dialog: OpenDialog): ReactNode {
  switch (dialog.name) {
    case 'palette':
      return <Palette />;
    case 'help':
      return <HelpSheet />;
    case 'search':
      return <SearchDialog />;
    case 'settings':
      return <SettingsDialog />;
    case 'sync':
      return <SyncDialog />;
    case 'export':
      return <ExportDialog />;
    case 'import':
      return <ImportDialog key={dialog.paths.join()} given={dialog.paths} />;
    case 'classify':
    case 'diacritize':
      return <RunDialog operation={dialog.name} />;
    case 'removeModel':
      return <RemoveModelDialog model={dialog.model} />;
    case 'note':
      return <NoteDialog occurrence={dialog.occurrence} />;
  }
}
