import type { KnownAnalysis } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import type { PortableAnswer } from './annotated-sentence.ts';
import { isHebrew, isTaggedName, taggedName } from '../names.ts';
import type { LabelInterpretation, ImportOverrides } from './interpretation.ts';
import { quoteCell, RowError, normalizeCell, parseWholeNumber } from '../cells.ts';
import { folded, glossAfter, keywordOf, partsOf } from './label-parts.ts';
import { joinSpellings, mapSpellings } from './label-spellings.ts';

const LONGEST_LABEL = 500;

/** People type a `sheet`'s labels. A `tool` offers a closed list, and Magiah's own `export` has no glosses. */
export type LabelStyle = 'sheet' | 'tool' | 'export';

export interface LabelUse {
  taggers: Set<string>;
}

export type Meaning = PortableAnswer | 'ignore';

interface Setting {
  homograph: string;
  known: readonly KnownAnalysis[];
  style: LabelStyle;
  overrides: NonNullable<ImportOverrides['labels']>;
}

/** What is known of a label's homograph when it is read. */
interface Lexicon {
  homograph: string;
  known: readonly KnownAnalysis[];
  /** With those that the file brings. */
  analyses: LabelInterpretation['analyses'];
}

export const formatMeaning = (meaning: Meaning): string =>
  typeof meaning === 'string' ? meaning : meaning.pointed;

/** What each of a homograph's labels means. They are read together, so that the order of the rows does not matter. */
export function readLabels(
  uses: ReadonlyMap<string, LabelUse>,
  { homograph, known, style, overrides }: Setting,
): { meanings: Map<string, Meaning | RowError>; analyses: Lexicon['analyses'] } {
  const labels = [...uses].map(([label, { taggers }]) => {
    const fitting = overrides.filter(
      (settled) => normalizeCell(settled.label) === label && (settled.homograph ?? homograph) === homograph,
    );
    const settled = fitting.findLast((one) => one.homograph !== undefined) ?? fitting.at(-1);
    const text = settled ? normalizeCell(settled.meaning) : label;
    return { label, taggers, text, isSettled: settled !== undefined, form: formIn(text, homograph, known) };
  });
  const users = new Map<string, Set<string>>();
  for (const { form, taggers } of labels)
    if (form) users.set(form, taggers.union(users.get(form) ?? new Set()));
  const names = joinSpellings(users, mapSpellings(known), style === 'sheet');

  const lexicon: Lexicon = {
    homograph,
    known,
    analyses: known.map(({ pointed, gloss }) => ({ pointed, gloss })),
  };
  for (const { label, text, isSettled, form } of labels) {
    const pointed = form && names.get(form);
    // A word that the user has explained is a good gloss for the analysis that it brings.
    const explained = isSettled && /\p{L}/u.test(label) && !isPointed(label) ? label : null;
    if (form && typeof pointed === 'string') list(lexicon, pointed, glossAfter(text, form) ?? explained);
  }
  // Beside pointed forms, an unknown word is more likely the gloss of one of them than a further analysis.
  const mayName =
    !isHebrew(homograph) || (style === 'tool' && !lexicon.analyses.some(({ pointed }) => isPointed(pointed)));

  const meanings = new Map<string, Meaning | RowError>();
  for (const { label, text, isSettled, form } of labels) {
    const name = form === null ? undefined : names.get(form);
    if (name instanceof RowError) meanings.set(label, name);
    else if (isSettled && text === 'ignore') meanings.set(label, text);
    else if ((isSettled || style === 'export') && (text === 'other' || text === 'unsure'))
      meanings.set(label, text);
    else meanings.set(label, name ? withItsGloss(text, name, lexicon) : meaningOf(text, lexicon, mayName));
  }
  // Only now, so that one label of a closed list is never taken for an explanation of another.
  for (const [label, meaning] of meanings) {
    const isNamed = typeof meaning === 'object' && 'pointed' in meaning && !isPointed(meaning.pointed);
    if (isNamed) list(lexicon, meaning.pointed, label === meaning.pointed ? null : label);
  }
  return { meanings, analyses: lexicon.analyses };
}

function list({ known, analyses }: Lexicon, pointed: string, gloss: string | null): void {
  const listed = analyses.find((analysis) => analysis.pointed === pointed);
  if (!listed) analyses.push({ pointed, gloss });
  else if (!known.some((analysis) => analysis.pointed === pointed)) listed.gloss ??= gloss;
}

const isFormOf = (text: string, homograph: string) =>
  isWord(text) && isPointed(text) && fitsHomograph(text, homograph);

/** The pointed form that a label gives. It outweighs a digit beside it, which may be another corpus's. */
function formIn(label: string, homograph: string, known: readonly KnownAnalysis[]): string | null {
  if (label.length > LONGEST_LABEL || !isPointed(label)) return null;
  const isForm = (text: string) =>
    isFormOf(text, homograph) || (isPointed(text) && mapSpellings(known).has(text));
  if (isForm(label)) return label;
  const [first, ...others] = partsOf(label).filter(isForm);
  // After a long dash comes a gloss, which may mention another reading.
  const isExplained =
    first !== undefined && /^\s*[—–]/.test(label.slice(label.indexOf(first) + first.length));
  return first && (isExplained || others.every((other) => other === first)) ? first : null;
}

function glossed(text: string, { analyses }: Lexicon): string[] {
  return analyses.flatMap(({ pointed, gloss }) =>
    gloss && folded(normalizeCell(gloss)) === folded(text) ? [pointed] : [],
  );
}

/** Someone who changes the points and leaves another reading's gloss has given two answers. */
function withItsGloss(label: string, name: string, lexicon: Lexicon): Meaning | RowError {
  const form = formIn(label, lexicon.homograph, lexicon.known) ?? '';
  const gloss = glossAfter(label, form) ?? '';
  const owners = keywordOf(gloss) === 'unsure' ? ['unsure'] : glossed(gloss, lexicon);
  return owners.length > 0 && !owners.includes(name) ? twoMeanings(label, lexicon) : { pointed: name };
}

/** Everything that a text with no pointed form in it can stand for. */
function sensesOf(text: string, lexicon: Lexicon): string[] {
  const number = parseWholeNumber(text);
  if (number === 0) return ['other'];
  if (number !== null)
    return lexicon.known.flatMap(({ digit, pointed }) => (digit === number ? [pointed] : []));
  const name = taggedName(text, lexicon.homograph);
  const spellings = mapSpellings([...lexicon.known, ...lexicon.analyses]);
  const named = [text, name || text].flatMap((spelling) => spellings.get(spelling) ?? []);
  return [...new Set([...named, ...glossed(text, lexicon), keywordOf(text) ?? []].flat())];
}

function meaningOf(label: string, lexicon: Lexicon, mayName: boolean): Meaning | RowError {
  const { homograph, known } = lexicon;
  const choices = known.map(({ digit, pointed }) => `${digit} ${pointed}`).join(', ') || say`none yet`;
  if (label === homograph && isHebrew(homograph))
    return new RowError(say`the label ${quoteCell(label)} has no points, so it could be any reading`);

  let senses = sensesOf(label, lexicon);
  if (senses.length === 0 && parseWholeNumber(label) !== null)
    return new RowError(
      say`${homograph} has no analysis ${label} (it has ${choices}); write the pointed form`,
    );
  if (senses.length === 0 && label.length <= LONGEST_LABEL) {
    const parts = partsOf(label);
    if (parts.filter((part) => isFormOf(part, homograph)).length > 1) return twoMeanings(label, lexicon);
    // Its first part must be understood, and the others must agree where they are.
    const [first = [], ...others] = parts.map((part) => sensesOf(part, lexicon));
    senses = first.filter((sense) => others.every((other) => other.length === 0 || other.includes(sense)));
    if (first.length > 0 && senses.length === 0) return twoMeanings(label, lexicon);
    // A number before words that mean nothing here may be from another list.
    if (parseWholeNumber(parts[0] ?? '') && others.every(({ length }) => length === 0)) senses = [];
  }
  const [sense, rival] = senses;
  if (rival) return twoMeanings(label, lexicon);
  if (sense) return sense === 'other' || sense === 'unsure' ? sense : { pointed: sense };

  const isName = isTaggedName(label, homograph);
  const name = isName
    ? label
    : mayName && !isPointed(label) && !label.startsWith('=') && taggedName(label, homograph);
  if (!name) {
    return new RowError(
      say`the label ${quoteCell(label)} is not a pointed form of ${homograph}, "other", "unsure", or the digit or gloss of an analysis (it has ${choices})`,
    );
  }
  return { pointed: name };
}

function twoMeanings(label: string, { homograph }: Lexicon): RowError {
  return new RowError(
    say`the label ${quoteCell(label)} has two meanings for ${homograph}; write the pointed form, or 0 for a reading that is not listed`,
  );
}
