import type { DesktopBridge } from '../../src-main/api/types.ts';
import { useApp } from '../state/store.ts';
import { i18n, t } from '../i18n/i18n.ts';
import {
  COMMAND_NAMES,
  commands,
  isAvailable,
  isBlocked,
  keysOf,
  namesIn,
  runCommand,
  subscribeToCommands,
  type CommandName,
} from './registry.ts';
import { acceleratorOf } from './keys.ts';
import { SECTION_TITLES } from './command.ts';

const SECTIONS = ['file', 'edit', 'review', 'view', 'help'] as const;

const isEnabled = (name: CommandName): boolean => !isBlocked() && isAvailable(commands[name]);

/** Keeps the native menu in step with the table of commands. */
export function bindMenu(bridge: DesktopBridge): () => void {
  let shown = '';
  const update = (): void => {
    const state = [i18n.language, useApp.getState().screen, ...COMMAND_NAMES.filter(isEnabled)].join();
    if (state === shown) return;
    shown = state;
    bridge.setMenu(
      SECTIONS.map((id) => ({
        id,
        label: SECTION_TITLES[id](),
        items: namesIn(id).map((name) => ({
          command: name,
          label: t(`commands.${name}`),
          accelerator: keysOf(name).map(acceleratorOf)[0],
          enabled: isEnabled(name),
        })),
      })),
    );
  };
  update();
  const stopUpdating = subscribeToCommands(update);
  const stopListening = bridge.onCommand((command) => {
    const name = COMMAND_NAMES.find((known) => known === command);
    if (name) runCommand(name);
  });
  return () => {
    stopUpdating();
    stopListening();
  };
}
