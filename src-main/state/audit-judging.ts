// Once an audit's blind reading ends, each mismatch is judged by an ordinary decision. The last judgement stores the
// result, which never changes afterwards.
import { subjectOf } from '../concepts/acts.ts';
import type { Answer, Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Audit } from '../corpus/stores/audits.ts';
import { resolveMerged } from './analysis-merges.ts';
import { loadReviewStates } from './occurrence-state.ts';
import { computeVerdict } from './review-state.ts';

/** An occurrence whose blind answer differs from its label at the audit's start. */
interface Mismatch {
  key: OccurrenceKey;
  frozenLabel: Reading;
  blindAnswer: Answer;
  isJudged: boolean;
  isError: boolean;
}

export function findMismatches(corpus: Corpus, audit: Audit): Mismatch[] {
  const items = corpus.audits.listMismatches(audit.id);
  const scope = { keys: items.map(({ key }) => key) };
  const merges = corpus.inventory.loadAnalysisMerges(scope);
  const reviewStateOf = loadReviewStates(corpus, scope, merges);
  const judgements = new Set(corpus.audits.listJudgements(audit.id));
  return items.flatMap((item) => {
    const { key } = item;
    const frozenLabel = resolveMerged(item.label, merges.get(key));
    const blindAnswer = resolveMerged(item.blindAnswer ?? 'unsure', merges.get(key));
    if (frozenLabel === blindAnswer) return [];
    const review = reviewStateOf(key);
    const verdict = computeVerdict(review);
    const hasJudgement = verdict !== 'conflict' && review.decisions.some(({ id }) => judgements.has(id));
    const isJudged = audit.errors !== null || hasJudgement;
    // An exclusion counts as an error: the label should not have been there.
    return { key, frozenLabel, blindAnswer, isJudged, isError: verdict !== frozenLabel };
  });
}

const findUnfinished = (corpus: Corpus): Audit[] =>
  corpus.audits.list().filter(({ isOpened, errors }) => isOpened && errors === null);

/** Whether a finished audit's result counts any of these log entries. */
export function isCountedInAudit(corpus: Corpus, entries: readonly { id: string }[]): boolean {
  const finished = corpus.audits.list().filter(({ errors }) => errors !== null);
  const judgements = new Set(finished.flatMap(({ id }) => corpus.audits.listJudgements(id)));
  return entries.some(({ id }) => judgements.has(id));
}

/** Stores the result of each opened audit that has no mismatch left to judge. */
export function finishAudits(corpus: Corpus): void {
  if (findUnfinished(corpus).length === 0) return;
  corpus.write(() => {
    for (const audit of findUnfinished(corpus)) {
      const mismatches = findMismatches(corpus, audit);
      if (mismatches.every(({ isJudged }) => isJudged))
        corpus.audits.finish(audit.id, mismatches.filter(({ isError }) => isError).length);
    }
  });
}

/**
 * Counts a new log batch's decisions as judgements, in that batch's transaction. A decision from another copy counts
 * only if the audit was open there.
 */
export function judgeAudits(corpus: Corpus, batch: string): void {
  for (const audit of findUnfinished(corpus)) {
    const doubted = new Set(corpus.audits.listMismatches(audit.id).map(({ key }) => key));
    for (const { id, key, act } of corpus.log.loadBatch(batch))
      if (key !== null && doubted.has(key) && subjectOf(act) === 'decision')
        corpus.audits.addJudgement(audit.id, id);
  }
  finishAudits(corpus);
}
