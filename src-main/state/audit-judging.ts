// An opened audit's mismatches are judged by ordinary decisions. The last of them fixes its result for good.
import type { Answer, Reading } from '../concepts/index.ts';
import type { Audit } from '../corpus/stores/audits.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { loadReviewStates } from './occurrence-state.ts';
import { resolveMerged } from './analysis-merges.ts';
import { computeVerdict } from './review-state.ts';
import { subjectOf } from '../concepts/acts.ts';

/** A sentence that the blind reading read differently from its label. */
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
  const computeReviewState = loadReviewStates(corpus, scope, merges);
  const judgements = new Set(corpus.audits.listJudgements(audit.id));
  return items
    .map(({ key, label, blindAnswer }) => {
      const standing = computeReviewState(key);
      const verdict = computeVerdict(standing);
      const frozenLabel = resolveMerged(label, merges.get(key));
      return {
        key,
        frozenLabel,
        blindAnswer: resolveMerged(blindAnswer ?? 'unsure', merges.get(key)),
        isJudged:
          audit.errors !== null ||
          (verdict !== 'conflict' && standing.decisions.some(({ id }) => judgements.has(id))),
        // An exclusion counts: the label should not have been there.
        isError: verdict !== frozenLabel,
      };
    })
    .filter(({ frozenLabel, blindAnswer }) => frozenLabel !== blindAnswer);
}

const findUnfinished = (corpus: Corpus): Audit[] =>
  corpus.audits.list().filter(({ isOpened, errors }) => isOpened && errors === null);

/** Whether a finished audit's result counts any of these log entries. */
export function isCountedInAudit(corpus: Corpus, ids: readonly string[]): boolean {
  const wanted = new Set(ids);
  return corpus.audits
    .list()
    .some(
      ({ id, errors }) =>
        errors !== null && corpus.audits.listJudgements(id).some((entry) => wanted.has(entry)),
    );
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
 * Counts a new batch's decisions as judgements, in the batch's transaction. A decision that a merge brings is
 * none, unless the audit was open in the copy where it was made.
 */
export function judgeAudits(corpus: Corpus, batch: string): void {
  for (const audit of findUnfinished(corpus)) {
    const doubted = new Set<OccurrenceKey | null>(
      corpus.audits.listMismatches(audit.id).map(({ key }) => key),
    );
    for (const { id, key, act } of corpus.log.loadBatch(batch))
      if (doubted.has(key) && subjectOf(act) === 'decision') corpus.audits.addJudgement(audit.id, id);
  }
  finishAudits(corpus);
}
