import type { Preferences } from './settings.ts';

export interface AppState {
  preferences: Preferences;
  /** To offer as the expert's name. */
  systemUser: string;
  recent: { path: string; name: string; exists: boolean }[];
  /** The path of the open corpus. */
  corpus: string | null;
}
