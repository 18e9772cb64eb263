import { useState, type ReactNode } from 'react';
import { ListBoxItem, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { closeDialog, homographsOf, useApp } from '../app/store.ts';
import { openWord } from '../review/queue.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Finder } from '../ui/Finder.tsx';
import { Key } from '../ui/Key.tsx';
import { COMMAND_NAMES, commands, isAvailable, runCommand } from './commands.ts';

export function Palette(): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const filter = useFilter({ sensitivity: 'base' });
  const homographs = useApp(homographsOf);
  const entries = [
    ...COMMAND_NAMES.filter((name) => name !== 'palette' && isAvailable(commands[name])).map((name) => ({
      id: name,
      label: t(`commands.${name}`),
      chord: commands[name].keys?.[0],
      run: () => runCommand(name),
    })),
    ...homographs.map(({ form }) => ({
      id: `word ${form}`,
      label: t('palette.goTo', { word: form }),
      chord: undefined,
      run: () => openWord(form),
    })),
  ].filter(({ label }) => filter.contains(label, unpoint(text.trim())));

  return (
    <Dialog title={t('commands.palette')} onClose={closeDialog} layout="finder">
      <Finder label={t('palette.prompt')} text={text} onText={setText} empty={t('palette.empty')}>
        {entries.map(({ id, label, chord, run }) => (
          <ListBoxItem
            key={id}
            id={id}
            textValue={label}
            onAction={() => {
              closeDialog();
              run();
            }}
          >
            <span className="grow">{label}</span>
            {chord && <Key chord={chord} />}
          </ListBoxItem>
        ))}
      </Finder>
    </Dialog>
  );
}
