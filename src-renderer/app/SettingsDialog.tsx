import { useState, type ReactNode } from 'react';
import { Form, Input, Label, Text, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { isTagging } from '../tagging/tagger-mode.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { prefer, TEXT_SCALE } from '../state/preferences.ts';
import { closeDialog, useApp } from '../state/store.ts';

export function NameDialog(): ReactNode {
  const { t } = useTranslation();
  return <NameForm title={t('settings.welcome')} />;
}

export function SettingsDialog(): ReactNode {
  const { t } = useTranslation();
  const preferences = useApp(({ app }) => app?.preferences);
  if (!preferences) return null;
  return (
    <NameForm title={t('commands.settings')} onClose={closeDialog}>
      <Choice
        label={t('settings.language')}
        isInline
        value={preferences.language}
        onChange={(language) => prefer({ language })}
        options={[
          { value: 'system', label: t('settings.system') },
          { value: 'en', label: <span lang="en">English</span> },
          { value: 'he', label: <span lang="he">עברית</span> },
        ]}
      />
      <Choice
        label={t('settings.theme')}
        isInline
        value={preferences.theme}
        onChange={(theme) => prefer({ theme })}
        options={[
          { value: 'system', label: t('settings.system') },
          { value: 'light', label: t('settings.light') },
          { value: 'dark', label: t('settings.dark') },
        ]}
      />
      <label className="field">
        <span>{t('settings.textSize', { scale: Math.round(preferences.textScale * 100) })}</span>
        <input
          type="range"
          {...TEXT_SCALE}
          value={preferences.textScale}
          onChange={(event) => prefer({ textScale: event.target.valueAsNumber })}
        />
      </label>
    </NameForm>
  );
}

/** However it is closed, the name in its box is kept, so the question is asked only once. A tagger has no box. */
function NameForm(props: { title: string; onClose?: () => void; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const known = useApp(({ app }) => app?.preferences.expert ?? app?.systemUser ?? '');
  const [name, setName] = useState(known);

  function finish(): void {
    prefer({ expert: name.trim() || known });
    props.onClose?.();
  }

  return (
    <Dialog title={props.title} onClose={finish}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          finish();
        }}
      >
        {!isTagging() && (
          <TextField className="field" value={name} onChange={setName} maxLength={100}>
            <Label>{t('settings.name')}</Label>
            <Input autoFocus dir="auto" onFocus={(event) => event.target.select()} />
            <Text slot="description">{t('settings.nameHint')}</Text>
          </TextField>
        )}
        {props.children}
        <div className="actions">
          <Button type="submit" look="primary">
            {t('app.done')} <Key chord="Enter" />
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
