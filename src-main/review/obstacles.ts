// Which analyses a sync could not give a document's word.
import type { Corpus } from '../corpus/corpus.ts';
import type { WordObstacle } from '../concepts/documents.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { findKeys } from './queue.ts';

/** One for each name. They need not be analyses of the corpus yet. */
export function findWordObstacles(
  corpus: Corpus,
  id: string,
  names: readonly string[],
): (WordObstacle | null)[] {
  const format = corpus.documents.findFormat();
  const [place] = corpus.documents.loadPlaces({ keys: findKeys(corpus, [id]) }).values();
  return names.map(
    (name) =>
      (format && place && DOCUMENT_FORMATS[format].findObstacle(place.passage, place.index, name)) ?? null,
  );
}
