import { FolderInput } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { isBlocked } from '../commands/commands.ts';
import { say } from '../i18n/say.ts';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { SCREENS } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { handleDrop } from './drop.ts';

/** The whole window takes dropped files. */
export function DropTarget(): ReactNode {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, a browser would show the file in place of the app.
      event.preventDefault();
      const { screen, dialog } = useApp.getState();
      const accepts = !SCREENS[screen].isBlind && (!isBlocked() || dialog?.type === ImportDialog);
      setOver(accepts && event.type === 'dragover');
      if (accepts && event.type === 'drop') handleDrop(event.dataTransfer).catch(notifyOfError);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className="drop-target">
      <FolderInput />
      {say`Drop to open or import`}
    </div>
  );
}
