// Finding and running the registered commands, for the keys, the menus, the palette and the buttons.
import { useOpening } from '../host/opening.ts';
import { usePicker } from '../host/pick.ts';
import { AREAS, COMMANDS, SCREENS, type Command, type CommandName } from '../state/registry.ts';
import { useReview } from '../state/review.ts';
import { hasDocuments, needsName, useApp } from '../state/store.ts';
import type { Chord } from './keys.ts';

export function listCommandNames(): CommandName[] {
  return Object.keys(COMMANDS) as CommandName[];
}

/** Whether the open corpus has the command at all. */
export const isInCorpus = ({ needsSentences, needsDocuments }: Command): boolean =>
  !(hasDocuments() ? needsSentences : needsDocuments);

export function isOnScreen(command: Command, screen = useApp.getState().screen): boolean {
  const { screens } = command;
  if (!isInCorpus(command)) return false;
  return typeof screens === 'function' ? screens(SCREENS[screen]) : (screens?.includes(screen) ?? true);
}

/** Each screen's commands by chord, built when the screen is first shown. */
const keymaps = new Map<string, Map<Chord, Command>>();

export function findCommand(chord: Chord): Command | undefined {
  const name = `${useApp.getState().screen} ${String(hasDocuments())}`;
  const keymap = keymaps.get(name) ?? buildKeymap();
  keymaps.set(name, keymap);
  return keymap.get(chord);
}

function buildKeymap(): Map<Chord, Command> {
  return new Map(
    [...Object.values(COMMANDS), ...AREAS.flatMap(({ hiddenCommands = [] }) => hiddenCommands)]
      .filter((command) => isOnScreen(command))
      .flatMap((command) => command.keys?.map((chord) => [chord, command] as const) ?? []),
  );
}

/** A command's keys, less those that a hidden command of this screen has taken. */
export function keysOf(name: CommandName): Chord[] {
  const command = COMMANDS[name];
  const { keys = [] } = command;
  return isOnScreen(command) ? keys.filter((chord) => findCommand(chord) === command) : keys;
}

/** A section's commands on the screen that is showing. */
export function listSection(section: Command['section']): CommandName[] {
  return listCommandNames().filter(
    (name) => COMMANDS[name].section === section && isOnScreen(COMMANDS[name]),
  );
}

export function isAvailable(command: Command): boolean {
  return isOnScreen(command) && (command.when?.() ?? true);
}

/** A dialog has the keyboard to itself, and a corpus that is being swapped takes no commands. */
export function isBlocked(): boolean {
  const app = useApp.getState();
  const obstacle = app.dialog ?? useReview.getState().failure ?? usePicker.getState().picking;
  return (
    Boolean(obstacle) ||
    useOpening.getState().isSuperseded ||
    app.isMenuOpen ||
    app.isOpening ||
    needsName(app)
  );
}

export function runCommand(name: CommandName): void {
  if (!isBlocked() && isAvailable(COMMANDS[name])) COMMANDS[name].run();
}

/** Calls back whenever a command may have become available or ceased to be. */
export function subscribeToCommands(listener: () => void): () => void {
  const stores = [useApp, useReview, useOpening, usePicker, ...AREAS.flatMap(({ stores = [] }) => stores)];
  const stops = stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
