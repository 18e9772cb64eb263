import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { closeDialog } from '../state/store.ts';
import { useDraft } from '../ui/draft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { TextBox } from '../ui/TextBox.tsx';
import { saveNote } from '../state/acts.ts';

export function NoteDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const [draft, setText] = useDraft(['note', occurrence.id], occurrence.note ?? '');
  const text = draft.value;

  function save(): void {
    saveNote(occurrence, text.trim());
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog title={t('commands.note')} submit={t('review.saveNote')} onSubmit={save} draft={draft}>
      <SentenceText sentence={occurrence.sentence} />
      <TextBox label={t('commands.note')} hint={t('review.noteHint')} value={text} onChange={setText} />
    </FormDialog>
  );
}
