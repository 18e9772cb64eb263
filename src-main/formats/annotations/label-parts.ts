// Splits labels as people and drop-down lists write them: `אֶפְשָׁר — possible`, `2. allowed`, `other / אחר`.
import type { KnownAnalysis } from '../../concepts/index.ts';
import { isPointed, unpoint } from '../../hebrew/points.ts';
import { PREFIX_BAR } from '../../hebrew/variants.ts';
import { matchWords } from '../../hebrew/words.ts';
import { normalizeCell, parseWholeNumber } from '../cells.ts';
import type { ImportOverrides } from './interpretation.ts';

const OTHER = new Set(['other', 'other reading', 'none of these', 'אחר', 'אחרת', 'קריאה אחרת', 'ניתוח אחר']);
const UNSURE = new Set([
  ...['unsure', 'not sure', 'uncertain', "don't know"],
  ...['לא בטוח', 'לא בטוחה', 'לא בטוח/ה', 'לא יודע', 'לא יודעת', 'לא יודע/ת', 'לא ברור', 'ספק'],
]);

export const foldLabel = (text: string): string => unpoint(text).toLowerCase().replace(/\.$/, '');

export function parseKeyword(label: string): 'other' | 'unsure' | undefined {
  if (isPointed(label)) return undefined;
  if (/^\?+$/.test(label) || UNSURE.has(foldLabel(label))) return 'unsure';
  return OTHER.has(foldLabel(label)) ? 'other' : undefined;
}

export function findPointedWord(label = ''): string | undefined {
  return Array.from(matchWords(label), ([word]) => word).find(isPointed);
}

const SEPARATOR = new RegExp(
  String.raw`\s*(?:[—–:;,=/()[\]]|(?!${PREFIX_BAR}[א-ת])\||\s-|-\s|\s(?:or|או)\s)\s*|(?<=^\d{1,2})(?:\.(?!\d)|[\s-])\s*`,
  'u',
);

/** A pointed word that opens a part is a part of its own, with or without a dash after it. */
export function splitLabel(label: string): string[] {
  return label
    .split(SEPARATOR)
    .flatMap((part) => {
      const [, first = '', rest = ''] = /^([^\s-]*)[\s-]*(.*)$/.exec(part) ?? [];
      return isPointed(first) ? [first, rest] : [part];
    })
    .filter(Boolean);
}

/** What a label says after its pointed form, or else before it, without the punctuation between the two. */
export function extractGloss(label: string, form: string): string | null {
  const start = label.indexOf(form);
  const rest = label.slice(start + form.length).replace(/^[\s—–:;,=|/-]+/, '');
  const after = /^[([]([^()[\]]*)[)\]]$/.exec(rest)?.[1] ?? rest;
  if (/\p{L}/u.test(after)) return after;
  const before = label.slice(0, start).replace(/^[\d\s.)—–:-]+|[\s—–:;,=|/([-]+$/g, '');
  // A single letter only numbers a choice, and "other" only says that the form is a new one.
  return /\p{L}{2}/u.test(before) && !parseKeyword(before) ? before : null;
}

/** Returns a test of whether a cell looks like a label, of any homograph. */
export function createLabelTest(
  analyses: readonly KnownAnalysis[],
  overrides: ImportOverrides['labels'] = [],
): (cell: string) => boolean {
  const names = new Set(
    [
      ...analyses.flatMap(({ pointed, gloss, formerly = [] }) => [pointed, ...formerly, gloss ?? '']),
      ...overrides.map(({ label }) => label),
    ].map((name) => foldLabel(normalizeCell(name))),
  );
  const isAnswer = (text: string) => parseKeyword(text) !== undefined || names.has(foldLabel(text));
  return (cell) => {
    if ((parseWholeNumber(cell) ?? Infinity) <= 9 || isAnswer(cell)) return true;
    // A pointed sentence also opens with a pointed word.
    const [first = '', second = ''] = splitLabel(cell).filter((part) => !/^\d$/.test(part));
    return first !== '' && (isPointed(first) ? !isPointed(second) : isAnswer(first));
  };
}
