// The replicas of a corpus of documents. A word names its passage, which is replicated once for all of its words.
import type { Passage } from '../../concepts/documents.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { DocumentName, StoredWord, WordGroup } from '../../corpus/stores/word-replicas.ts';
import { chunks, chunksBySize } from '../../util/chunks.ts';
import {
  loadHistories,
  loadInventoryReplica,
  type InventoryReplica,
  type LocalReplica,
  type OccurrenceReplica,
} from '../replica.ts';

const WORDS_PER_CHUNK = 2000;
const PASSAGES_PER_CHUNK = 200;

export type WordReplica = OccurrenceReplica & Pick<StoredWord, 'passageId' | 'index' | 'neighbours'>;

/** A homograph with some of its words. A common one comes in several of these, so that it fits in memory. */
export interface SpellingReplica<Word = WordReplica> {
  homograph: string;
  inventory: InventoryReplica;
  words: Word[];
}

export interface PassageReplica extends Passage, DocumentName {
  /** In the copy that it comes from. */
  id: number;
  position: number | null;
  /** Each word's id. Null for a word that the copy lacks, which only a passage with no position may have. */
  words: readonly (string | null)[];
}

export type PassageFilter = (document: DocumentName, passageId: number) => boolean;

/** Regroups homographs of any size, so that small ones share queries and large ones are split. */
export function chunkByWords<Group, Word>(
  groups: Iterable<readonly [Group, readonly Word[]]>,
): Generator<(readonly [Group, Word[]])[]> {
  const parts = Iterator.from(groups).flatMap(([group, words]) =>
    (words.length > 0 ? chunks(words, WORDS_PER_CHUNK) : [[]]).map((some) => [group, some] as const),
  );
  return chunksBySize(parts, ([, words]) => words.length, WORDS_PER_CHUNK);
}

export function* loadSpellingReplicas(
  corpus: Corpus,
  groups: readonly WordGroup[],
  report: (done: number, total: number) => void,
): Generator<SpellingReplica<WordReplica & LocalReplica>[]> {
  const reporting = groups.values().map((group, done) => {
    report(done, groups.length);
    return group;
  });
  for (const chunk of chunkByWords(reporting)) {
    const keys = chunk.flatMap(([, some]) => some);
    const historyOf = loadHistories(corpus, { keys });
    const words = Map.groupBy(corpus.wordReplicas.load(keys), ({ homograph }) => homograph);
    yield chunk.map(([homograph]) => ({
      homograph,
      inventory: loadInventoryReplica(corpus, homograph),
      words: (words.get(homograph) ?? []).map((word) => Object.assign(historyOf(word.key), word)),
    }));
  }
}

export function* loadPassageReplicas(corpus: Corpus, isWanted: PassageFilter): Generator<PassageReplica> {
  for (const document of corpus.documents.list()) {
    const wanted = corpus.wordReplicas.listPassageIds(document.id).filter((id) => isWanted(document, id));
    for (const some of chunks(wanted, PASSAGES_PER_CHUNK)) yield* loadPassageReplicasById(corpus, some);
  }
}

export function loadPassageReplicasById(corpus: Corpus, passageIds: readonly number[]): PassageReplica[] {
  const passages = [...corpus.documents.loadPassagesById(passageIds).values()];
  const documents = corpus.wordReplicas.loadDocumentNames(passages.map(({ documentId }) => documentId));
  const ids = corpus.wordReplicas.loadIds(passages.flatMap(({ keys }) => keys));
  return passages.map(({ id, documentId, position, line, text, spans, sentId, annotation, keys }) => ({
    id,
    ...(documents.get(documentId) as DocumentName),
    ...{ position, line, text, spans, sentId, annotation },
    words: keys.map((key) => ids.get(key) ?? null),
  }));
}
