import { useState, type ReactNode } from 'react';
import { Text, TextArea, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { closeDialog } from '../app/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { saveNote } from './acts.ts';

export function NoteDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState(occurrence.note ?? '');

  function save(): void {
    saveNote(occurrence, text.trim());
    closeDialog();
  }

  return (
    <Dialog title={t('commands.note')} onClose={closeDialog}>
      <SentenceText sentence={occurrence.sentence} />
      <TextField className="field" aria-label={t('commands.note')} value={text} onChange={setText}>
        <TextArea
          autoFocus
          dir="auto"
          rows={3}
          maxLength={10_000}
          onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
            event.preventDefault();
            save();
          }}
        />
        <Text slot="description">{t('review.noteHint')}</Text>
      </TextField>
      <div className="actions">
        <Button look="primary" onClick={save}>
          {t('review.saveNote')} <Key chord="Enter" />
        </Button>
      </div>
    </Dialog>
  );
}
