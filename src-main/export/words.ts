// A corpus of documents as exports read it: in the text's order, and a few sentences at a time.
import type { DocumentFormatName, WordPosition } from '../concepts/documents.ts';
import type { Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { StoredPassage } from '../corpus/stores/documents.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { memoize } from '../util/memoize.ts';
import type { ReportProgress } from '../util/progress.ts';

export interface ExportedOccurrence extends OccurrenceWithState {
  analyses: readonly Analysis[];
  /** Only for a document's word. */
  position?: WordPosition;
}

/** Consecutive sentences of one file. A key is null where the word is not exported. */
export interface PassageChunk {
  file: string;
  passages: StoredPassage<OccurrenceKey | null>[];
}

const PASSAGES_AT_A_TIME = 200;
const SPELLINGS_KEPT = 20_000;

/** The sentences that have a chosen word. */
export function* loadPassageChunks(
  corpus: Corpus,
  chosen: ReadonlySet<OccurrenceKey> | undefined,
  report: ReportProgress,
): Generator<PassageChunk> {
  const documents = corpus.documents.list();
  const keepChosen = (key: OccurrenceKey | null) => (key !== null && chosen?.has(key) === false ? null : key);
  for (const [done, { id, file }] of documents.entries()) {
    for (let from = 0; ; from += PASSAGES_AT_A_TIME) {
      report('writing', done, documents.length);
      const loaded = corpus.documents.loadOwnPassages(id, from, from + PASSAGES_AT_A_TIME - 1);
      if (loaded.length === 0) break;
      const passages = loaded
        .map((passage) => ({ ...passage, keys: passage.keys.map(keepChosen) }))
        .filter(({ keys }) => keys.some((key) => key !== null));
      if (passages.length > 0) yield { file, passages };
    }
  }
}

export function* loadWords(
  corpus: Corpus,
  format: DocumentFormatName,
  chunks: Iterable<PassageChunk>,
): Generator<ExportedOccurrence[]> {
  const listAnalyses = memoize((homograph) => corpus.inventory.listAnalyses(homograph), SPELLINGS_KEPT);
  for (const { file, passages } of chunks) {
    const keys = passages.flatMap((passage) => passage.keys.filter((key) => key !== null));
    const byKey = new Map<OccurrenceKey | null, OccurrenceWithState>(
      loadOccurrencesWithState(corpus, { keys }).map((word) => [word.key, word]),
    );
    yield passages.flatMap((passage) =>
      passage.keys.flatMap((key, index) => {
        const word = byKey.get(key);
        if (!word) return [];
        const position = { file, ...DOCUMENT_FORMATS[format].locateWord(passage, index) };
        return Object.assign(word, { position, analyses: listAnalyses(word.homograph) });
      }),
    );
  }
}
