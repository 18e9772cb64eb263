// The one table behind the keys, the native menu, the palette, the help sheet and the buttons.
import type { MenuSection } from '../../src-main/api/types.ts';
import { EXCLUSION_REASONS } from '../../src-main/concepts.ts';
import { browseForCorpus, closeCorpus, createCorpus, openSample } from '../app/corpus.ts';
import { cancelJobs, useJobs } from '../app/jobs.ts';
import { prefer, stepTextScale } from '../app/preferences.ts';
import { homographOf, homographsOf, needsName, notify, openDialog, useApp } from '../app/store.ts';
import { usePicker } from '../files/pick.ts';
import { t } from '../i18n/i18n.ts';
import { runModels, useModels } from '../models/runs.ts';
import { choose, confirm, decide, toggleFlag, travel } from '../review/acts.ts';
import { moveBy, nextDisputedWord, openScope, openWord, stepWord } from '../review/queue.ts';
import { currentOf, useReview } from '../review/store.ts';
import type { Chord } from './keys.ts';

export interface Command {
  section: MenuSection['id'];
  keys?: Chord[];
  /** Holding the key runs it again. Never for a command that writes. */
  repeats?: true;
  when?: () => boolean;
  run: () => unknown;
}

const app = useApp.getState;
const review = useReview.getState;
const current = () => currentOf(review());
const nextWord = () => nextDisputedWord(homographsOf(app()), review().scope.homograph);

const hasCorpus = () => app().overview !== null;
const hasWords = () => homographsOf(app()).length > 0;
const isReviewing = () => hasWords() && app().screen === 'review';
const hasSentence = () => isReviewing() && current() !== undefined;
const canRunModels = () => hasWords() && !useModels.getState().isRunning;

const dialog = (name: 'palette' | 'help' | 'search' | 'settings' | 'sync' | 'export') => () =>
  openDialog({ name });

/** A digit chooses an analysis, or after X a reason. One that stands for nothing does nothing. */
function pressDigit(digit: number): void {
  const reason = EXCLUSION_REASONS[digit - 1];
  const analyses = homographOf(app(), current()?.homograph ?? null)?.analyses ?? [];
  if (review().isExcluding) {
    if (reason) decide({ kind: 'exclude', reason });
  } else if (digit === 0) choose('other');
  else if (analyses.some((analysis) => analysis.digit === digit)) choose(digit);
  else notify({ text: t('review.noSuchAnalysis', { digit: String(digit) }) });
}

function editNote(): void {
  const occurrence = current();
  if (occurrence) openDialog({ name: 'note', occurrence });
}

/** Escape leaves the innermost thing that is open. */
function goBack(): void {
  if (review().isExcluding) useReview.setState({ isExcluding: false });
  else if (app().notice) notify(null);
  else useApp.setState({ screen: 'review' });
}

const table = {
  confirm: {
    section: 'review',
    keys: ['Enter'],
    when: () => hasSentence() && !review().isExcluding,
    run: confirm,
  },
  exclude: {
    section: 'review',
    keys: ['KeyX'],
    when: hasSentence,
    run: () => useReview.setState(({ isExcluding }) => ({ isExcluding: !isExcluding })),
  },
  flag: { section: 'review', keys: ['KeyF'], when: hasSentence, run: toggleFlag },
  note: { section: 'review', keys: ['KeyN'], when: hasSentence, run: editNote },
  next: {
    section: 'review',
    keys: ['KeyJ', 'ArrowDown', 'ArrowRight'],
    repeats: true,
    when: isReviewing,
    run: () => moveBy(1),
  },
  previous: {
    section: 'review',
    keys: ['KeyK', 'ArrowUp', 'ArrowLeft'],
    repeats: true,
    when: isReviewing,
    run: () => moveBy(-1),
  },
  nextDisputedWord: {
    section: 'review',
    keys: ['KeyW'],
    when: () => nextWord() !== undefined,
    run: () => openWord(nextWord() ?? null),
  },
  nextWord: {
    section: 'review',
    keys: ['Shift+KeyJ'],
    repeats: true,
    when: hasWords,
    run: () => stepWord(1),
  },
  previousWord: {
    section: 'review',
    keys: ['Shift+KeyK'],
    repeats: true,
    when: hasWords,
    run: () => stepWord(-1),
  },
  allWords: { section: 'review', keys: ['KeyA'], when: hasWords, run: () => openWord(null) },

  undo: { section: 'edit', keys: ['Mod+KeyZ'], when: hasCorpus, run: () => travel('undo') },
  redo: { section: 'edit', keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'], when: hasCorpus, run: () => travel('redo') },
  search: { section: 'edit', keys: ['Slash', 'Mod+KeyF'], when: hasWords, run: dialog('search') },
  settings: { section: 'edit', keys: ['Mod+Comma'], run: dialog('settings') },

  disputed: { section: 'view', keys: ['KeyD'], when: hasWords, run: () => openScope({ filter: 'disputed' }) },
  all: { section: 'view', keys: ['KeyR'], when: hasWords, run: () => openScope({ filter: 'all' }) },
  flagged: {
    section: 'view',
    keys: ['Shift+KeyF'],
    when: hasWords,
    run: () => openScope({ filter: 'flagged' }),
  },
  review: { section: 'view', when: hasCorpus, run: () => useApp.setState({ screen: 'review' }) },
  statistics: {
    section: 'view',
    keys: ['KeyS'],
    when: hasCorpus,
    run: () => useApp.setState({ screen: 'statistics' }),
  },
  back: { section: 'view', keys: ['Escape'], run: goBack },
  largerText: { section: 'view', keys: ['Mod+Equal'], run: () => stepTextScale(1) },
  smallerText: { section: 'view', keys: ['Mod+Minus'], run: () => stepTextScale(-1) },
  normalText: { section: 'view', keys: ['Mod+Digit0'], run: () => prefer({ textScale: 1 }) },

  sync: { section: 'file', keys: ['Mod+KeyS'], when: hasWords, run: dialog('sync') },
  import: {
    section: 'file',
    keys: ['Mod+KeyI'],
    when: hasCorpus,
    run: () => openDialog({ name: 'import', paths: [] }),
  },
  export: { section: 'file', keys: ['Mod+KeyE'], when: hasWords, run: dialog('export') },
  check: { section: 'file', keys: ['Shift+KeyC'], when: canRunModels, run: () => runModels('check') },
  classify: { section: 'file', when: canRunModels, run: () => openDialog({ name: 'classify' }) },
  diacritize: { section: 'file', when: canRunModels, run: () => openDialog({ name: 'diacritize' }) },
  models: { section: 'file', when: hasCorpus, run: () => useApp.setState({ screen: 'models' }) },
  cancelJobs: {
    section: 'file',
    keys: ['Mod+Period'],
    when: () => useJobs.getState().jobs.length > 0,
    run: () => cancelJobs(useJobs.getState().jobs),
  },
  open: { section: 'file', keys: ['Mod+KeyO'], run: () => browseForCorpus() },
  create: { section: 'file', run: () => createCorpus() },
  sample: { section: 'file', run: openSample },
  close: { section: 'file', when: hasCorpus, run: closeCorpus },

  palette: { section: 'help', keys: ['Mod+KeyK'], run: dialog('palette') },
  help: { section: 'help', keys: ['Shift+Slash', 'F1'], run: dialog('help') },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;
export const commands: Record<CommandName, Command> = table;
export const COMMAND_NAMES = Object.keys(table) as CommandName[];

/** What a digit means depends on the word, so the cards list them instead of the menus. */
const digitCommands = Array.from({ length: 10 }, (_, digit): Command => ({
  section: 'review',
  keys: [`Digit${digit}`],
  when: hasSentence,
  run: () => pressDigit(digit),
}));

export function commandFor(chord: Chord): Command | undefined {
  return [...digitCommands, ...Object.values(commands)].find(({ keys }) => keys?.includes(chord));
}

export function namesIn(section: Command['section']): CommandName[] {
  return COMMAND_NAMES.filter((name) => commands[name].section === section);
}

export function isAvailable(command: Command): boolean {
  return command.when?.() ?? true;
}

/** A dialog has the keyboard to itself, and a corpus that is being swapped takes no commands. */
export function isBlocked(): boolean {
  const { dialog, isOpening } = app();
  return Boolean(dialog ?? review().failure ?? usePicker.getState().picking) || isOpening || needsName(app());
}

export function runCommand(name: CommandName): void {
  if (!isBlocked() && isAvailable(commands[name])) commands[name].run();
}

/** Calls back whenever a command may have become available or ceased to be. */
export function subscribeToCommands(listener: () => void): () => void {
  const stops = [useApp, useReview, useJobs, useModels, usePicker].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
