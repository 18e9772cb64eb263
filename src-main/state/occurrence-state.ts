import type { Vote } from '../concepts/index.ts';
import type { StoredAssessment } from '../corpus/stores/assessments.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Deletion, TextBase, GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { AnalysisMerges } from '../corpus/stores/inventory.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import type { OccurrenceKey, Scope } from '../corpus/scope.ts';
import { UNASSESSED } from '../stats/assess.ts';
import { resolveMergedVotes, resolveMergedEntry } from './analysis-merges.ts';
import { computeReviewState, type ReviewState } from './review-state.ts';

/** All that has been said and done about one occurrence. */
export interface OccurrenceState {
  /** As they count: one for an analysis that was merged away goes to its successor. */
  votes: readonly Vote[];
  /** As they were cast. */
  originalVotes: readonly Vote[];
  analysisMerges: AnalysisMerges | undefined;
  assessment: StoredAssessment;
  review: ReviewState;
  /** By the gold folder's source name. */
  goldLines: ReadonlyMap<string, GoldLineState>;
  textBases: ReadonlyMap<string, TextBase>;
  deletions: readonly Deletion[];
}

export type OccurrenceWithState = Occurrence & OccurrenceState;

const NO_TRACES: OccurrenceState['goldLines'] = new Map();
const NO_TEXT_BASES: OccurrenceState['textBases'] = new Map();
const NO_DELETIONS: OccurrenceState['deletions'] = [];
const NOT_STORED: StoredAssessment = { ...UNASSESSED, isSuspected: false };

/** Loads the scope's standings at once, and returns the function that looks one up. */
export function loadReviewStates(
  corpus: Corpus,
  scope: Scope,
  merges: ReadonlyMap<OccurrenceKey, AnalysisMerges> = corpus.inventory.loadAnalysisMerges(scope),
): (key: OccurrenceKey) => ReviewState {
  const entries = corpus.log.load(scope);
  return (key) =>
    computeReviewState(entries.get(key)?.map((entry) => resolveMergedEntry(entry, merges.get(key))));
}

/** The same for whole dossiers. */
export function loadOccurrenceStates(corpus: Corpus, scope: Scope): (key: OccurrenceKey) => OccurrenceState {
  return corpus.read(() => {
    const merges = corpus.inventory.loadAnalysisMerges(scope);
    const votes = corpus.votes.load(scope);
    const assessments = corpus.assessments.load(scope);
    const reviewStateOf = loadReviewStates(corpus, scope, merges);
    const traces = corpus.goldLines.loadStates(scope);
    const textBases = corpus.goldLines.loadTextBases(scope);
    const deletions = corpus.goldLines.loadDeletions(scope);
    return (key) => ({
      votes: resolveMergedVotes(votes.get(key) ?? [], merges.get(key)),
      originalVotes: votes.get(key) ?? [],
      analysisMerges: merges.get(key),
      assessment: assessments.get(key) ?? NOT_STORED,
      review: reviewStateOf(key),
      goldLines: traces.get(key) ?? NO_TRACES,
      textBases: textBases.get(key) ?? NO_TEXT_BASES,
      deletions: deletions.get(key) ?? NO_DELETIONS,
    });
  });
}

/** The scope's occurrences with their dossiers, in the order of their arrival. */
export function loadOccurrencesWithState(corpus: Corpus, scope: Scope): OccurrenceWithState[] {
  return corpus.read(() => {
    const occurrences = corpus.occurrences.load(scope);
    if (occurrences.length === 0) return [];
    const stateOf = loadOccurrenceStates(corpus, scope);
    return occurrences.map((occurrence) => Object.assign(stateOf(occurrence.key), occurrence));
  });
}

/**
 * Magiah's own diacritizers see no labels, and lean the wrong way on too many sentences for each lean to be a
 * dispute. Theirs count from this risk up.
 */
export const countsDiacritizerDoubt = (risk: number): boolean => risk >= 0.05;

/** Its line was deleted from a gold folder, and no other folder has it. Only a decision can label it again. */
export function isDeleted({ deletions, votes }: OccurrenceState): boolean {
  return deletions.length > 0 && !votes.some(({ source }) => source.kind === 'gold');
}

/** Taggers or an expert have had their say on it, and no gold folder has. */
export function mayEnterGold({ votes, review: standing }: OccurrenceState): boolean {
  const kinds = new Set(votes.map(({ source }) => source.kind));
  return (kinds.has('tagger') || standing.decisions.length > 0) && !kinds.has('gold');
}

export function isDisputed(state: OccurrenceState): boolean {
  if (isDeleted(state)) return false;
  const { votes, assessment } = state;
  const { consensus, risk } = assessment;
  const objects = ({ source, answer, probabilities }: Vote): boolean =>
    answer !== consensus &&
    answer !== 'unsure' &&
    (source.kind !== 'diacritizer' || probabilities === null || countsDiacritizerDoubt(risk));
  return consensus === null || votes.some(objects);
}
