import { userInfo } from 'node:os';
import Conf from 'conf';
import { z } from 'zod';
import { userPath } from '../paths.ts';

const RECENT_CORPORA = 8;

export const preferencesSchema = z.object({
  /** Null until the app has asked. */
  expert: z.string().trim().min(1).max(100).nullable(),
  language: z.enum(['system', 'en', 'he']),
  theme: z.enum(['system', 'light', 'dark']),
  textScale: z.number().min(0.7).max(2),
});
export type Preferences = z.infer<typeof preferencesSchema>;

const DEFAULT_PREFERENCES: Preferences = { expert: null, language: 'system', theme: 'system', textScale: 1 };

/** What follows the user from corpus to corpus. */
export class Settings {
  readonly #file = new Conf<{ preferences?: Partial<Preferences>; recent?: string[] }>({
    cwd: userPath('config'),
    configName: 'settings',
    clearInvalidConfig: true,
  });

  get preferences(): Preferences {
    return { ...DEFAULT_PREFERENCES, ...this.#file.get('preferences') };
  }

  get expert(): string {
    return this.preferences.expert ?? userInfo().username;
  }

  get recent(): string[] {
    return this.#file.get('recent') ?? [];
  }

  update(changes: Partial<Preferences>): void {
    this.#file.set('preferences', { ...this.preferences, ...changes });
  }

  noteOpened(path: string): void {
    this.#file.set('recent', [...new Set([path, ...this.recent])].slice(0, RECENT_CORPORA));
  }
}
