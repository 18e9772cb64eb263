import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { closeDialog } from '../state/store.ts';
import { pickPaths } from '../host/pick.ts';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { install } from './runs.ts';

const example = 'google-bert/bert-base-multilingual-cased';

/** It outlasts the dialog, so that a name that was refused can be mended. */
const useRequest = create<{ source: 'hub' | 'folder'; name: string }>(() => ({
  source: 'hub',
  name: '',
}));

export function InstallDialog(): ReactNode {
  const { t } = useTranslation();
  const { source, name } = useRequest();

  async function submit(): Promise<void> {
    const id = name.trim();
    const isNamed = source === 'hub' || id !== '';
    if (isNamed && !id.includes('/')) throw new Error(t('models.other.malformed', { example }));
    const [from] =
      source === 'hub'
        ? []
        : await pickPaths({ title: t('models.fromFolder'), kind: 'folder', extensions: [] });
    if (source === 'folder' && from === undefined) return;
    closeDialog();
    void install({ id }, from);
  }

  return (
    <FormDialog
      title={t('models.other.title')}
      submit={t(source === 'hub' ? 'models.download' : 'models.other.pick')}
      onSubmit={submit}
    >
      <Field
        label={t('models.other.name')}
        hint={t(source === 'hub' ? 'models.other.hints.hub' : 'models.other.hints.folder', { example })}
        value={name}
        onChange={(value) => useRequest.setState({ name: value })}
        spellCheck={false}
        autoFocus
      />
      <Choice
        label={t('models.other.source')}
        isInline
        value={source}
        onChange={(value) => useRequest.setState({ source: value })}
        options={[
          { value: 'hub', label: t('models.other.sources.hub') },
          { value: 'folder', label: t('models.other.sources.folder') },
        ]}
      />
    </FormDialog>
  );
}
