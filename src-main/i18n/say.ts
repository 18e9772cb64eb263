// The main process's translator.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { HEBREW } from './hebrew/index.ts';
import { createTranslator, isolate, type Language } from './translator.ts';

const LANGUAGE = 'magiah.language';

/** Worker threads that start afterwards inherit the language. It is English until the window sets it. */
export function setLanguage(language: Language): void {
  setEnvironmentData(LANGUAGE, language);
}

const getLanguage = (): Language => (getEnvironmentData(LANGUAGE) === 'he' ? 'he' : 'en');

// English messages also go to terminals and scripts, so only Hebrew ones get the invisible isolation marks.
const translator = createTranslator(getLanguage, (value: string | number) =>
  getLanguage() === 'he' ? isolate(String(value)) : String(value),
);
translator.addHebrew(HEBREW);

export const { say } = translator;
