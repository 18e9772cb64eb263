import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog, homographOf, useApp } from '../state/store.ts';
import { nameOf } from '../occurrence/explain.ts';
import { commit } from '../state/writes.ts';
import { Choice } from '../ui/Choice.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Word } from '../ui/Sentence.tsx';

export function MergeDialog({ homograph, digit }: { homograph: string; digit: number }): ReactNode {
  const { t } = useTranslation();
  const [analyses] = useState(() => homographOf(useApp.getState(), homograph)?.analyses ?? []);
  const others = analyses.filter((analysis) => analysis.digit !== digit);
  const [into, setInto] = useState(String(others[0]?.digit));
  return (
    <FormDialog
      title={t('inventory.mergeTitle', { pointed: nameOf(digit, analyses) })}
      submit={t('inventory.merge')}
      focusesSubmit
      onSubmit={() => commit('inventory.merge', { homograph, digit, into: Number(into) }).then(closeDialog)}
    >
      <Choice
        label={t('inventory.into')}
        value={into}
        onChange={setInto}
        options={others.map((other) => ({
          value: String(other.digit),
          label: <Word>{other.pointed}</Word>,
          hint: other.gloss ?? '',
        }))}
      />
      <p className="muted">{t('inventory.mergeText')}</p>
    </FormDialog>
  );
}
