// The expert's edits of a homograph's analyses and guideline.
import { sum } from 'd3-array';
import { NO_TRAITS, type AnalysisFields, type Digit, type Traits } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import {
  exceedsWhole,
  buildAnalysisRecord,
  type AnalysisRecord,
  type ListedAnalysis,
} from '../corpus/stores/inventory.ts';
import type { Author } from '../corpus/stores/log.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { isNameOf } from '../formats/names.ts';
import { cleanForm } from '../hebrew/forms.ts';
import { stripInvisibles } from '../hebrew/points.ts';
import { findAnalysis } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { planEntries } from './decisions.ts';
import { recordAct, type PlannedEntry } from './record.ts';
import type { Change } from './views.ts';

export type AnalysisDescription = Omit<AnalysisFields, 'mergedInto' | 'traits'> & {
  traits?: Partial<Traits> | undefined;
};

export const toFields = ({
  pointed,
  gloss,
  naturalShare,
  traits,
  mergedInto,
}: AnalysisRecord): AnalysisFields => ({
  pointed,
  gloss,
  naturalShare,
  traits,
  mergedInto,
});

/** Adds an analysis and, in the same act, chooses it for the occurrences `ids`. */
export function addAnalysis(
  corpus: Corpus,
  author: Author,
  homograph: string,
  description: AnalysisDescription,
  ids: readonly string[],
): Change {
  // A running import has chosen its digits already, so a new digit needs the job lock.
  const refuseToWait = (): never => {
    throw new UserError(say`A job is changing the corpus. Add the analysis when it has finished.`);
  };
  const plan = (): PlannedEntry[] => {
    const addition = planAnalysis(corpus, homograph, description);
    const decisions = planEntries(corpus, ids, (occurrence) => {
      if (occurrence.homograph !== homograph)
        throw new UserError(say`${occurrence.id} is no occurrence of ${homograph}.`);
      return [{ kind: 'choose', reading: addition.act.digit }];
    });
    return [addition, ...decisions];
  };
  return corpus.withJobLock(refuseToWait, () => recordAct(corpus, author, plan));
}

/** Reserves a digit for a new analysis, and returns the entry that logs it. */
export function planAnalysis(
  corpus: Corpus,
  homograph: string,
  description: AnalysisDescription,
): PlannedEntry & { act: { digit: Digit } } {
  corpus.assertJobLock();
  const value = { ...validateDescription(corpus, homograph, description, null), mergedInto: null };
  const retired = corpus.inventory.listRecords(homograph).filter(({ isRetired }) => isRetired);
  const restored = findAnalysis(corpus.documents.findFormat(), value.pointed, retired);
  const digit = restored?.digit ?? corpus.inventory.findNextDigit(homograph);
  corpus.inventory.save(homograph, buildAnalysisRecord(digit, value.pointed));
  return { homograph, key: null, act: { kind: 'analysis', digit, was: null, value } };
}

export function editAnalysis(
  corpus: Corpus,
  author: Author,
  homograph: string,
  digit: Digit,
  description: AnalysisDescription,
): Change {
  // Shares that sum past 1 are read rescaled. Storing the rescaled ones keeps this edit from shifting them.
  const isRescaled = (other: ListedAnalysis): boolean =>
    other.naturalShare !== requireActiveAnalysis(corpus, homograph, other.digit).naturalShare;
  return recordAct(corpus, author, () => [
    planEdit(corpus, homograph, digit, validateDescription(corpus, homograph, description, digit)),
    ...corpus.inventory
      .listAnalyses(homograph)
      .filter((other) => other.digit !== digit && isRescaled(other))
      .map((other) => planEdit(corpus, homograph, other.digit, { naturalShare: other.naturalShare })),
  ]);
}

/** Several analyses change in one act. A trait that is left out stays as it is. */
export function editTraits(
  corpus: Corpus,
  author: Author,
  homograph: string,
  changes: ReadonlyMap<Digit, Partial<Traits>>,
): Change {
  const planOne = ([digit, changed]: [Digit, Partial<Traits>]): PlannedEntry => {
    const { traits } = requireActiveAnalysis(corpus, homograph, digit);
    return planEdit(corpus, homograph, digit, { traits: { ...traits, ...changed } });
  };
  return recordAct(corpus, author, () => [...changes].map(planOne));
}

/** The analysis's votes, decisions and natural share count for `into`, and the next sync moves its lines there. */
export function mergeAnalysis(
  corpus: Corpus,
  author: Author,
  homograph: string,
  digit: Digit,
  into: Digit,
): Change {
  return recordAct(corpus, author, () => {
    const gone = requireActiveAnalysis(corpus, homograph, digit);
    const kept = requireActiveAnalysis(corpus, homograph, into);
    const merging = planEdit(corpus, homograph, digit, { mergedInto: into });
    if (digit === into || !gone.naturalShare || kept.naturalShare === null) return [merging];
    const naturalShare = Math.min(1, gone.naturalShare + kept.naturalShare);
    return [merging, planEdit(corpus, homograph, into, { naturalShare })];
  });
}

export function editGuideline(corpus: Corpus, author: Author, homograph: string, text: string): Change {
  return editGlosses(corpus, author, [{ homograph, digit: null, text: text.trim() || null }]);
}

/** An analysis's new gloss, or with no digit the homograph's new guideline. */
export interface GlossEdit {
  homograph: string;
  digit: Digit | null;
  text: string | null;
}

/** One act, even across homographs. */
export function editGlosses(corpus: Corpus, author: Author, edits: readonly GlossEdit[]): Change {
  return recordAct(corpus, author, () =>
    edits.map(({ homograph, digit, text }): PlannedEntry => {
      if (digit !== null) return planEdit(corpus, homograph, digit, { gloss: text });
      const was = corpus.inventory.requireHomograph(homograph).guideline;
      return { homograph, key: null, act: { kind: 'guideline', was, value: text } };
    }),
  );
}

export function planEdit(
  corpus: Corpus,
  homograph: string,
  digit: Digit,
  changes: Partial<AnalysisFields>,
): PlannedEntry {
  const was = toFields(requireActiveAnalysis(corpus, homograph, digit));
  return { homograph, key: null, act: { kind: 'analysis', digit, was, value: { ...was, ...changes } } };
}

function requireActiveAnalysis(corpus: Corpus, homograph: string, digit: Digit): AnalysisRecord {
  const record = corpus.inventory.listRecords(homograph).find((candidate) => candidate.digit === digit);
  if (!record || record.isRetired || record.mergedInto !== null)
    throw new UserError(say`${homograph} has no analysis ${digit}.`);
  return record;
}

function validateDescription(
  corpus: Corpus,
  homograph: string,
  description: AnalysisDescription,
  digit: Digit | null,
): Omit<AnalysisFields, 'mergedInto'> {
  corpus.inventory.requireHomograph(homograph);
  const typed = stripInvisibles(description.pointed).trim().normalize();
  const records = corpus.inventory.listRecords(homograph);
  const own = records.find((record) => record.digit === digit);
  const format = corpus.documents.findFormat();
  const parseName = (): string => {
    if (format !== null) return DOCUMENT_FORMATS[format].parseAnalysis(typed, homograph);
    // The expert may respell an analysis with any mark.
    const form = own ? typed : cleanForm(typed);
    if (isNameOf(form, homograph)) return form;
    throw new UserError(say`"${form}" is not a pointed form of ${homograph}.`);
  };
  const pointed = typed === own?.pointed ? typed : parseName();
  // A sync would leave the words as they are written, so their labels would no longer be what the files say.
  if (format !== null && own && !findAnalysis(format, pointed, [{ ...own, formerly: [] }]))
    throw new UserError(
      say`To change ${own.pointed} in all of its places, add the right analysis and merge this one into it.`,
    );
  const rivals = records.filter((other) => other !== own && !other.isRetired);
  const duplicate = pointed === own?.pointed ? undefined : findAnalysis(format, pointed, rivals);
  if (duplicate)
    throw new UserError(
      say`${pointed} is, or once was, the pointed form of analysis ${duplicate.standsFor}.`,
    );
  const others = corpus.inventory.listAnalyses(homograph).filter((analysis) => analysis.digit !== digit);
  const taken = sum(others, ({ naturalShare }) => naturalShare);
  if (exceedsWhole(taken + (description.naturalShare ?? 0))) {
    const percent = (share: number): number => Number((100 * share).toFixed(2));
    throw new UserError(
      say`The other analyses have ${percent(taken)}% of natural text, which leaves ${percent(Math.max(0, 1 - taken))}% for this one. Lower their shares first.`,
    );
  }
  return {
    pointed,
    gloss: description.gloss?.trim() || null,
    naturalShare: description.naturalShare,
    traits: { ...NO_TRAITS, ...own?.traits, ...description.traits },
  };
}
