import type { ReactNode } from 'react';
import { PathPicker } from '../files/PathPicker.tsx';
import { useOpening } from '../host/opening.ts';
import { usePicker } from '../host/pick.ts';
import { needsName, useApp } from '../state/store.ts';
import { FailureDialog } from './FailureDialog.tsx';
import { NameDialog } from './SettingsDialog.tsx';
import { SupersededDialog } from './SupersededDialog.tsx';

export function Dialogs(): ReactNode {
  const dialog = useApp((state) => state.dialog);
  const asksName = useApp(needsName);
  const picking = usePicker((state) => state.picking);
  const superseded = useOpening(({ shown, isSuperseded }) => (isSuperseded ? shown : null));
  const isOpening = useApp((state) => state.isOpening);
  return (
    <>
      {asksName ? <NameDialog /> : dialog}
      {picking && <PathPicker picking={picking} />}
      {superseded ? !isOpening && <SupersededDialog shown={superseded} /> : <FailureDialog />}
    </>
  );
}
