import { useState } from 'react';
import { closeDialog, notifyOfError, useApp } from './store.ts';

interface JobDialog {
  isOpen: () => boolean;
  close: () => void;
  notifyIfClosed: (error: unknown) => void;
}

/** A job outlives the dialog that started it: by its end the expert may be reviewing, or in another dialog. */
export function useJobDialog(): JobDialog {
  const [own] = useState(() => useApp.getState().dialog);
  const isOpen = (): boolean => useApp.getState().dialog === own;
  return {
    isOpen,
    close: () => {
      if (isOpen()) closeDialog();
    },
    notifyIfClosed: (error) => {
      if (!isOpen()) notifyOfError(error);
    },
  };
}
