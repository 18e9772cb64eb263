// Where an occurrence stands in its document, and what stands around it.
import { joinWrappedLines } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import type { PlaceView } from './views.ts';

/** Empty in a corpus of homograph sentences. */
export function loadPlaceViews(
  corpus: Corpus,
  keys: readonly OccurrenceKey[],
): Map<OccurrenceKey, PlaceView> {
  const { documents } = corpus;
  const format = documents.findFormat();
  if (format === null) return new Map();
  const views = Array.from(documents.loadPlaces({ keys }), ([key, { file, passage, index }]) => {
    const loadText = (offset: number): string | null => {
      const at = passage.position === null ? -1 : passage.position + offset;
      const [neighbour] = documents.loadPassages(passage.documentId, at, at);
      return neighbour ? joinWrappedLines(neighbour.text) : null;
    };
    const position = DOCUMENT_FORMATS[format].locateWord(passage, index);
    return [key, { file, ...position, previous: loadText(-1), next: loadText(1) }] as const;
  });
  return new Map(views);
}
