import type { LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { t } from '../i18n/i18n.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { Key } from './Key.tsx';
import {
  commands,
  isAvailable,
  keysOf,
  runCommand,
  subscribeToCommands,
  type CommandName,
} from '../commands/registry.ts';
import { keyLabel } from '../commands/keys.ts';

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
  const enabled = useSyncExternalStore(subscribeToCommands, () => isAvailable(commands[command]));
  const chord = keysOf(command)[0];
  return (
    <Button
      title={titleOf(command)}
      disabled={!enabled}
      repeats={commands[command].repeats ?? commands[command].countsEachClick}
      onClick={() => runCommand(command)}
      {...rest}
    >
      {Icon && <Icon />}
      <span className="button-text">{children ?? t(`commands.${command}`)}</span>
      {showsKey && chord && <Key chord={chord} />}
    </Button>
  );
}
