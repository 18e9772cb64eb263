// The window's translator. Call `say` while rendering, since a text that is made earlier keeps its language.
import { createTranslator, isolate, plural } from '../../src-main/i18n/translator.ts';
import { hebrew } from './hebrew.ts';
import { formatNumber, getLanguage } from './locale.ts';

export { isolate, plural };

interface Verbatim {
  text: string;
}

/** Marks a value as a phrase in the interface's own language, which `say` then does not isolate. */
export const verbatim = (text: string): Verbatim => ({ text });

const FIGURE = /^[\d.,]+%?$/;

/** A name or a path may be in either script, so any text but a figure is isolated. */
function formatValue(value: string | number | Verbatim): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'object') return value.text;
  return FIGURE.test(value) ? value : isolate(value);
}

export const { say, addHebrew } = createTranslator(getLanguage, formatValue);
addHebrew(hebrew);

/** Magiah's own models vote under English names, which the Hebrew interface translates. */
export function formatSourceName(name: string): string {
  if (getLanguage() === 'en') return name;
  if (name === 'classifier') return say`Classifier`;
  if (name === 'parse check') return say`Parse check`;
  return name === 'diacritizer' ? say`Diacritizer` : name;
}
