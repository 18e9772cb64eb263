// What errata need of a corpus of documents: the few words that may have one, and their places.
import { ascending } from 'd3-array';
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Erratum } from '../formats/decisions/write.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';

/** The decided words, and those whose analyses may have been merged, by spelling. */
export function loadWordCandidates(corpus: Corpus): Map<string, OccurrenceWithState[]> {
  const keys = [
    ...corpus.concordance.listKeys({ states: ['decided'] }, 'risk'),
    ...corpus.inventory.listFormsWithMerges().flatMap((form) => corpus.occurrences.listKeys(form)),
  ];
  return Map.groupBy(loadOccurrencesWithState(corpus, { keys }), ({ homograph }) => homograph);
}

/** In the text's order. A word that its file no longer has is left out. */
export function placeWordErrata(
  corpus: Corpus,
  name: DocumentFormatName,
  rows: readonly Erratum[],
): Erratum[] {
  const format = DOCUMENT_FORMATS[name];
  const byKey = new Map(rows.map((row) => [corpus.occurrences.findKey(row.id) as OccurrenceKey, row]));
  const ranks = new Map(corpus.documents.list().map(({ id }, rank) => [id, rank]));
  return [...corpus.documents.loadPlaces({ keys: [...byKey.keys()] })]
    .filter(([key, { passage, index }]) => passage.position !== null && passage.keys[index] === key)
    .sort(
      ([, a], [, b]) =>
        ascending(ranks.get(a.passage.documentId), ranks.get(b.passage.documentId)) ||
        Number(a.passage.position) - Number(b.passage.position) ||
        a.index - b.index,
    )
    .map(([key, { file, passage, index }]) => {
      const row = byKey.get(key) as Erratum;
      const label = row.label ?? 'excluded';
      const heldBack =
        label === 'other' || label === 'excluded' ? label : format.findObstacle(passage, index, label);
      return { ...row, file, ...format.locateWord(passage, index), heldBack };
    });
}
