// Real errors come in families. This finds the one that the latest decisions implicate most.
import type { Corpus } from '../corpus/corpus.ts';
import { listHomographs, loadOccurrenceViews } from '../review/queue.ts';
import { compareCandidates, computeMinRisk, findCandidates, PAGE_SIZE } from './candidates.ts';
import type { Family } from './views.ts';

const MAX_LINES = 200;

interface FamilyQuery {
  /** The sentences decided last. */
  ids: readonly string[];
  /** The word whose queue is under review, if it is not that of all words. */
  homograph?: string | undefined;
  /** Families, by name, and sentences that are not to be offered. */
  skip: { names: readonly string[]; ids: readonly string[] };
}

export function findFamily(corpus: Corpus, { ids, homograph: scope, skip }: FamilyQuery): Family | null {
  return corpus.read(() => {
    const [recent, skipped] = [new Set(ids), new Set(skip.ids)];
    const keys = ids.flatMap((id) => corpus.occurrences.findKey(id) ?? []);
    const minRisk = computeMinRisk(corpus.assessments.listQueueRisks(scope, PAGE_SIZE));
    const hasDocuments = corpus.documents.findFormat() !== null;
    const [best] = listHomographs(corpus, keys)
      .flatMap((homograph) => {
        const rows = corpus.concordance.listNeighbourRows(homograph, minRisk, keys);
        const offered = rows.filter(({ id, isDecided }) => isDecided || !skipped.has(id));
        return findCandidates(homograph, offered, recent, minRisk, { hasDocuments });
      })
      .filter(({ name }) => !skip.names.includes(name))
      .sort(compareCandidates);
    if (!best) return null;
    const { name, homograph, label, reading, pattern, opensAutomatically, rows } = best;
    const members = rows.slice(0, MAX_LINES).map(({ key }) => key);
    const lines = loadOccurrenceViews(corpus, members).map((occurrence) => ({
      occurrence,
      isProposed: pattern !== null || occurrence.suggestion === reading,
    }));
    return { name, homograph, label, reading, pattern, opensAutomatically, lines };
  });
}
