import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseWord } from '../state/navigation.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { Chooser } from '../ui/Chooser.tsx';
import { hasWords } from '../commands/command.ts';
import { COMMAND_NAMES, commands, isAvailable, keysOf, runCommand } from '../commands/registry.ts';

export function Palette(): ReactNode {
  const { t } = useTranslation();
  const homographs = useApp(homographsOf);
  const entries = [
    ...COMMAND_NAMES.filter((name) => name !== 'palette' && isAvailable(commands[name])).map((name) => ({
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
