import { cloneElement, type ReactElement } from 'react';
import { create } from 'zustand';
import type { AppState, HomographView, Overview, Source } from '../../src-main/api/types.ts';
import { messageOf, wasCancelled, wasSuperseded } from '../host/host.ts';
import type { Route } from './registry.ts';

export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
}

export interface AppStore extends Route {
  /** Null until the host has answered. */
  app: AppState | null;
  /** Null while no corpus is open. */
  overview: Overview | null;
  /** The spellings of a text that were fetched last, by form, the latest last. */
  spellings: ReadonlyMap<string, HomographView>;
  isOpening: boolean;
  dialog: ReactElement | null;
  isMenuOpen: boolean;
  notice: Notice | null;
}

export const useApp = create<AppStore>(() => ({
  app: null,
  overview: null,
  spellings: new Map(),
  isOpening: false,
  screen: 'review',
  word: null,
  backStack: [],
  dialog: null,
  isMenuOpen: false,
  notice: null,
}));

let openings = 0;

/** A new key remounts the dialog, even when it replaces one of the same kind. */
export function openDialog(dialog: ReactElement): void {
  useApp.setState({ dialog: cloneElement(dialog, { key: ++openings }) });
}

export function closeDialog(): void {
  useApp.setState({ dialog: null });
}

export function notify(notice: Notice | null): void {
  useApp.setState({ notice });
}

/** An error, or a notice with details, stays until the expert dismisses it. */
export function dismissPassingNotice(): void {
  const { notice } = useApp.getState();
  if (notice && !notice.isError && !notice.details?.length) notify(null);
}

export function notifyOfError(error: unknown): void {
  // SupersededDialog reports a superseded opening.
  if (!wasSuperseded(error)) notify({ text: messageOf(error), isError: !wasCancelled(error) });
}

const NONE: never[] = [];

/** Whether the corpus holds pointed text or treebanks, and not homograph sentences. */
export function hasDocuments({ overview }: AppStore = useApp.getState()): boolean {
  return Boolean(overview?.format);
}

/** In a corpus of documents, only the spellings with the most errors expected. */
export function homographsOf({ overview }: AppStore): HomographView[] {
  return overview?.homographs ?? NONE;
}

export function sourcesOf({ overview }: AppStore): Source[] {
  return overview?.sources ?? NONE;
}

/** A text's spelling may be yet to be fetched, which `useHomograph` sees to. */
export function homographOf(state: AppStore, form: string | null | undefined): HomographView | undefined {
  return state.spellings.get(form ?? '') ?? homographsOf(state).find((homograph) => homograph.form === form);
}

export function needsName({ app, overview }: AppStore): boolean {
  return overview !== null && app?.preferences.expert === null;
}
