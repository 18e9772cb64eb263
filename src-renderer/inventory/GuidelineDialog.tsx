import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog, homographOf, useApp } from '../state/store.ts';
import { commit } from '../state/writes.ts';
import { useDraft } from '../ui/draft.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextBox } from '../ui/TextBox.tsx';

export function GuidelineDialog({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  const old = useApp((state) => homographOf(state, homograph)?.guideline) ?? '';
  const [draft, setText] = useDraft(['guideline', homograph], old);
  const text = draft.value;

  async function save(): Promise<void> {
    if (text.trim() !== old) await commit('inventory.guideline', { homograph, text });
    draft.forget();
    closeDialog();
  }

  return (
    <FormDialog
      title={t('inventory.guidelineFor', { homograph })}
      submit={t('inventory.save')}
      onSubmit={save}
      draft={draft}
    >
      <TextBox
        label={t('review.guideline')}
        hint={t('inventory.guidelineHint')}
        rows={7}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
