// The expert's acts on occurrences: decide, confirm, flag, note, mark as hard, rewrite.
import type { Decision, Digit, Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import type { Act } from '../concepts/acts.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { UserError } from '../util/errors.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { TARGET_MARK, parseMarked } from '../hebrew/sentence.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { withHardMark } from './hard-set.ts';
import { findUnmergedLabel } from '../state/analysis-merges.ts';
import { findConflicts } from '../gold/rules/placement.ts';
import { listHomographs, findKeys } from './queue.ts';
import { recordAct, type PlannedEntry } from './record.ts';
import { computeLabel } from '../state/review-state.ts';
import type { Change } from './views.ts';

export function planEntries(
  corpus: Corpus,
  ids: readonly string[],
  actsOn: (occurrence: OccurrenceWithState) => Act[],
): PlannedEntry[] {
  return loadOccurrencesWithState(corpus, { keys: findKeys(corpus, ids) }).flatMap((occurrence) =>
    planEntriesOn(occurrence, actsOn(occurrence)),
  );
}

export function planEntriesOn(occurrence: OccurrenceWithState, acts: readonly Act[]): PlannedEntry[] {
  return withHardMark(occurrence, acts).map((act) => ({
    homograph: occurrence.homograph,
    key: occurrence.key,
    act: toUnmergedAnalysis(occurrence, act),
  }));
}

/**
 * Confirming a merged label logs the occurrence's own unmerged analysis, so that undoing the merge restores its label.
 */
function toUnmergedAnalysis(
  { review, assessment, originalVotes, analysisMerges }: OccurrenceWithState,
  act: Act,
): Act {
  if (!analysisMerges || !('reading' in act) || act.reading !== computeLabel(review, assessment.consensus))
    return act;
  const reading = findUnmergedLabel(act.reading, review.decisions, originalVotes, analysisMerges);
  return reading === act.reading ? act : { kind: 'confirm', reading };
}

export function requireAnalysis(corpus: Corpus, homograph: string, reading: Digit): void {
  if (!corpus.inventory.listAnalyses(homograph).some(({ digit }) => digit === reading))
    throw new UserError(say`${homograph} has no analysis ${reading}.`);
}

export function decide(corpus: Corpus, author: Author, ids: readonly string[], decision: Decision): Change {
  return recordAct(corpus, author, () => {
    if ('reading' in decision && decision.reading !== 'other') {
      const [homograph = '', another] = listHomographs(corpus, findKeys(corpus, ids));
      if (another !== undefined)
        throw new UserError(say`A digit means another analysis for each homograph. Select from one.`);
      requireAnalysis(corpus, homograph, decision.reading);
    }
    return planEntries(corpus, ids, () => [decision]);
  });
}

/**
 * Gives each occurrence its own reading, in one act. A reading that equals the label confirms it. An occurrence whose
 * label is no longer the one `shown` was decided meanwhile, and is skipped.
 */
export function decideEach(
  corpus: Corpus,
  author: Author,
  readings: readonly { id: string; reading: Reading; shown?: Reading | null | undefined }[],
): Change {
  const planOne = ({ id, reading, shown }: (typeof readings)[number]): PlannedEntry[] =>
    planEntries(corpus, [id], ({ homograph, review, assessment }) => {
      if (reading !== 'other') requireAnalysis(corpus, homograph, reading);
      const label = computeLabel(review, assessment.consensus);
      if (shown !== undefined && shown !== label) return [];
      return [{ kind: reading === label ? 'confirm' : 'choose', reading }];
    });
  const byId = new Map(readings.map((one) => [one.id, one]));
  return recordAct(corpus, author, () => [...byId.values()].flatMap(planOne));
}

/** Empty where there is no label to confirm. */
function planConfirmation({ review, assessment }: OccurrenceWithState): Act[] {
  const reading = computeLabel(review, assessment.consensus);
  return reading === null ? [] : [{ kind: 'confirm', reading }];
}

/**
 * Confirms each occurrence's label and flags the `odd` ones, in one act. Conflicts are skipped: each needs its own
 * decision.
 */
export function confirm(
  corpus: Corpus,
  author: Author,
  ids: readonly string[],
  odd: readonly string[],
): Change {
  return recordAct(corpus, author, () => [
    ...planEntries(corpus, ids, (occurrence) =>
      findConflicts(occurrence).length > 0 ? [] : planConfirmation(occurrence),
    ),
    ...planEntries(corpus, odd, () => [{ kind: 'flag' }]),
  ]);
}

/** "The label is right, the model is wrong", which also confirms the label. */
export function markHard(corpus: Corpus, author: Author, ids: readonly string[], isHard: boolean): Change {
  const actsOn = (occurrence: OccurrenceWithState): Act[] => {
    if (!isHard) return [{ kind: 'unhard' }];
    const acts = planConfirmation(occurrence);
    if (acts.length === 0)
      throw new UserError(say`A sentence with no label cannot be a hard case. Decide it first.`);
    return [...acts, { kind: 'hard' }];
  };
  return recordAct(corpus, author, () => planEntries(corpus, ids, actsOn));
}

export function flag(corpus: Corpus, author: Author, id: string, flagged: boolean): Change {
  return recordAct(corpus, author, () =>
    planEntries(corpus, [id], () => [{ kind: flagged ? 'flag' : 'unflag' }]),
  );
}

export function note(corpus: Corpus, author: Author, id: string, text: string): Change {
  return recordAct(corpus, author, () =>
    planEntries(corpus, [id], () => [{ kind: 'note', text: text.trim() }]),
  );
}

/** Fixes a typo or moves the target. The occurrence keeps its id, its votes and its decisions. */
export function rewrite(corpus: Corpus, author: Author, id: string, marked: string): Change {
  const value = parseMarked(marked);
  if (!value) throw new UserError(say`The target must stand between two ${TARGET_MARK} marks.`);
  const actsOn = ({ key, homograph, sentence: was }: OccurrenceWithState): Act[] => {
    if (
      toBareWord(value.target) !== homograph &&
      !(value.target === was.target || fitsHomograph(value.target, homograph))
    ) {
      throw new UserError(say`The marked word "${value.target}" is not ${homograph}.`);
    }
    const duplicate = identifyOccurrence(homograph, value).id;
    if ((corpus.occurrences.findKey(duplicate) ?? key) !== key) {
      throw new UserError(
        say`The corpus has that sentence already (${duplicate}). Exclude this one as a duplicate instead.`,
      );
    }
    return [{ kind: 'text', was, value }];
  };
  return recordAct(corpus, author, () => planEntries(corpus, [id], actsOn));
}
