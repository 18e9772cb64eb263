import type { Analysis } from '../../concepts.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, unpoint } from '../../hebrew/points.ts';
import { compareSpellings, type Likeness } from '../../hebrew/spelling.ts';
import { say } from '../../wording/say.ts';
import type { PortableAnswer } from '../ballot.ts';
import { atLine, quoted, RowProblem, tidy, wholeNumber } from './table.ts';

const KEYWORDS = new Map<string, 'other' | 'unsure'>([
  ...['other', 'אחר', 'אחרת', 'קריאה אחרת', 'ניתוח אחר'].map((word) => [word, 'other'] as const),
  ...[
    'unsure',
    'not sure',
    'uncertain',
    'לא בטוח',
    'לא בטוחה',
    'לא בטוח/ה',
    'לא יודע',
    'לא יודעת',
    'לא ברור',
    'ספק',
  ].map((word) => [word, 'unsure'] as const),
]);

/** Where a label is first used for a homograph, and who uses it. */
export interface LabelUse {
  line: number;
  taggers: Set<string>;
}

const folded = (text: string) => unpoint(text).toLowerCase().replace(/\.$/, '');
const keywordOf = (label: string) =>
  /^\?+$/.test(label) ? 'unsure' : isPointed(label) ? undefined : KEYWORDS.get(folded(label));

/** A test of whether a cell could be anyone's answer, given every analysis known. */
export function labelTest(analyses: readonly Analysis[]): (cell: string) => boolean {
  const names = new Set(analyses.flatMap(({ pointed, gloss }) => [pointed, tidy(gloss ?? '')].map(folded)));
  return (cell) =>
    (wholeNumber(cell) ?? Infinity) <= 9 ||
    keywordOf(cell) !== undefined ||
    names.has(folded(cell)) ||
    (isPointed(cell) && !cell.includes(' '));
}

/**
 * What each of a homograph's labels means. They are read together, so that the order of the rows does not matter.
 * In an export, "other" is never a gloss.
 */
export function readLabels(
  uses: ReadonlyMap<string, LabelUse>,
  sheet: { file: string; homograph: string; analyses: readonly Analysis[]; isExport: boolean },
): Map<string, PortableAnswer> {
  const { file, homograph, analyses, isExport } = sheet;
  const answers = new Map<string, PortableAnswer>();
  const spellings: [string, LabelUse][] = [];
  for (const [label, use] of uses) {
    const answer = atLine(file, use.line, () =>
      isExport && label === 'other' ? label : knownAnswer(label, homograph, analyses),
    );
    if (answer) answers.set(label, answer);
    else spellings.push([label, use]);
  }

  // The most fully pointed spelling names a new analysis, and sparser ones join it.
  const marks = (label: string) => label.length - unpoint(label).length;
  spellings.sort(([a], [b]) => marks(b) - marks(a) || a.length - b.length || (a < b ? -1 : 1));
  const forms = analyses.map(({ pointed }) => pointed);
  for (const [label, { line, taggers }] of spellings) {
    // Someone who writes both סִפְּרָה and סִפְרָה means two words. Anyone else left a dagesh out.
    const isSibling = (form: string) =>
      mayBeSiblings(label, form) && [...taggers].some((tagger) => uses.get(form)?.taggers.has(tagger));
    const form = atLine(file, line, () =>
      formSpelled(
        label,
        forms.filter((form) => !isSibling(form)),
      ),
    );
    if (form === null) forms.push(label);
    answers.set(label, { pointed: form ?? label });
  }
  return answers;
}

/** Null for a pointed form of the homograph that is not, letter for letter, a known one. */
function knownAnswer(label: string, homograph: string, analyses: readonly Analysis[]): PortableAnswer | null {
  if (analyses.some(({ pointed }) => pointed === label)) return { pointed: label };
  if (isPointed(label) && fitsHomograph(label, homograph)) return null;
  const choices = () =>
    analyses.map(({ digit, pointed }) => `${digit} ${pointed}`).join(', ') || say`none yet`;

  const number = wholeNumber(label);
  if (number !== null) {
    if (number === 0) return 'other';
    const analysis = analyses.find(({ digit }) => digit === number);
    if (analysis) return { pointed: analysis.pointed };
    throw new RowProblem(
      say`${homograph} has no analysis ${label} (it has ${choices()}); write the pointed form`,
    );
  }
  if (label === homograph) {
    throw new RowProblem(say`the label ${quoted(label)} has no points, so it could be any reading`);
  }
  const keyword = keywordOf(label);
  const glossed = analyses.filter(({ gloss }) => gloss && folded(tidy(gloss)) === folded(label));
  const [meaning, rival] = [...glossed.map(({ pointed }) => ({ pointed })), ...(keyword ? [keyword] : [])];
  if (rival) {
    throw new RowProblem(
      say`the label ${quoted(label)} has two meanings for ${homograph}; write the pointed form, or 0 for a reading that is not listed`,
    );
  }
  if (meaning) return meaning;
  throw new RowProblem(
    say`the label ${quoted(label)} is not a pointed form of ${homograph}, "other", "unsure", or the digit or gloss of an analysis (it has ${choices()})`,
  );
}

function formSpelled(label: string, forms: string[]): string | null {
  for (const likeness of ['same', 'variant', 'partial'] satisfies Likeness[]) {
    const matches = forms.filter((form) => compareSpellings(label, form) === likeness);
    if (matches.length > 1) {
      throw new RowProblem(
        say`the label ${quoted(label)} could be ${matches.join(say` or `)}; point it fully`,
      );
    }
    if (matches[0]) return matches[0];
  }
  // A dagesh in the first letter comes and goes with the word before it.
  return forms.find((form) => compareSpellings(label, form, { prefixed: true }) === 'same') ?? null;
}

/** They differ only in an inner dagesh, or in a qamats that may or may not be an "o". */
function mayBeSiblings(a: string, b: string): boolean {
  if (compareSpellings(a, b) === 'variant') return true;
  const withoutDagesh = (word: string) => word.replace(/(?<!ו)\u05BC/g, '');
  return (
    compareSpellings(a, b, { prefixed: true }) !== 'same' &&
    compareSpellings(withoutDagesh(a), withoutDagesh(b)) === 'same'
  );
}
