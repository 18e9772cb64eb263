import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { QueueQuery } from '../corpus/stores/assessments.ts';
import { findConflicts, findStandingDeletions } from '../gold/rules/placement.ts';
import { findRivalTexts } from '../gold/rules/texts.ts';
import { splitQuery, expandPrefixes } from '../hebrew/search.ts';
import { say } from '../i18n/say.ts';
import { loadOccurrencesWithState, isDisputed, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { UserError } from '../util/errors.ts';
import type { OccurrenceView, WordAddress } from './views.ts';
import { loadPlaceViews } from './word-places.ts';

function toView(occurrence: OccurrenceWithState): OccurrenceView {
  const { id, homograph, sentence, review, assessment } = occurrence;
  const { decisions, entries, ...flagsAndNotes } = review;
  const conflicts = findConflicts(occurrence);
  return {
    id,
    homograph,
    sentence,
    label: computeLabel(review, assessment.consensus),
    consensus: assessment.consensus,
    suggestion: assessment.suggestion,
    risk: conflicts.length > 0 ? 1 : assessment.risk,
    disputed: isDisputed(occurrence) || assessment.isSuspected,
    votes: [...occurrence.votes],
    decisions: decisions.map(({ act, who, at }) => ({ decision: act, who, at })),
    conflicts,
    rivalTexts: findRivalTexts(occurrence),
    deletions: findStandingDeletions(occurrence),
    ...flagsAndNotes,
  };
}

/** In the order of the keys. */
export function loadOccurrenceViews(corpus: Corpus, keys: readonly OccurrenceKey[]): OccurrenceView[] {
  const occurrences = loadOccurrencesWithState(corpus, { keys });
  const byKey = new Map(occurrences.map((occurrence) => [occurrence.key, occurrence]));
  const places = loadPlaceViews(corpus, keys);
  return keys.map((key) => {
    const place = places.get(key);
    return { ...toView(byKey.get(key) as OccurrenceWithState), ...(place && { place }) };
  });
}

export function findKeys(corpus: Corpus, ids: readonly string[]): OccurrenceKey[] {
  const keys = ids.map((id) => {
    const key = corpus.occurrences.findKey(id);
    if (key === undefined) throw new UserError(say`The corpus has no occurrence ${id}.`);
    return key;
  });
  return [...new Set(keys)];
}

/** Skips withdrawn occurrences, which a window may still be showing. An unknown id is an error. */
function findShownKeys(corpus: Corpus, ids: readonly string[]): OccurrenceKey[] {
  const isShown = (id: string): boolean =>
    corpus.occurrences.findKey(id) !== undefined || corpus.occurrences.findKeyByOwnId(id) === undefined;
  return findKeys(corpus, ids.filter(isShown));
}

export function listHomographs(corpus: Corpus, keys: readonly OccurrenceKey[]): string[] {
  return [...new Set(corpus.occurrences.load({ keys }).map(({ homograph }) => homograph))];
}

export function loadViewsById(corpus: Corpus, ids: readonly string[]): OccurrenceView[] {
  return corpus.read(() => loadOccurrenceViews(corpus, findShownKeys(corpus, ids)));
}

export interface QueueRequest extends QueueQuery {
  order?: 'risk' | 'text' | undefined;
  /** The id of the first word to consider in the text's order. */
  from?: string | undefined;
  skip: readonly string[];
}

function listQueueKeys(corpus: Corpus, request: QueueRequest): OccurrenceKey[] {
  const { homograph, only, order, from, limit } = request;
  if (homograph !== undefined) corpus.inventory.requireHomograph(homograph);
  const skip = findShownKeys(corpus, request.skip);
  if (order !== 'text') return corpus.assessments.listQueue(request, skip);
  if (corpus.documents.findFormat() === null)
    throw new UserError(say`Only pointed text and treebanks can be read in the text's order.`);
  const { counts } = corpus;
  const progress = homograph === undefined ? counts.loadTotalProgress() : counts.loadProgress(homograph);
  const { disputesLeft: disputed, flagged, conflicts: conflicted, occurrences, decided } = progress;
  const queued = only ? { disputed, flagged, conflicted }[only] : occurrences - decided;
  const keys = corpus.textOrder.listQueue(
    { homograph, only, limit: limit && limit + skip.length },
    queued,
    from === undefined ? undefined : findShownKeys(corpus, [from])[0],
  );
  return keys.filter((key) => !skip.includes(key)).slice(0, limit);
}

export function loadQueue(corpus: Corpus, request: QueueRequest): OccurrenceView[] {
  return corpus.read(() => loadOccurrenceViews(corpus, listQueueKeys(corpus, request)));
}

export function listQueueIds(corpus: Corpus, request: QueueRequest): string[] {
  return corpus.read(() => corpus.occurrences.listIds(listQueueKeys(corpus, request)));
}

/** Null where the document no longer has the word. */
export function findWord(corpus: Corpus, { document, position, index }: WordAddress): OccurrenceView | null {
  return corpus.read(() => {
    const key = corpus.documents.loadPassages(document, position, position)[0]?.keys[index];
    return key === undefined ? null : (loadOccurrenceViews(corpus, [key])[0] ?? null);
  });
}

/** The occurrence with that id, then sentences with the words as a phrase, then those with all of them. */
export function search(
  corpus: Corpus,
  query: { text: string; homograph?: string | undefined; limit: number },
): OccurrenceView[] {
  const words = splitQuery(query.text);
  if (words.length === 0) return [];
  return corpus.read(() => {
    const findContaining = (phrases: string[]): OccurrenceKey[] =>
      corpus.occurrences.searchText(phrases.map(expandPrefixes), query.homograph, query.limit);
    const byId = corpus.occurrences.findKey(query.text.trim());
    const keys = new Set([...(byId === undefined ? [] : [byId]), ...findContaining([words.join(' ')])]);
    if (words.length > 1 && keys.size < query.limit) findContaining(words).forEach((key) => keys.add(key));
    return loadOccurrenceViews(corpus, [...keys].slice(0, query.limit));
  });
}
