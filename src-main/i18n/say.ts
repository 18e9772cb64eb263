// Messages for the user. The English in the source is the key to its Hebrew.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { createInstance } from 'i18next';
import { HEBREW } from './hebrew/index.ts';

export const LANGUAGES = ['en', 'he'] as const;
export type Language = (typeof LANGUAGES)[number];
const LANGUAGE = 'magiah.language';

const translator = createInstance({
  resources: { he: { translation: HEBREW } },
  fallbackLng: false,
  keySeparator: false,
  nsSeparator: false,
  initAsync: false,
  // A path or a name must not reorder the Hebrew around it.
  interpolation: { escape: (value) => `\u2068${value}\u2069` },
});
void translator.init();

/** Threads that start afterwards inherit it. It is English until the window says otherwise. */
export function speak(language: Language): void {
  setEnvironmentData(LANGUAGE, language);
}

export function say(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const joined = (slot: (index: number) => string): string =>
    parts.reduce((text, part, index) => text + slot(index - 1) + part);
  if (getEnvironmentData(LANGUAGE) !== 'he') return joined((index) => String(values[index]));
  const english = joined((index) => `{{${index}}}`);
  return translator.t(english, {
    lng: 'he',
    defaultValue: english,
    replace: Object.fromEntries(values.entries()),
  });
}
