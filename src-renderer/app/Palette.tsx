import type { ReactNode } from 'react';
import { hasWords } from '../commands/command.ts';
import { isAvailable, keysOf, listCommandNames, runCommand } from '../commands/commands.ts';
import { say } from '../i18n/say.ts';
import { chooseWord } from '../state/navigation.ts';
import { COMMANDS } from '../state/registry.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { Chooser } from '../ui/Chooser.tsx';

export function Palette(): ReactNode {
  const homographs = useApp(homographsOf);
  const commands = listCommandNames()
    .filter((name) => name !== 'palette' && isAvailable(COMMANDS[name]))
    .map((name) => {
      const label = COMMANDS[name].title();
      return { label, word: label, chord: keysOf(name)[0], run: () => runCommand(name) };
    });
  const words = hasWords()
    ? homographs.map(({ form }) => ({ label: say`Go to ${form}`, word: form, run: () => chooseWord(form) }))
    : [];
  const entries = [...commands, ...words];
  return <Chooser title={say`Commands`} prompt={say`Type a command or a word`} entries={entries} />;
}
