import type { ReactNode } from 'react';
import type { Reversal } from '../../src-main/api/types.ts';
import { plural, say } from '../i18n/say.ts';
import { closeDialog } from '../state/store.ts';
import type { Direction } from '../state/undo-stack.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';
import './history.css';

interface Props {
  direction: Direction;
  reversal: Reversal;
  onConfirm: () => void;
}

/** The focus starts on the harmless button, since a fast typist may press Enter before reading. */
export function UndoDialog({ direction, reversal, onConfirm }: Props): ReactNode {
  const { act, isUndone, first, sentences } = reversal;
  return (
    <Dialog
      title={direction === 'undo' ? say`Nothing to undo on this screen` : say`Nothing to redo on this screen`}
    >
      <p className="hint">
        {direction === 'undo'
          ? say`The next step of undo is elsewhere:`
          : say`The next step of redo is elsewhere:`}
      </p>
      <div className="act-elsewhere">
        <p>{act}</p>
        {first?.sentence && <SentenceLine sentence={first.sentence} />}
        {sentences > 1 && (
          <small>
            {plural(
              sentences - 1,
              byUnit(say`and 1 more sentence`, say`and 1 more word`),
              byUnit(say`and ${sentences - 1} more sentences`, say`and ${sentences - 1} more words`),
            )}
          </small>
        )}
      </div>
      <div className="actions">
        <Button autoFocus onClick={closeDialog}>
          {say`Leave it`}
        </Button>
        <Button
          look="primary"
          onClick={() => {
            closeDialog();
            onConfirm();
          }}
        >
          {isUndone ? say`Go there and undo it` : say`Go there and redo it`}
        </Button>
      </div>
    </Dialog>
  );
}
