// Finds the analysis that a typed form names, by the rule of forms.ts.
import { stripFormatting } from './variants.ts';
import type { Analysis, KnownAnalysis, Reading } from '../concepts/index.ts';
import type { DocumentFormatName } from '../concepts/documents.ts';
import { compareForms, isShortFor } from './forms.ts';
import { toPointingKey } from './pointing-key.ts';
import { fitsHomograph } from './pointing.ts';
import { isPointed, isWord, stripInvisibles } from './points.ts';

export type Named = Pick<KnownAnalysis, 'pointed' | 'formerly' | 'standsFor'>;

const listForms = ({ pointed, formerly = [] }: Named): string[] => [pointed, ...formerly];

/** One of each set of analyses that were merged together. */
function dropMerged<One extends Named>(analyses: readonly One[]): One[] {
  return [...Map.groupBy(analyses, (one) => one.standsFor ?? one).values()].map(([first]) => first as One);
}

/** The analysis that has or had this very form, or else the only one of which it is a mere spelling. */
export function findByForm<One extends Named>(form: string, analyses: readonly One[]): One | undefined {
  const exact =
    analyses.find(({ pointed }) => pointed === form) ??
    analyses.find(({ formerly }) => formerly?.includes(form));
  if (exact) return exact;
  const isSame = (other: string): boolean => compareForms(form, other) === 'same';
  const current = analyses.filter(({ pointed }) => isSame(pointed));
  const [match, rival] = dropMerged(
    current.length > 0 ? current : analyses.filter(({ formerly }) => formerly?.some(isSame)),
  );
  return rival ? undefined : match;
}

/**
 * As `findByForm`, by the rule of the corpus's documents if it has any. There even a dagesh that only the word before
 * decides is the expert's to correct, so it makes another analysis.
 */
export function findAnalysis<One extends Named>(
  format: DocumentFormatName | null,
  name: string,
  analyses: readonly One[],
): One | undefined {
  if (format === null) return findByForm(name, analyses);
  const toKey = format === 'pointed-text' ? toPointingKey : (parse: string) => parse;
  const key = toKey(name);
  return (
    analyses.find(({ pointed }) => toKey(pointed) === key) ??
    analyses.find(({ formerly }) => formerly?.some((form) => toKey(form) === key))
  );
}

/** Whether two names are spellings of one analysis, by the rule of `findAnalysis`. */
export function isSameAnalysis(format: DocumentFormatName | null, a: string, b: string): boolean {
  if (format === null) return compareForms(a, b) === 'same';
  return a === b || (format === 'pointed-text' && toPointingKey(a) === toPointingKey(b));
}

/** The analyses that the form may be. */
export function listCandidates<One extends Named>(form: string, analyses: readonly One[]): One[] {
  return dropMerged(
    analyses.filter((one) => listForms(one).some((other) => compareForms(form, other) !== 'different')),
  );
}

/** As `findByForm`, but a form that is only partly pointed also names the one analysis that it may be. */
export function findByTypedForm<One extends Named>(form: string, analyses: readonly One[]): One | undefined {
  const named = findByForm(form, analyses);
  if (named) return named;
  const [only, rival] = listCandidates(form, analyses);
  return only && !rival && listForms(only).some((full) => isShortFor(form, full)) ? only : undefined;
}

/** Takes a digit, a pointed form, or "other". Null unless the text is certain to name one reading. */
export function findReading(typed: string, analyses: readonly Analysis[]): Reading | null {
  const text = stripInvisibles(typed).trim().normalize();
  if (text === '0' || text.toLowerCase() === 'other') return 'other';
  return (
    (analyses.find(({ digit }) => String(digit) === text) ?? findByTypedForm(text, analyses))?.digit ?? null
  );
}

/** The readings that may be typed, for an error message. */
export function formatReadings(analyses: readonly Analysis[]): string {
  return [...analyses.map(({ digit, pointed }) => `${digit} ${pointed}`), '0 other'].join(', ');
}

export function isPointedFormOf(pointed: string, homograph: string): boolean {
  return isWord(stripFormatting(pointed)) && isPointed(pointed) && fitsHomograph(pointed, homograph);
}
