import type { Answer, SourceKind, Vote } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey, Scope } from '../corpus/scope.ts';
import type { StoredAssessment } from '../corpus/stores/assessments.ts';
import type { Deletion, TextBase, GoldLineState } from '../corpus/stores/gold-lines.ts';
import type { AnalysisMerges } from '../corpus/stores/inventory.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import { UNASSESSED } from '../stats/assess.ts';
import { isHuman } from '../stats/vote-table.ts';
import { resolveMergedVotes, resolveMergedEntry } from './analysis-merges.ts';
import { computeReviewState, type ReviewState } from './review-state.ts';

/** An occurrence's votes, decisions and gold lines, which determine its view, queue flags and place in gold. */
export interface OccurrenceState {
  /** A vote for a merged analysis counts for the analysis that it was merged into. */
  votes: readonly Vote[];
  /** The votes before any merge of analyses. */
  originalVotes: readonly Vote[];
  analysisMerges: AnalysisMerges | undefined;
  assessment: StoredAssessment;
  review: ReviewState;
  /** By the gold folder's source name. */
  goldLines: ReadonlyMap<string, GoldLineState>;
  textBases: ReadonlyMap<string, TextBase>;
  deletions: readonly Deletion[];
  /** It is a word of a document. */
  isWord: boolean;
}

export type OccurrenceWithState = Occurrence & OccurrenceState;

const NO_GOLD_LINES: OccurrenceState['goldLines'] = new Map();
const NO_TEXT_BASES: OccurrenceState['textBases'] = new Map();
const NO_DELETIONS: OccurrenceState['deletions'] = [];
const NOT_STORED: StoredAssessment = { ...UNASSESSED, isSuspected: false };

/** Loads the whole scope in one query, and returns a lookup by key. */
export function loadReviewStates(
  corpus: Corpus,
  scope: Scope,
  merges: ReadonlyMap<OccurrenceKey, AnalysisMerges> = corpus.inventory.loadAnalysisMerges(scope),
): (key: OccurrenceKey) => ReviewState {
  const entries = corpus.log.load(scope);
  return (key) =>
    computeReviewState(entries.get(key)?.map((entry) => resolveMergedEntry(entry, merges.get(key))));
}

/** Loads the whole scope in a few queries, and returns a lookup by key. */
export function loadOccurrenceStates(corpus: Corpus, scope: Scope): (key: OccurrenceKey) => OccurrenceState {
  return corpus.read(() => {
    const merges = corpus.inventory.loadAnalysisMerges(scope);
    const votes = corpus.votes.load(scope);
    const assessments = corpus.assessments.load(scope);
    const reviewStateOf = loadReviewStates(corpus, scope, merges);
    const goldLines = corpus.goldLines.loadStates(scope);
    const textBases = corpus.goldLines.loadTextBases(scope);
    const deletions = corpus.goldLines.loadDeletions(scope);
    const isWord = corpus.documents.findFormat() !== null;
    return (key) => ({
      isWord,
      votes: resolveMergedVotes(votes.get(key) ?? [], merges.get(key)),
      originalVotes: votes.get(key) ?? [],
      analysisMerges: merges.get(key),
      assessment: assessments.get(key) ?? NOT_STORED,
      review: reviewStateOf(key),
      goldLines: goldLines.get(key) ?? NO_GOLD_LINES,
      textBases: textBases.get(key) ?? NO_TEXT_BASES,
      deletions: deletions.get(key) ?? NO_DELETIONS,
    });
  });
}

/** In the order of import. */
export function loadOccurrencesWithState(corpus: Corpus, scope: Scope): OccurrenceWithState[] {
  return corpus.read(() => {
    const occurrences = corpus.occurrences.load(scope);
    if (occurrences.length === 0) return [];
    const stateOf = loadOccurrenceStates(corpus, scope);
    return occurrences.map((occurrence) => Object.assign(stateOf(occurrence.key), occurrence));
  });
}

/**
 * The built-in diacritizers see no labels, and disagree with too many right ones for each disagreement to be a dispute.
 * It counts as one from this risk up.
 */
export const countsDiacritizerDoubt = (risk: number): boolean => risk >= 0.05;

export const isDecided = ({ review }: OccurrenceState): boolean => review.decisions.length > 0;

export const hasVoteOfKind = ({ votes }: OccurrenceState, kind: SourceKind): boolean =>
  votes.some(({ source }) => source.kind === kind);

export const answerOf = ({ votes }: Pick<OccurrenceState, 'votes'>, sourceName: string): Answer | null =>
  votes.find(({ source }) => source.name === sourceName)?.answer ?? null;

/** The occurrence's line was deleted from its last gold folder. Only a decision can label it again. */
export function isDeleted(state: OccurrenceState): boolean {
  return state.deletions.length > 0 && !hasVoteOfKind(state, 'gold');
}

/** True where a tagger or an expert has labelled the occurrence, and no gold folder holds it yet. */
export function mayEnterGold(state: OccurrenceState): boolean {
  return (hasVoteOfKind(state, 'tagger') || isDecided(state)) && !hasVoteOfKind(state, 'gold');
}

export function isDisputed(state: OccurrenceState): boolean {
  if (isDeleted(state)) return false;
  const { consensus, risk } = state.assessment;
  // Some model objects to every fifth word of a text, so there a model's objection counts only through the risk.
  const counts = ({ source, probabilities }: Vote): boolean =>
    state.isWord
      ? isHuman(source)
      : source.kind !== 'diacritizer' || probabilities === null || countsDiacritizerDoubt(risk);
  const objects = (vote: Vote): boolean =>
    vote.answer !== consensus && vote.answer !== 'unsure' && counts(vote);
  return consensus === null || state.votes.some(objects);
}
