import { useState, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { savePreferences, TEXT_SCALE } from '../state/preferences.ts';
import { closeDialog, useApp } from '../state/store.ts';
import { isTagging } from '../tagging/tagger-mode.ts';
import { Choice } from '../ui/Choice.tsx';
import { Field } from '../ui/Field.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

export function NameDialog(): ReactNode {
  return <NameForm title={say`Who is proofreading?`} />;
}

export function SettingsDialog(): ReactNode {
  const preferences = useApp(({ app }) => app?.preferences);
  if (!preferences) return null;
  return (
    <NameForm title={say`Settings`} onClose={closeDialog}>
      <Choice
        label={say`Language`}
        isInline
        value={preferences.language}
        onChange={(language) => savePreferences({ language })}
        options={[
          { value: 'system', label: say`As the system` },
          { value: 'en', label: <span lang="en">English</span> },
          { value: 'he', label: <span lang="he">עברית</span> },
        ]}
      />
      <Choice
        label={say`Theme`}
        isInline
        value={preferences.theme}
        onChange={(theme) => savePreferences({ theme })}
        options={[
          { value: 'system', label: say`As the system` },
          { value: 'light', label: say`Light` },
          { value: 'dark', label: say`Dark` },
        ]}
      />
      <label className="field">
        <span>{say`Text size: ${Math.round(preferences.textScale * 100)}%`}</span>
        <input
          type="range"
          {...TEXT_SCALE}
          value={preferences.textScale}
          onChange={(event) => savePreferences({ textScale: event.target.valueAsNumber })}
        />
      </label>
    </NameForm>
  );
}

/** Saves the name however the dialog is closed, so that it is asked for only once. Tagger mode hides the field. */
function NameForm(props: { title: string; onClose?: () => void; children?: ReactNode }): ReactNode {
  const known = useApp(({ app }) => app?.preferences.expert ?? app?.systemUser ?? '');
  const [name, setName] = useState(known);

  function finish(): void {
    savePreferences({ expert: name.trim() || known });
    props.onClose?.();
  }

  return (
    <FormDialog title={props.title} submit={say`Done`} onSubmit={finish} onClose={finish}>
      {!isTagging() && (
        <Field
          label={say`Your name`}
          hint={say`It signs your decisions, and you can correct it later.`}
          value={name}
          onChange={setName}
          maxLength={100}
          dir="auto"
          autoFocus
          onFocus={(event) => event.target.select()}
        />
      )}
      {props.children}
    </FormDialog>
  );
}
