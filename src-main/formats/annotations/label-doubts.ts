// The doubts of whether two labels are one analysis: forms that may be two words, and one form with two glosses.
import type { KnownAnalysis } from '../../concepts/index.ts';
import { compareAsNames, compareForms } from '../../hebrew/forms.ts';
import { isPointed, unpoint } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { quoteCell } from '../cells.ts';
import { isHebrew, toTaggedName } from '../names.ts';

export interface LabelDoubt {
  label: string;
  text: string;
  /** What the label may mean, the likely meaning first. */
  choices: { meaning: string; text: string }[];
  /** The file's labels that it may be confused with. */
  rivals?: string[];
  /** An earlier answer does not settle it. */
  isOneOff?: boolean;
}

/** A label that has a pointed form in it. */
export interface PointedLabel {
  label: string;
  taggers: ReadonlySet<string>;
  form: string;
  gloss: string | null;
  /** The analysis that it is read as. */
  pointed: string;
  /** The other analyses that its form may be. */
  candidates: readonly string[];
  isOverridden: boolean;
}

/** Leaves room for the homograph in a name. */
const LONGEST_TAG = 40;

/** The name of a pointed form's second meaning. */
export const nameMeaning = (gloss: string, homograph: string): string | null =>
  toTaggedName(unpoint(gloss).slice(0, LONGEST_TAG), homograph);

const chooseListed = (pointed: string) => ({ meaning: pointed, text: say`It is ${pointed}` });
const chooseOwn = (name: string) => ({ meaning: name, text: say`It is an analysis of its own, ${name}` });

/** For forms that may be one word, where no question can be asked. */
export const warnOfLookalike = (pointed: string, other: string): string =>
  say`${pointed} and ${other} are kept as two analyses. If they are one word, merge them on the Analyses screen.`;

/** The most fully pointed forms come first, since the others may be spellings of them. */
export function findSpellingDoubts(labels: readonly PointedLabel[]): LabelDoubt[] {
  return labels
    .filter(({ candidates }) => candidates.length > 0)
    .sort((a, b) => compareAsNames(a.pointed, b.pointed))
    .map(({ label, pointed, candidates }) => ({
      label,
      text: say`Is the label ${quoteCell(label)} a spelling of ${candidates.join(say` or `)}, or another word?`,
      choices: [...candidates.map(chooseListed), chooseOwn(pointed)],
      rivals: labels.filter((other) => candidates.includes(other.pointed)).map((other) => other.label),
    }));
}

function listWords(gloss: string): Set<string> {
  const words = unpoint(gloss.toLowerCase()).match(/[\p{L}\p{N}]+/gu);
  return new Set(words?.filter((word) => !/^(?:an?|the|to)$/.test(word)));
}

/** Whether one gloss only adds words to the other. */
function areWordedAlike(a: string, b: string): boolean {
  const [ours, theirs] = [listWords(a), listWords(b)];
  return ours.isSubsetOf(theirs) || theirs.isSubsetOf(ours);
}

/** Whether a gloss may mean something else than the listed one. One in another script is a translation. */
export function isUnlikeGloss(gloss: string, listed: string): boolean {
  return isHebrew(gloss) === isHebrew(listed) && !areWordedAlike(gloss, listed);
}

/** Compares the glosses that a file gives one analysis with those that the corpus has, or had, for it. */
function compareGlosses(own: readonly PointedLabel[], analysis: KnownAnalysis | undefined) {
  const { gloss: listed = null, formerGlosses = [] } = analysis ?? {};
  const isListed = (gloss: string): boolean =>
    [listed, ...formerGlosses].some((other) => other !== null && areWordedAlike(gloss, other));
  const open = own.filter(({ isOverridden }) => !isOverridden);
  const glossed = open.flatMap(({ label, gloss }) => (gloss === null ? [] : [{ label, gloss }]));
  const first = glossed.find(({ gloss }) => isListed(gloss)) ?? glossed[0];
  const isUnlike = !!first && !!listed && !isListed(first.gloss) && isUnlikeGloss(first.gloss, listed);
  return { listed, isListed, open, glossed, first, isUnlike };
}

/**
 * No program can tell a second meaning from a second wording. Two glosses of one form in one file are a doubt. So is a
 * gloss that is unlike the corpus's, unless several are: such a file has its own words for them, and gets a warning.
 */
export function findGlossDoubts(
  labels: readonly PointedLabel[],
  homograph: string,
  known: readonly KnownAnalysis[],
): { doubts: LabelDoubt[]; warnings: string[] } {
  const [doubts, warnings]: [LabelDoubt[], string[]] = [[], []];
  const compared = Array.from(
    Map.groupBy(labels, ({ pointed }) => pointed),
    ([pointed, own]) => ({
      pointed,
      ...compareGlosses(
        own,
        known.find((one) => one.pointed === pointed),
      ),
    }),
  );
  const hasOwnWords = compared.filter(({ isUnlike }) => isUnlike).length > 1;
  for (const { pointed, listed, isListed, open, glossed, first, isUnlike } of compared) {
    if (first && listed && isUnlike && hasOwnWords)
      warnings.push(
        say`The label ${quoteCell(first.label)} is read as ${pointed}, whose gloss is "${listed}".`,
      );

    const established = isUnlike && !hasOwnWords ? listed : first?.gloss;
    for (const { label, gloss } of glossed) {
      const name = nameMeaning(gloss, homograph);
      if (!established || !name || !isPointed(pointed)) continue;
      if (isListed(gloss) || areWordedAlike(gloss, established)) continue;
      const choices = [chooseListed(pointed), chooseOwn(name)];
      doubts.push({
        label,
        text: say`${pointed} is glossed both ${quoteCell(established)} and ${quoteCell(gloss)}. Are these one meaning or two?`,
        choices: glossed.length > 1 ? choices.reverse() : choices,
        rivals: glossed.map((other) => other.label).filter((other) => other !== label),
      });
    }
    doubts.push(...findRenumbered(pointed, open, homograph), ...findUnglossed(pointed, open, labels));
  }
  return { doubts, warnings };
}

const findNumber = ({ label }: PointedLabel): string | undefined => /\d+/.exec(label)?.[0];

/** Dictionaries number the words that are pointed alike, so one tagger's two numbers for a form may be two meanings. */
function findRenumbered(pointed: string, own: readonly PointedLabel[], homograph: string): LabelDoubt[] {
  const numbered = own
    .filter((one) => one.gloss === null && findNumber(one) !== undefined && isPointed(pointed))
    .sort((a, b) => Number(findNumber(a)) - Number(findNumber(b)));
  return numbered.flatMap((one, index) => {
    const rival = numbered
      .slice(0, index)
      .find((other) => findNumber(other) !== findNumber(one) && !other.taggers.isDisjointFrom(one.taggers));
    if (!rival) return [];
    return {
      label: one.label,
      text: say`${pointed} is glossed both ${quoteCell(rival.label)} and ${quoteCell(one.label)}. Are these one meaning or two?`,
      choices: [chooseOwn(`${homograph}_${findNumber(one)}`), chooseListed(pointed)],
      rivals: [rival.label],
    };
  });
}

/** Once a file's form has two meanings, the form alone could be either. */
function findUnglossed(
  pointed: string,
  own: readonly PointedLabel[],
  labels: readonly PointedLabel[],
): LabelDoubt[] {
  const named = labels.filter((one) => !isPointed(one.pointed) && compareForms(one.form, pointed) === 'same');
  const meanings = [...new Set([pointed, ...named.map((one) => one.pointed)])];
  return own
    .filter((one) => one.gloss === null && findNumber(one) === undefined && meanings.length > 1)
    .map(({ label }) => ({
      label,
      text: say`${pointed} has two meanings in this file. Which is the label ${quoteCell(label)}?`,
      choices: meanings.map(chooseListed),
    }));
}
