// The one table behind the keys, the native menu, the palette, the help sheet and the buttons.
import { appCommands } from '../app/commands.ts';
import { useJobs } from '../state/jobs.ts';
import { needsName, useApp } from '../state/store.ts';
import { useBlind } from '../audit/blind.ts';
import { auditCommands } from '../audit/commands.ts';
import { concordanceCommands } from '../concordance/commands.ts';
import { useLines } from '../concordance/store.ts';
import { evaluationCommands } from '../evaluation/commands.ts';
import { familyCommands, lineCommands } from '../family/commands.ts';
import { LINE_KEYS, useFamily } from '../family/store.ts';
import { usePicker } from '../host/pick.ts';
import { useOpening } from '../host/opening.ts';
import { inventoryCommands } from '../inventory/commands.ts';
import { miningCommands } from '../mining/commands.ts';
import { useModels } from '../models/runs.ts';
import { parsersCommands } from '../parsers/commands.ts';
import { pipelineCommands } from '../predict/commands.ts';
import { usePointing } from '../predict/store.ts';
import { publishingCommands } from '../publishing/commands.ts';
import { useTagging } from '../tagging/tagger-mode.ts';
import { recoveryCommands } from '../recovery/commands.ts';
import { reviewCommands } from '../review/commands.ts';
import { useReview } from '../state/review.ts';
import { teamCommands } from '../replication/commands.ts';
import { errataCommands } from '../import/commands.ts';
import type { Command } from './command.ts';
import { digitCommands } from './digits.ts';
import type { Chord } from './keys.ts';

const table = {
  ...reviewCommands,
  ...familyCommands,
  ...concordanceCommands,
  ...auditCommands,
  ...inventoryCommands,
  ...miningCommands,
  ...publishingCommands,
  ...parsersCommands,
  ...evaluationCommands,
  ...pipelineCommands,
  ...teamCommands,
  ...recoveryCommands,
  ...appCommands,
  ...errataCommands,
};

export type CommandName = keyof typeof table;
export const commands: Record<CommandName, Command> = table;
export const COMMAND_NAMES = Object.keys(table) as CommandName[];

function isOnScreen({ screens }: Command): boolean {
  return screens?.includes(useApp.getState().screen) ?? true;
}

const everyCommand = [...digitCommands, ...lineCommands, ...Object.values(commands)];

export function commandFor(chord: Chord): Command | undefined {
  return everyCommand.find((command) => command.keys?.includes(chord) && isOnScreen(command));
}

/** The keys that run it here. On a family's page, some letters belong to the lines. */
export function keysOf(name: CommandName): Chord[] {
  const { keys = [] } = commands[name];
  return useApp.getState().screen === 'family' ? keys.filter((chord) => !LINE_KEYS.includes(chord)) : keys;
}

/** Those of the screen that is showing. */
export function namesIn(section: Command['section']): CommandName[] {
  return COMMAND_NAMES.filter((name) => commands[name].section === section && isOnScreen(commands[name]));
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
  if (!isBlocked() && isAvailable(commands[name])) commands[name].run();
}

/** Calls back whenever a command may have become available or ceased to be. */
export function subscribeToCommands(listener: () => void): () => void {
  const stores = [
    useApp,
    useReview,
    useLines,
    useBlind,
    useFamily,
    useJobs,
    useModels,
    useOpening,
    usePicker,
    usePointing,
    useTagging,
  ];
  const stops = stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
