import type { ReactNode } from 'react';
import { create } from 'zustand';
import { say } from '../i18n/say.ts';
import { closeDialog } from '../state/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { installModel, pickModelFolder } from './runs.ts';

const EXAMPLE_NAME = 'google-bert/bert-base-multilingual-cased';

/** Kept outside the dialog, so that a refused name can be corrected. */
const useRequest = create<{ source: 'hub' | 'folder'; name: string }>(() => ({ source: 'hub', name: '' }));

export function InstallDialog(): ReactNode {
  const { source, name } = useRequest();

  async function submit(): Promise<void> {
    const id = name.trim();
    const isNamed = source === 'hub' || id !== '';
    if (isNamed && !id.includes('/'))
      throw new Error(say`A name has two parts with a slash between them, as in ${EXAMPLE_NAME}.`);
    const from = source === 'folder' ? await pickModelFolder() : undefined;
    if (source === 'folder' && from === undefined) return;
    closeDialog();
    void installModel({ id }, from);
  }

  return (
    <FormDialog
      title={say`Another encoder`}
      submit={source === 'hub' ? say`Download` : say`Choose the folder`}
      onSubmit={submit}
    >
      <Field
        label={say`Name`}
        hint={
          source === 'hub'
            ? say`Owner and name, as in ${EXAMPLE_NAME}.`
            : say`Leave it empty to name the model after its folder.`
        }
        value={name}
        onChange={(value) => useRequest.setState({ name: value })}
        spellCheck={false}
        autoFocus
      />
      <Choice
        label={say`From`}
        isInline
        value={source}
        onChange={(value) => useRequest.setState({ source: value })}
        options={[
          { value: 'hub', label: say`The model hub` },
          { value: 'folder', label: say`A folder` },
        ]}
      />
    </FormDialog>
  );
}
