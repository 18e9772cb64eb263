import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useHomograph } from '../state/homographs.ts';
import { closeDialog } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';
import { useDraft } from '../ui/draft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextBox } from '../ui/TextBox.tsx';

export function GuidelineDialog({ homograph }: { homograph: string }): ReactNode {
  const old = useHomograph(homograph, ({ guideline }) => guideline) ?? '';
  const [draft, setText] = useDraft(['guideline', homograph], old);
  const text = draft.value;

  async function save(): Promise<void> {
    if (text.trim() !== old) await commitEdit('inventory.guideline', { homograph, text });
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog title={say`The guideline for ${homograph}`} submit={say`Save`} onSubmit={save} draft={draft}>
      <TextBox
        label={say`Guideline`}
        hint={say`In Hebrew or English. Shift+Enter starts a new line.`}
        rows={7}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
