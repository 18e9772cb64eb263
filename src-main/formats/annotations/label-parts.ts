// What a label says, as people and drop-down lists write it: `אֶפְשָׁר — possible`, `2. allowed`, `other / אחר`.
import type { KnownAnalysis } from '../../concepts/index.ts';
import { isPointed, unpoint } from '../../hebrew/points.ts';
import { matchWords } from '../../hebrew/words.ts';
import type { ImportOverrides } from './interpretation.ts';
import { normalizeCell, parseWholeNumber } from '../cells.ts';

const KEYWORDS = new Map<string, 'other' | 'unsure'>([
  ...['other', 'other reading', 'none of these', 'אחר', 'אחרת', 'קריאה אחרת', 'ניתוח אחר'].map(
    (word) => [word, 'other'] as const,
  ),
  ...[
    'unsure',
    'not sure',
    'uncertain',
    "don't know",
    'לא יודע/ת',
    'לא בטוח',
    'לא בטוחה',
    'לא בטוח/ה',
    'לא יודע',
    'לא יודעת',
    'לא ברור',
    'ספק',
  ].map((word) => [word, 'unsure'] as const),
]);

export const folded = (text: string): string => unpoint(text).toLowerCase().replace(/\.$/, '');

export function keywordOf(label: string): 'other' | 'unsure' | undefined {
  return /^\?+$/.test(label) ? 'unsure' : isPointed(label) ? undefined : KEYWORDS.get(folded(label));
}

export function pointedWordIn(label = ''): string | undefined {
  return Array.from(matchWords(label), ([word]) => word).find(isPointed);
}

const SEPARATOR = /\s*(?:[—–:;,=|/()[\]]|\s-|-\s|\s(?:or|או)\s)\s*|(?<=^\d{1,2})(?:\.(?!\d)|[\s-])\s*/;

/** A pointed word that opens a part is a part of its own, with or without a dash after it. */
export function partsOf(label: string): string[] {
  return label
    .split(SEPARATOR)
    .flatMap((part) => {
      const [, first = '', rest = ''] = /^([^\s-]*)[\s-]*(.*)$/.exec(part) ?? [];
      return isPointed(first) ? [first, rest] : [part];
    })
    .filter(Boolean);
}

/** What a label says after its pointed form, without the punctuation between the two. */
export function glossAfter(label: string, form: string): string | null {
  const rest = label.slice(label.indexOf(form) + form.length).replace(/^[\s—–:;,=|/-]+/, '');
  const gloss = /^[([]([^()[\]]*)[)\]]$/.exec(rest)?.[1] ?? rest;
  return /\p{L}/u.test(gloss) ? gloss : null;
}

/** A test of whether a cell could be anyone's answer, given every analysis known. */
export function labelTest(
  analyses: readonly KnownAnalysis[],
  overrides: ImportOverrides['labels'] = [],
): (cell: string) => boolean {
  const names = new Set(
    [
      ...analyses.flatMap(({ pointed, gloss, formerly = [] }) => [pointed, ...formerly, gloss ?? '']),
      ...overrides.map(({ label }) => label),
    ].map((name) => folded(normalizeCell(name))),
  );
  const isAnswer = (text: string) => keywordOf(text) !== undefined || names.has(folded(text));
  return (cell) => {
    if ((parseWholeNumber(cell) ?? Infinity) <= 9 || isAnswer(cell)) return true;
    // A pointed sentence also opens with a pointed word.
    const [first = '', second = ''] = partsOf(cell).filter((part) => !/^\d$/.test(part));
    return first !== '' && (isPointed(first) ? !isPointed(second) : isAnswer(first));
  };
}
