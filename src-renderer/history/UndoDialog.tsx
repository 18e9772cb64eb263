import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reversal } from '../../src-main/api/types.ts';
import { closeDialog } from '../state/store.ts';
import type { Direction } from '../state/undo-stack.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';
import './history.css';

interface Props {
  direction: Direction;
  reversal: Reversal;
  onConfirm: () => void;
}

/** The focus starts on the harmless button, since a running hand may press Enter before it reads. */
export function UndoDialog({ direction, reversal, onConfirm }: Props): ReactNode {
  const { t } = useTranslation();
  const { act, isUndone, first, sentences } = reversal;
  return (
    <Dialog
      title={t(direction === 'undo' ? 'undo.elsewhere.undo' : 'undo.elsewhere.redo')}
      onClose={closeDialog}
    >
      <p className="hint">{t(direction === 'undo' ? 'undo.next.undo' : 'undo.next.redo')}</p>
      <div className="act-elsewhere">
        <p>{act}</p>
        {first?.sentence && <SentenceLine sentence={first.sentence} />}
        {sentences > 1 && <small>{t('undo.andMore', { count: sentences - 1 })}</small>}
      </div>
      <div className="actions">
        <Button autoFocus onClick={closeDialog}>
          {t('undo.leave')}
        </Button>
        <Button
          look="primary"
          onClick={() => {
            closeDialog();
            onConfirm();
          }}
        >
          {t(isUndone ? 'undo.goAndUndo' : 'undo.goAndRedo')}
        </Button>
      </div>
    </Dialog>
  );
}
