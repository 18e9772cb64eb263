import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperation } from '../state/queries.ts';
import { closeDialog } from '../state/store.ts';
import { isolate } from '../i18n/i18n.ts';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { isUnfinished, startTagging } from './tagger-mode.ts';

export function TaggerDialog({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  const [tagger, setTagger] = useState('');
  const batches = useOperation('batches.view', { homograph }).data?.batches ?? [];
  const awaited = new Set(batches.filter(isUnfinished).map((batch) => batch.tagger));
  return (
    <FormDialog
      title={t('commands.tagging')}
      submit={t('tagging.start')}
      onSubmit={() => startTagging(homograph, tagger.trim()).then(closeDialog)}
    >
      <p>{t('tagging.intro', { homograph })}</p>
      <Field
        label={t('tagging.name')}
        hint={
          awaited.size > 0
            ? t('tagging.awaited', { names: [...awaited].map(isolate).join(', ') })
            : t('tagging.nameHint')
        }
        value={tagger}
        onChange={setTagger}
        maxLength={100}
        required
        autoFocus
      />
    </FormDialog>
  );
}
