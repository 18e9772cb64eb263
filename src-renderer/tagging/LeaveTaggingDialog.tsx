import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { closeDialog, notifyOfError, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { leaveTagging } from './tagger-mode.ts';

/** Esc and Enter both stay, so that no stray key of a tagger's reaches the expert's screens. */
export function LeaveTaggingDialog(): ReactNode {
  const expert = useApp(({ app }) => app?.preferences.expert ?? '');
  return (
    <Dialog title={say`Leave tagger mode?`}>
      <p>{say`Your answers are saved. To pause, just close the window: it opens here again. The other screens show the labels, and decide in the name of ${expert}.`}</p>
      <div className="actions">
        <Button onClick={() => void leaveTagging().catch(notifyOfError)}>{say`Leave, as ${expert}`}</Button>
        <Button look="primary" autoFocus onClick={closeDialog}>
          {say`Go on tagging`}
        </Button>
      </div>
    </Dialog>
  );
}
