import type { LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAvailable, keysOf, runCommand, subscribeToCommands } from '../commands/commands.ts';
import { keyLabel } from '../commands/keys.ts';
import { t } from '../i18n/i18n.ts';
import { COMMANDS, type CommandName } from '../state/registry.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { Key } from './Key.tsx';

interface Props extends ButtonProps {
  command: CommandName;
  icon?: LucideIcon;
  showsKey?: boolean;
}

export function titleOf(command: CommandName): string {
  const name = t(`commands.${command}`);
  const chord = keysOf(command)[0];
  return chord ? `${name} (${keyLabel(chord)})` : name;
}

export function CommandButton({ command, icon: Icon, showsKey, children, ...rest }: Props): ReactNode {
  const { t } = useTranslation();
  const enabled = useSyncExternalStore(subscribeToCommands, () => isAvailable(COMMANDS[command]));
  const chord = keysOf(command)[0];
  return (
    <Button
      title={titleOf(command)}
      disabled={!enabled}
      repeats={COMMANDS[command].repeats ?? COMMANDS[command].countsEachClick}
      onClick={() => runCommand(command)}
      {...rest}
    >
      {Icon && <Icon />}
      <span className="button-text">{children ?? t(`commands.${command}`)}</span>
      {showsKey && chord && <Key chord={chord} />}
    </Button>
  );
}
