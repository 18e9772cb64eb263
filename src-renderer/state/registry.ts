// What an area of the window may register, and the tables that app/areas.ts fills from the registrations.
import type { ReactNode } from 'react';
import type { BlindMode, Decision, MenuSection, OccurrenceView, Overview } from '../../src-main/api/types.ts';
import type { Catalogue } from '../../src-main/i18n/translator.ts';
import { addHebrew } from '../i18n/say.ts';

/** The exports of an area's index.ts. */
export interface Area {
  /** The Hebrew of the texts that only this area shows. */
  hebrew: Catalogue;
  screens?: Screens;
  commands?: Commands;
  /** Keys that the screen itself shows, and no menu does. They take precedence over other commands' keys. */
  hiddenCommands?: Command[];
  /** The stores that the commands' conditions read. */
  stores?: { subscribe: (listener: () => void) => () => void }[];
  /** Clears the area's state when another corpus is opened. */
  reset?: () => void;
  /** Loads the blind reading that the host remembers, if it is this area's, and says where the window starts. */
  resumeBlindMode?: (mode: BlindMode | null, overview: Overview | null) => Promise<Route | undefined>;
}

export interface Screen {
  component: () => ReactNode;
  /** The list of words is shown beside it. */
  hasWordList?: true;
  /** The arrow keys move between its figures and buttons. */
  isGrid?: true;
  /** Nothing that could show a label opens from it. */
  isBlind?: true;
  /** It shows in a corpus that has no words yet. */
  needsNoWords?: true;
  /** The tab that it belongs under, if it has none of its own. */
  tab?: 'review' | 'concordance' | 'stopping' | 'guide';
  decisionTarget?: DecisionTarget;
}

export type BulkAct = Decision | 'confirm' | 'hard';

/** What the deciding keys act on in a screen that lists occurrences. */
export interface DecisionTarget {
  /** The occurrence at the cursor, with its pending writes. */
  occurrence: () => OccurrenceView | undefined;
  moveCursor: (steps: number) => void;
  /** Runs once a decision has moved the cursor on. */
  afterDecision?: () => void;
  /** While a selection is active, the keys act on it instead. */
  selection?: { isActive: () => boolean; askToApply: (act: BulkAct) => void };
}

export interface Command {
  /** Its section of the native menu and of the shortcuts dialog. */
  section: MenuSection['id'];
  /** Where the top bar offers it: as a tab, or in a group of the More menu. */
  topBar?: 'tabs' | 'records' | 'models' | 'corpus' | 'files';
  /** Whether its screen has anything to show. If not, the top bar leaves it to the palette. */
  hasContent?: (overview: Overview) => boolean;
  /** Without it, the command is on every screen. */
  screens?: ScreenName[] | ((screen: Screen) => boolean);
  /** A corpus of documents does not have it. */
  needsSentences?: true;
  /** Only a corpus of documents has it. */
  needsDocuments?: true;
  /** Chords, as commands/keys.ts spells them. */
  keys?: string[];
  /** Holding the key runs it again. Never for a command that writes. */
  repeats?: true;
  /** Its button is meant to be clicked several times in a row, though a held key runs it once. */
  countsEachClick?: true;
  when?: () => boolean;
  run: () => unknown;
}

/** A command that the menus, the palette and the buttons can name. */
export interface TitledCommand extends Command {
  title: () => string;
}

export type Screens = Record<string, Screen>;
export type Commands = Record<string, TitledCommand>;

export interface Place {
  screen: ScreenName;
  /** The homograph that a screen other than the review is about. Null for all words. */
  word: string | null;
}

export interface Route extends Place {
  /** The places that Escape leads back through, the latest last. */
  backStack: Place[];
}

/** app/areas.ts adds the type of its list here, so that names are checked without importing the areas. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registered {}

type NamesOf<Each, Part extends string> = Each extends Record<Part, infer Table> ? keyof Table : never;
export type ScreenName = NamesOf<Registered['area'], 'screens'>;
export type CommandName = NamesOf<Registered['area'], 'commands'>;

export const AREAS: Area[] = [];
export const SCREENS = {} as Record<ScreenName, Screen>;
export const COMMANDS = {} as Record<CommandName, TitledCommand>;

export function registerAreas(areas: readonly Area[]): void {
  AREAS.push(...areas);
  for (const { hebrew } of areas) addHebrew(hebrew);
  Object.assign(SCREENS, ...areas.map(({ screens }) => screens));
  Object.assign(COMMANDS, ...areas.map(({ commands }) => commands));
}
