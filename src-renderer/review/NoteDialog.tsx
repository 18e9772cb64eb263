import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { closeDialog } from '../app/store.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { TextBox } from '../ui/TextBox.tsx';
import { saveNote } from './acts.ts';

export function NoteDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState(occurrence.note ?? '');

  function save(): void {
    saveNote(occurrence, text.trim());
    closeDialog();
  }

  return (
    <FormDialog title={t('commands.note')} submit={t('review.saveNote')} onSubmit={save}>
      <SentenceText sentence={occurrence.sentence} />
      <TextBox label={t('commands.note')} hint={t('review.noteHint')} value={text} onChange={setText} />
    </FormDialog>
  );
}
