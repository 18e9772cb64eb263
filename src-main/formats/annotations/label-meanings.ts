import type { KnownAnalysis } from '../../concepts/index.ts';
import { fitsHomograph } from '../../hebrew/pointing.ts';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, RowError, normalizeCell, parseWholeNumber } from '../cells.ts';
import { isHebrew, isTaggedName, toTaggedName } from '../names.ts';
import type { PortableAnswer } from './annotated-sentence.ts';
import type { LabelInterpretation, ImportOverrides } from './interpretation.ts';
import { foldLabel, extractGloss, parseKeyword, splitLabel } from './label-parts.ts';
import { groupSpellings, mapSpellings } from './label-spellings.ts';

const LONGEST_LABEL = 500;

/** Where labels come from: typed into a `sheet`, picked from a `tool`'s closed list, or written by an `export`. */
export type LabelStyle = 'sheet' | 'tool' | 'export';

export type Meaning = PortableAnswer | 'ignore';

interface LabelContext {
  homograph: string;
  known: readonly KnownAnalysis[];
  style: LabelStyle;
  overrides: NonNullable<ImportOverrides['labels']>;
}

/** The analyses that a label may name. */
interface Vocabulary extends Pick<LabelContext, 'homograph' | 'known'> {
  /** The known analyses, and those that the file adds. */
  analyses: LabelInterpretation['analyses'];
}

export const formatMeaning = (meaning: Meaning): string =>
  typeof meaning === 'string' ? meaning : meaning.pointed;

/** Resolves all of a homograph's labels together, so that the order of the rows does not matter. */
export function resolveLabels(
  uses: ReadonlyMap<string, { taggers: Set<string> }>,
  { homograph, known, style, overrides }: LabelContext,
): { meanings: Map<string, Meaning | RowError>; analyses: Vocabulary['analyses'] } {
  const labels = [...uses].map(([label, { taggers }]) => {
    const applicable = overrides.filter(
      (override) =>
        normalizeCell(override.label) === label && (override.homograph ?? homograph) === homograph,
    );
    const override = applicable.findLast((one) => one.homograph !== undefined) ?? applicable.at(-1);
    const text = override ? normalizeCell(override.meaning) : label;
    const form = findPointedForm(text, homograph, known);
    return { label, taggers, text, isOverridden: override !== undefined, form };
  });
  const taggersByForm = new Map<string, Set<string>>();
  for (const { form, taggers } of labels)
    if (form) taggersByForm.set(form, taggers.union(taggersByForm.get(form) ?? new Set()));
  const names = groupSpellings(taggersByForm, mapSpellings(known), style === 'sheet');

  const analyses = known.map(({ pointed, gloss }) => ({ pointed, gloss }));
  const vocabulary: Vocabulary = { homograph, known, analyses };
  for (const { label, text, isOverridden, form } of labels) {
    const pointed = form && names.get(form);
    // An unpointed label that the user mapped to a new analysis becomes its gloss.
    const explained = isOverridden && /\p{L}/u.test(label) && !isPointed(label) ? label : null;
    if (form && typeof pointed === 'string')
      addAnalysis(vocabulary, pointed, extractGloss(text, form) ?? explained);
  }
  // Beside pointed forms, an unknown word is more likely the gloss of one of them than a further analysis.
  const mayCreateAnalysis =
    !isHebrew(homograph) || (style === 'tool' && !analyses.some(({ pointed }) => isPointed(pointed)));

  function resolve({ text, isOverridden, form }: (typeof labels)[number]): Meaning | RowError {
    const name = form && names.get(form);
    if (name instanceof RowError) return name;
    if (isOverridden && text === 'ignore') return text;
    if ((isOverridden || style === 'export') && (text === 'other' || text === 'unsure')) return text;
    if (!form || !name) return resolveMeaning(text, vocabulary, mayCreateAnalysis);
    const gloss = extractGloss(text, form) ?? '';
    const owners = parseKeyword(gloss) === 'unsure' ? ['unsure'] : findByGloss(gloss, vocabulary);
    // A label must not join one analysis's pointed form to another's gloss.
    return owners.length > 0 && !owners.includes(name) ? ambiguityError(text, vocabulary) : { pointed: name };
  }
  const meanings = new Map(labels.map((entry) => [entry.label, resolve(entry)]));
  // Unpointed analyses are added last, so that one label of a closed list is never matched as the gloss of another.
  for (const [label, meaning] of meanings) {
    const isNamed = typeof meaning === 'object' && 'pointed' in meaning && !isPointed(meaning.pointed);
    if (isNamed) addAnalysis(vocabulary, meaning.pointed, label === meaning.pointed ? null : label);
  }
  return { meanings, analyses };
}

function addAnalysis({ known, analyses }: Vocabulary, pointed: string, gloss: string | null): void {
  const listed = analyses.find((analysis) => analysis.pointed === pointed);
  if (!listed) analyses.push({ pointed, gloss });
  else if (!known.some((analysis) => analysis.pointed === pointed)) listed.gloss ??= gloss;
}

const isFormOf = (text: string, homograph: string) =>
  isWord(text) && isPointed(text) && fitsHomograph(text, homograph);

/** The pointed form in a label. It takes precedence over a digit beside it, which may be another corpus's. */
function findPointedForm(label: string, homograph: string, known: readonly KnownAnalysis[]): string | null {
  if (label.length > LONGEST_LABEL || !isPointed(label)) return null;
  const isForm = (text: string) =>
    isFormOf(text, homograph) || (isPointed(text) && mapSpellings(known).has(text));
  if (isForm(label)) return label;
  const [first, ...others] = splitLabel(label).filter(isForm);
  // After a long dash comes a gloss, which may mention another reading.
  const isExplained =
    first !== undefined && /^\s*[—–]/.test(label.slice(label.indexOf(first) + first.length));
  return first && (isExplained || others.every((other) => other === first)) ? first : null;
}

function findByGloss(text: string, { analyses }: Vocabulary): string[] {
  return analyses.flatMap(({ pointed, gloss }) =>
    gloss && foldLabel(normalizeCell(gloss)) === foldLabel(text) ? [pointed] : [],
  );
}

/** Every answer that an unpointed text may name: by digit, name, gloss or keyword. */
function listSenses(text: string, vocabulary: Vocabulary): string[] {
  const number = parseWholeNumber(text);
  if (number === 0) return ['other'];
  if (number !== null)
    return vocabulary.known.flatMap(({ digit, pointed }) => (digit === number ? [pointed] : []));
  const name = toTaggedName(text, vocabulary.homograph);
  const spellings = mapSpellings([...vocabulary.known, ...vocabulary.analyses]);
  const named = [text, name || text].flatMap((spelling) => spellings.get(spelling) ?? []);
  return [...new Set([...named, ...findByGloss(text, vocabulary), parseKeyword(text) ?? []].flat())];
}

function resolveMeaning(
  label: string,
  vocabulary: Vocabulary,
  mayCreateAnalysis: boolean,
): Meaning | RowError {
  const { homograph, known } = vocabulary;
  const choices = known.map(({ digit, pointed }) => `${digit} ${pointed}`).join(', ') || say`none yet`;
  if (label === homograph && isHebrew(homograph))
    return new RowError(say`the label ${quoteCell(label)} has no points, so it could be any reading`);

  let senses = listSenses(label, vocabulary);
  if (senses.length === 0 && parseWholeNumber(label) !== null)
    return new RowError(
      say`${homograph} has no analysis ${label} (it has ${choices}); write the pointed form`,
    );
  if (senses.length === 0 && label.length <= LONGEST_LABEL) {
    const parts = splitLabel(label);
    if (parts.filter((part) => isFormOf(part, homograph)).length > 1)
      return ambiguityError(label, vocabulary);
    // The first part must be recognized, and any other recognized part must agree with it.
    const [first = [], ...others] = parts.map((part) => listSenses(part, vocabulary));
    senses = first.filter((sense) => others.every((other) => other.length === 0 || other.includes(sense)));
    if (first.length > 0 && senses.length === 0) return ambiguityError(label, vocabulary);
    // A number followed only by unknown words may come from another list of analyses.
    if (parseWholeNumber(parts[0] ?? '') && others.every(({ length }) => length === 0)) senses = [];
  }
  const [sense, rival] = senses;
  if (rival) return ambiguityError(label, vocabulary);
  if (sense) return sense === 'other' || sense === 'unsure' ? sense : { pointed: sense };

  if (isTaggedName(label, homograph)) return { pointed: label };
  const name =
    mayCreateAnalysis && !isPointed(label) && !label.startsWith('=') && toTaggedName(label, homograph);
  if (name) return { pointed: name };
  return new RowError(
    say`the label ${quoteCell(label)} is not a pointed form of ${homograph}, "other", "unsure", or the digit or gloss of an analysis (it has ${choices})`,
  );
}

function ambiguityError(label: string, { homograph }: Vocabulary): RowError {
  return new RowError(
    say`the label ${quoteCell(label)} has two meanings for ${homograph}; write the pointed form, or 0 for a reading that is not listed`,
  );
}
