// Readings as people and scripts type them.
import type { Analysis, Reading } from '../concepts/index.ts';
import { fitsHomograph, matchAnalysis } from './pointing.ts';
import { isPointed, isWord, stripInvisibles } from './points.ts';

/** Takes a digit, a pointed form, or "other". Null unless the text names exactly one reading. */
export function findReading(typed: string, analyses: readonly Analysis[]): Reading | null {
  const text = stripInvisibles(typed).trim().normalize();
  if (text === '0' || text.toLowerCase() === 'other') return 'other';
  const digit =
    analyses.find((analysis) => [String(analysis.digit), analysis.pointed].includes(text))?.digit ??
    matchAnalysis(text, analyses);
  return typeof digit === 'number' ? digit : null;
}

/** The readings that may be typed, for an error message. */
export function formatReadings(analyses: readonly Analysis[]): string {
  return [...analyses.map(({ digit, pointed }) => `${digit} ${pointed}`), '0 other'].join(', ');
}

export function isPointedFormOf(pointed: string, homograph: string): boolean {
  return isWord(pointed) && isPointed(pointed) && fitsHomograph(pointed, homograph);
}
