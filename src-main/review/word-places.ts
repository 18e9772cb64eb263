// Where an occurrence stands in its document, and what stands around it.
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { StoredPassage } from '../corpus/stores/documents.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import type { PassageView, PlaceView } from './views.ts';

/** Empty in a corpus of homograph sentences. */
export function loadPlaceViews(
  corpus: Corpus,
  keys: readonly OccurrenceKey[],
): Map<OccurrenceKey, PlaceView> {
  const { documents, textOrder } = corpus;
  const format = documents.findFormat();
  if (format === null) return new Map();
  const toView = ({ position, text, spans, keys: words }: StoredPassage): PassageView => ({
    position,
    text,
    spans,
    corrections: format === 'pointed-text' ? textOrder.loadCorrections(words) : {},
  });
  const loadContext = (passage: StoredPassage): PassageView[] => {
    const { documentId, position } = passage;
    return (
      position === null ? [passage] : documents.loadPassages(documentId, position - 1, position + 1)
    ).map(toView);
  };
  const contexts = new Map<number, PassageView[]>();
  const views = Array.from(documents.loadPlaces({ keys }), ([key, { file, passage, index }]) => {
    const { id, documentId: document, position } = passage;
    const passages = contexts.get(id) ?? loadContext(passage);
    contexts.set(id, passages);
    const context = { document, position, index, passages };
    return [key, { file, ...DOCUMENT_FORMATS[format].locateWord(passage, index), context }] as const;
  });
  return new Map(views);
}
