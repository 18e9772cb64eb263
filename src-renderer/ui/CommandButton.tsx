import type { LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { isAvailable, isInCorpus, keysOf, runCommand, subscribeToCommands } from '../commands/commands.ts';
import { keyLabel } from '../commands/keys.ts';
import { COMMANDS, type CommandName } from '../state/registry.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { Key } from './Key.tsx';

interface Props extends ButtonProps {
  command: CommandName;
  icon?: LucideIcon;
  showsKey?: boolean;
}

export function titleOf(command: CommandName): string {
  const name = COMMANDS[command].title();
  const chord = keysOf(command)[0];
  return chord ? `${name} (${keyLabel(chord)})` : name;
}

export function CommandButton({ command, icon: Icon, showsKey, children, ...rest }: Props): ReactNode {
  const enabled = useSyncExternalStore(subscribeToCommands, () => isAvailable(COMMANDS[command]));
  const chord = keysOf(command)[0];
  if (!isInCorpus(COMMANDS[command])) return null;
  return (
    <Button
      title={titleOf(command)}
      disabled={!enabled}
      countsEachClick={COMMANDS[command].repeats ?? COMMANDS[command].countsEachClick}
      onClick={() => runCommand(command)}
      {...rest}
    >
      {Icon && <Icon />}
      <span className="button-text">{children ?? COMMANDS[command].title()}</span>
      {showsKey && chord && <Key chord={chord} />}
    </Button>
  );
}
