import type { KnownAnalysis } from '../../concepts/index.ts';
import { isPointed } from '../../hebrew/points.ts';
import { findByForm, isPointedFormOf } from '../../hebrew/readings.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell, RowError, normalizeCell, parseWholeNumber } from '../cells.ts';
import { isHebrew, isTaggedName, toTaggedName } from '../names.ts';
import type { PortableAnswer } from './annotated-sentence.ts';
import type { LabelInterpretation } from './interpretation.ts';
import { findGlossDoubts, findSpellingDoubts, warnOfLookalike, type LabelDoubt } from './label-doubts.ts';
import { foldLabel, extractGloss, parseKeyword, splitLabel } from './label-parts.ts';
import { groupSpellings } from './label-spellings.ts';

const LONGEST_LABEL = 500;

/** Where labels come from: typed into a `sheet`, picked from a `tool`'s closed list, or written by an `export`. */
export type LabelStyle = 'sheet' | 'tool' | 'export';

export type Meaning = PortableAnswer | 'ignore';

export interface LabelContext {
  homograph: string;
  known: readonly KnownAnalysis[];
  style: LabelStyle;
  isClosedList: boolean;
  /** In a corpus of documents, whose format says which names are one analysis. */
  nameAnalysis?: ((label: string, homograph: string) => string | RowError) | undefined;
}

export interface ResolvedLabels {
  /** A label that is in doubt has a provisional meaning. */
  meanings: Map<string, Meaning | RowError>;
  analyses: Vocabulary['analyses'];
  doubts: LabelDoubt[];
  warnings: string[];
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
  uses: ReadonlyMap<string, { taggers: ReadonlySet<string> }>,
  { homograph, known, style, isClosedList, nameAnalysis }: LabelContext,
  overrides: ReadonlyMap<string, string>,
): ResolvedLabels {
  if (nameAnalysis) {
    const words = { homograph, known, analyses: known.map(({ pointed, gloss }) => ({ pointed, gloss })) };
    const meanings = uses.keys().map((label) => {
      const text = overrides.get(label);
      return [
        label,
        text === 'ignore' ? text : resolveWordLabel(text ?? label, words, nameAnalysis),
      ] as const;
    });
    return { meanings: new Map(meanings), analyses: words.analyses, doubts: [], warnings: [] };
  }
  const labels = [...uses].map(([label, { taggers }]) => {
    const [text, isOverridden] = [overrides.get(label) ?? label, overrides.has(label)];
    const form = findPointedForm(text, homograph, known);
    const ownForm = isOverridden ? findPointedForm(label, homograph, known) : form;
    // An unpointed label that the user mapped to a new analysis becomes its gloss.
    const explained = isOverridden && /\p{L}/u.test(label) && !isPointed(label) ? label : null;
    const gloss = (form && extractGloss(text, form)) ?? (ownForm ? extractGloss(label, ownForm) : explained);
    return { label, taggers, text, isOverridden, form, ownForm, gloss };
  });
  const formUses = labels.flatMap(({ form, taggers, isOverridden }) =>
    form ? [{ form, taggers, isStated: isOverridden }] : [],
  );
  const names = groupSpellings(formUses, known, isClosedList);

  const analyses = known.map(({ pointed, gloss }) => ({ pointed, gloss }));
  const vocabulary: Vocabulary = { homograph, known, analyses };
  for (const { form, gloss } of labels) {
    const name = form && names.get(form);
    if (name) addAnalysis(vocabulary, name.pointed, gloss);
  }
  // Beside pointed forms, an unknown word is more likely the gloss of one of them than a further analysis.
  const mayCreateAnalysis =
    !isHebrew(homograph) || (style === 'tool' && !analyses.some(({ pointed }) => isPointed(pointed)));

  function resolve({ text, isOverridden, form }: (typeof labels)[number]): Meaning | RowError {
    const name = form && names.get(form)?.pointed;
    if (isOverridden && text === 'ignore') return text;
    if ((isOverridden || style === 'export') && (text === 'other' || text === 'unsure')) return text;
    if (!form || !name) return resolveMeaning(text, vocabulary, mayCreateAnalysis);
    const gloss = extractGloss(text, form) ?? '';
    const owners = parseKeyword(gloss) === 'unsure' ? ['unsure'] : findByGloss(gloss, vocabulary);
    const [owner, rival] = owners;
    if (!owner || owners.includes(name)) return { pointed: name };
    // A pointed form's second meaning has a name of its own. Any other analysis's gloss contradicts the form.
    return !rival && !isPointed(owner) && isTaggedName(owner, homograph)
      ? { pointed: owner }
      : ambiguityError(text, vocabulary);
  }
  const meanings = new Map(labels.map((entry) => [entry.label, resolve(entry)]));
  const resolved = labels.flatMap((entry) => {
    const meaning = meanings.get(entry.label);
    return typeof meaning === 'object' && 'pointed' in meaning ? [{ ...entry, ...meaning }] : [];
  });
  // Unpointed analyses are added last, so that one label of a closed list is never matched as the gloss of another.
  for (const { label, pointed, gloss } of resolved)
    if (!isPointed(pointed)) addAnalysis(vocabulary, pointed, label === pointed ? null : (gloss ?? label));

  const pointedLabels = resolved.flatMap(({ form, ownForm, ...entry }) => {
    const candidates = (form && names.get(form)?.candidates) || [];
    return ownForm ? [{ ...entry, form: ownForm, candidates }] : [];
  });
  if (style === 'export') {
    const warnings = pointedLabels.flatMap(({ pointed, candidates }) =>
      candidates.map((other) => warnOfLookalike(pointed, other)),
    );
    return { meanings, analyses, doubts: [], warnings: [...new Set(warnings)] };
  }
  const { doubts, warnings } = findGlossDoubts(pointedLabels, homograph, known);
  return { meanings, analyses, doubts: [...findSpellingDoubts(pointedLabels), ...doubts], warnings };
}

/** Pointings that differ by one mark are two analyses of a document's word, so no near match is made. */
function resolveWordLabel(
  label: string,
  vocabulary: Vocabulary,
  nameAnalysis: NonNullable<LabelContext['nameAnalysis']>,
): Meaning | RowError {
  const { homograph, known } = vocabulary;
  // A batch's list has the gloss after a long dash.
  const [withoutGloss = label] = label.split(' — ');
  const name = parseWholeNumber(label) === null ? nameAnalysis(withoutGloss, homograph) : null;
  if (typeof name === 'string') return { pointed: name };
  if (name && isPointed(label)) {
    const [form, rival] = splitLabel(label).filter(isPointed);
    const named = form && !rival ? nameAnalysis(form, homograph) : name;
    return typeof named === 'string' ? { pointed: named } : named;
  }
  const meaning = resolveMeaning(label, vocabulary, false);
  const isKnown =
    typeof meaning === 'string' ||
    known.some(({ pointed }) => 'pointed' in meaning && pointed === meaning.pointed);
  return isKnown ? meaning : (name ?? meaning);
}

function addAnalysis({ known, analyses }: Vocabulary, pointed: string, gloss: string | null): void {
  const listed = analyses.find((analysis) => analysis.pointed === pointed);
  if (!listed) analyses.push({ pointed, gloss });
  else if (!known.some((analysis) => analysis.pointed === pointed)) listed.gloss ??= gloss;
}

/** The pointed form in a label. It takes precedence over a digit beside it, which may be another corpus's. */
function findPointedForm(label: string, homograph: string, known: readonly KnownAnalysis[]): string | null {
  if (label.length > LONGEST_LABEL || !isPointed(label)) return null;
  const isForm = (text: string) =>
    isPointedFormOf(text, homograph) || (isPointed(text) && findByForm(text, known) !== undefined);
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
  const named = [text, name || text].flatMap(
    (form) => (findByForm(form, vocabulary.known) ?? findByForm(form, vocabulary.analyses))?.pointed ?? [],
  );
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
    return new RowError(say`${homograph} has no analysis ${label} (it has ${choices})`);
  if (senses.length === 0 && label.length <= LONGEST_LABEL) {
    const parts = splitLabel(label);
    if (parts.filter((part) => isPointedFormOf(part, homograph)).length > 1)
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
  return new RowError(say`the label ${quoteCell(label)} has two meanings for ${homograph}`);
}
