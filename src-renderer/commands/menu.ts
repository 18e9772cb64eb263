import type { DesktopBridge } from '../../src-main/api/types.ts';
import { getLanguage } from '../i18n/locale.ts';
import { COMMANDS, type CommandName } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { SECTION_TITLES } from './command.ts';
import {
  isAvailable,
  isBlocked,
  keysOf,
  listCommandNames,
  listSection,
  runCommand,
  subscribeToCommands,
} from './commands.ts';
import { acceleratorOf } from './keys.ts';

const SECTIONS = ['file', 'edit', 'review', 'view', 'help'] as const;

const isEnabled = (name: CommandName): boolean => !isBlocked() && isAvailable(COMMANDS[name]);

/** Keeps the native menu in step with the table of commands. */
export function bindMenu(bridge: DesktopBridge): () => void {
  let shown = '';
  const update = (): void => {
    const state = [getLanguage(), useApp.getState().screen, ...listCommandNames().filter(isEnabled)].join();
    if (state === shown) return;
    shown = state;
    bridge.setMenu(
      SECTIONS.map((id) => ({
        id,
        label: SECTION_TITLES[id](),
        items: listSection(id).map((name) => ({
          command: name,
          label: COMMANDS[name].title(),
          accelerator: keysOf(name).map(acceleratorOf)[0],
          enabled: isEnabled(name),
        })),
      })),
    );
  };
  update();
  const stopUpdating = subscribeToCommands(update);
  const stopListening = bridge.onCommand((command) => {
    const name = listCommandNames().find((known) => known === command);
    if (name) runCommand(name);
  });
  return () => {
    stopUpdating();
    stopListening();
  };
}
