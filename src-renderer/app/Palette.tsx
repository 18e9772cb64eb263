import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { hasWords } from '../commands/command.ts';
import { isAvailable, keysOf, listCommandNames, runCommand } from '../commands/commands.ts';
import { chooseWord } from '../state/navigation.ts';
import { COMMANDS } from '../state/registry.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { Chooser } from '../ui/Chooser.tsx';

export function Palette(): ReactNode {
  const { t } = useTranslation();
  const homographs = useApp(homographsOf);
  const entries = [
    ...listCommandNames()
      .filter((name) => name !== 'palette' && isAvailable(COMMANDS[name]))
      .map((name) => ({
        label: t(`commands.${name}`),
        chord: keysOf(name)[0],
        run: () => runCommand(name),
      })),
    ...homographs.filter(hasWords).map(({ form }) => ({
      label: t('palette.goTo', { word: form }),
      word: form,
      run: () => chooseWord(form),
    })),
  ];
  return <Chooser title={t('commands.palette')} prompt={t('palette.prompt')} entries={entries} />;
}
