import { create } from 'zustand';
import type {
  AppState,
  HomographView,
  ModelListing,
  OccurrenceView,
  Overview,
} from '../../src-main/api/types.ts';
import { messageOf, wasCancelled } from '../host/host.ts';

export type ScreenName = 'review' | 'statistics' | 'models';

export type OpenDialog =
  | { name: 'palette' | 'help' | 'search' | 'settings' | 'sync' | 'export' }
  | { name: 'classify' | 'diacritize' }
  | { name: 'removeModel'; model: ModelListing }
  | { name: 'import'; paths: string[] }
  | { name: 'note'; occurrence: OccurrenceView };

export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
}

interface AppStore {
  /** Null until the host has answered. */
  app: AppState | null;
  /** Null while no corpus is open. */
  overview: Overview | null;
  isOpening: boolean;
  screen: ScreenName;
  dialog: OpenDialog | null;
  notice: Notice | null;
}

export const useApp = create<AppStore>(() => ({
  app: null,
  overview: null,
  isOpening: false,
  screen: 'review',
  dialog: null,
  notice: null,
}));

export function openDialog(dialog: OpenDialog): void {
  useApp.setState({ dialog });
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
  notify({ text: messageOf(error), isError: !wasCancelled(error) });
}

const NONE: HomographView[] = [];

export function homographsOf({ overview }: AppStore): HomographView[] {
  return overview?.homographs ?? NONE;
}

export function homographOf(state: AppStore, form: string | null): HomographView | undefined {
  return homographsOf(state).find((homograph) => homograph.form === form);
}

export function needsName({ app, overview }: AppStore): boolean {
  return overview !== null && app?.preferences.expert === null;
}

export function updateHomographs(changed: HomographView[]): void {
  useApp.setState(({ overview }) => ({
    overview: overview && {
      ...overview,
      homographs: overview.homographs.map((old) => changed.find(({ form }) => form === old.form) ?? old),
    },
  }));
}
