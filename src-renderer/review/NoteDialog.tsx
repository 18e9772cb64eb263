import type { ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { saveNote } from '../state/acts.ts';
import { closeDialog } from '../state/store.ts';
import { useDraft } from '../ui/draft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { TextBox } from '../ui/TextBox.tsx';

export function NoteDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const [draft, setText] = useDraft(['note', occurrence.id], occurrence.note ?? '');
  const text = draft.value;

  function save(): void {
    saveNote(occurrence, text.trim());
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog title={say`Note`} submit={say`Save the note`} onSubmit={save} draft={draft}>
      <SentenceText sentence={occurrence.sentence} />
      <TextBox
        label={say`Note`}
        hint={say`Shift+Enter starts a new line. An empty note is removed.`}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
