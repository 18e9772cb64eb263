// The expert's acts on occurrences: decide, confirm, flag, note, mark as hard, rewrite.
import type { Act } from '../concepts/acts.ts';
import type { Answer, Decision, Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { findConflicts } from '../gold/rules/placement.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { TARGET_MARK, parseMarked } from '../hebrew/sentence.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { findUnmergedLabel } from '../state/analysis-merges.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { UserError } from '../util/errors.ts';
import { withHardMark } from './hard-set.ts';
import { listHomographs, findKeys } from './queue.ts';
import { recordAct, type PlannedEntry } from './record.ts';
import type { Change } from './views.ts';

type ActsOn = (occurrence: OccurrenceWithState) => Act[];

export function planEntries(corpus: Corpus, ids: readonly string[], actsOn: ActsOn): PlannedEntry[] {
  return loadOccurrencesWithState(corpus, { keys: findKeys(corpus, ids) }).flatMap((occurrence) =>
    planEntriesOn(occurrence, actsOn(occurrence)),
  );
}

export function planEntriesOn(occurrence: OccurrenceWithState, acts: readonly Act[]): PlannedEntry[] {
  const { homograph, key } = occurrence;
  const toEntry = (act: Act): PlannedEntry => ({ homograph, key, act: toUnmergedAnalysis(occurrence, act) });
  return withHardMark(occurrence, acts).map(toEntry);
}

function recordOnEach(corpus: Corpus, author: Author, ids: readonly string[], actsOn: ActsOn): Change {
  return recordAct(corpus, author, () => planEntries(corpus, ids, actsOn));
}

/** Confirming a merged label logs the occurrence's unmerged analysis, so that undoing the merge restores it. */
function toUnmergedAnalysis(state: OccurrenceWithState, act: Act): Act {
  const { review, assessment, originalVotes, analysisMerges } = state;
  if (!analysisMerges || !('reading' in act) || act.reading !== computeLabel(review, assessment.consensus))
    return act;
  const reading = findUnmergedLabel(act.reading, review.decisions, originalVotes, analysisMerges);
  return reading === act.reading ? act : { kind: 'confirm', reading };
}

/** Refuses a digit that is none of the homograph's analyses. Any other answer passes. */
export function requireAnalysis(corpus: Corpus, homograph: string, answer: Answer | null): void {
  if (typeof answer !== 'number') return;
  if (!corpus.inventory.listAnalyses(homograph).some(({ digit }) => digit === answer))
    throw new UserError(say`${homograph} has no analysis ${answer}.`);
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
      requireAnalysis(corpus, homograph, reading);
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

/** Confirms each label and flags the `idsToFlag` ones, in one act. A conflict is skipped: it needs its own decision. */
export function confirm(
  corpus: Corpus,
  author: Author,
  ids: readonly string[],
  idsToFlag: readonly string[],
): Change {
  return recordAct(corpus, author, () => [
    ...planEntries(corpus, ids, (occurrence) =>
      findConflicts(occurrence).length > 0 ? [] : planConfirmation(occurrence),
    ),
    ...planEntries(corpus, idsToFlag, () => [{ kind: 'flag' }]),
  ]);
}

/** "The label is right, the model is wrong", which also confirms the label. */
export function markHard(corpus: Corpus, author: Author, ids: readonly string[], isHard: boolean): Change {
  return recordOnEach(corpus, author, ids, (occurrence) => {
    if (!isHard) return [{ kind: 'unhard' }];
    const acts = planConfirmation(occurrence);
    if (acts.length === 0)
      throw new UserError(say`A sentence with no label cannot be a hard case. Decide it first.`);
    return [...acts, { kind: 'hard' }];
  });
}

export function flag(corpus: Corpus, author: Author, id: string, flagged: boolean): Change {
  return recordOnEach(corpus, author, [id], () => [{ kind: flagged ? 'flag' : 'unflag' }]);
}

export function note(corpus: Corpus, author: Author, id: string, text: string): Change {
  return recordOnEach(corpus, author, [id], () => [{ kind: 'note', text: text.trim() }]);
}

/** Fixes a typo or moves the target. The occurrence keeps its id, its votes and its decisions. */
export function rewrite(corpus: Corpus, author: Author, id: string, marked: string): Change {
  if (corpus.documents.findFormat() !== null)
    throw new UserError(say`A document's text cannot be edited here. Edit the file itself, and then sync.`);
  const value = parseMarked(marked);
  if (!value) throw new UserError(say`The target must stand between two ${TARGET_MARK} marks.`);
  const { target } = value;
  return recordOnEach(corpus, author, [id], ({ key, homograph, sentence: was }) => {
    if (toBareWord(target) !== homograph && target !== was.target && !fitsHomograph(target, homograph))
      throw new UserError(say`The marked word "${target}" is not ${homograph}.`);
    const duplicate = identifyOccurrence(homograph, value);
    if ((corpus.occurrences.findKeyByText(duplicate) ?? key) !== key) {
      throw new UserError(
        say`The corpus has that sentence already (${duplicate.id}). Exclude this one as a duplicate instead.`,
      );
    }
    return [{ kind: 'text', was, value }];
  });
}
