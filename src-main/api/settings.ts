import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { z } from 'zod';
import type { Person } from '../corpus/person.ts';
import { userPath } from '../util/paths.ts';
import { SettingsFile } from './settings-file.ts';

const RECENT_CORPORA = 8;

export const preferencesSchema = z.object({
  /** Null until the app has asked. */
  expert: z.string().trim().min(1).max(100).nullable(),
  language: z.enum(['system', 'en', 'he']),
  theme: z.enum(['system', 'light', 'dark']),
  textScale: z.number().min(0.7).max(2),
});
export type Preferences = z.infer<typeof preferencesSchema>;

const { expert, language, theme, textScale } = preferencesSchema.shape;
const storedPreferences = z.object({
  expert: expert.catch(null),
  language: language.catch('system'),
  theme: theme.catch('system'),
  textScale: textScale.catch(1),
});

/** The file can be edited by hand, so whatever is missing or mistyped takes its default. */
const storedSettings = z.object({
  preferences: storedPreferences.catch(() => storedPreferences.parse({})),
  recent: z.array(z.string()).catch([]),
  formerNames: z.array(z.string()).catch([]),
});
type StoredSettings = z.infer<typeof storedSettings>;

/**
 * Processes that start at once may each append an id, and all take the first. It has a file of its own, since
 * they would overwrite each other in `settings.json`. Undefined where it can be neither read nor made.
 */
function loadPersonId(path: string): string | undefined {
  const read = () => (existsSync(path) ? /^[\da-f-]{36}$/m.exec(readFileSync(path, 'utf8'))?.[0] : undefined);
  try {
    if (read() === undefined) appendFileSync(path, `\n${randomUUID()}\n`, { flush: true });
    return read();
  } catch {
    return undefined;
  }
}

/** What follows the user from corpus to corpus. */
export class Settings {
  readonly #file = new SettingsFile<StoredSettings>('settings');
  readonly #personId = loadPersonId(userPath('config', 'person-id'));

  get preferences(): Preferences {
    return this.#read().preferences;
  }

  get person(): Person {
    const { preferences, formerNames } = this.#read();
    const systemUser = userInfo().username;
    return { who: preferences.expert ?? systemUser, whoId: this.#personId, formerNames, systemUser };
  }

  get recent(): string[] {
    return this.#read().recent;
  }

  update(changes: Partial<Preferences>): void {
    const { who, formerNames = [] } = this.person;
    this.#file.update({
      preferences: { ...this.preferences, ...changes },
      formerNames: changes.expert === undefined ? [...formerNames] : [...new Set([who, ...formerNames])],
    });
  }

  noteOpened(path: string): void {
    this.#file.update({ recent: [...new Set([path, ...this.recent])].slice(0, RECENT_CORPORA) });
  }

  #read(): StoredSettings {
    return storedSettings.parse(this.#file.read());
  }
}
