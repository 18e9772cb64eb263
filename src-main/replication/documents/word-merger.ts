// Finds another copy's words in this one by their ids alone, and adds those that it lacks, with their passages.
//
// A document's passages are what this copy last saw in its own file, so a merge never changes them. A document that is
// new arrives whole. A new word of a known document arrives on a passage with no position, until a sync finds it in
// the file.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import { MISSING_WORD, type StoredPassage } from '../../corpus/stores/documents.ts';
import type { DocumentName } from '../../corpus/stores/word-replicas.ts';
import { say } from '../../i18n/say.ts';
import { chunksBySize } from '../../util/chunks.ts';
import { UserError } from '../../util/errors.ts';
import type { ReplicaMerger } from '../replica-merger.ts';
import { buildNewReplica, loadHistories, localizeReplica, type LocalReplica } from '../replica.ts';
import type { PassageFilter, PassageReplica, SpellingReplica, WordReplica } from './replica.ts';

/** In bulk, since the full-text index flushes itself whenever another statement takes a savepoint. */
const INDEXED_AT_A_TIME = 2000;

const toPath = ({ source, file }: DocumentName): string => JSON.stringify([source, file]);

export class WordMerger {
  readonly #merger: ReplicaMerger;
  /** By the other copy's names. */
  readonly #documents = new Map<string, { id: number; isNew: boolean }>();
  /** From the other copy's ids of the passages that are added to this copy's. */
  readonly #passageIds = new Map<number, number>();
  readonly #firstPassageId: number;

  constructor(merger: ReplicaMerger, documents: readonly DocumentName[]) {
    const { corpus, changeset, addSource, format } = merger.context;
    this.#merger = merger;
    this.#firstPassageId = corpus.documents.findNextPassageId();
    const known = new Map(corpus.documents.list().map((document) => [toPath(document), document.id]));
    changeset.stage(documents, (theirs) => {
      if (this.#documents.has(toPath(theirs))) return;
      const ours = { source: addSource({ name: theirs.source, kind: 'gold' }), file: theirs.file };
      const knownId = known.get(toPath(ours));
      const id =
        knownId ??
        corpus.documents.add(changeset.id, format as DocumentFormatName, { ...ours, fingerprint: '' });
      // A recovery, or a JSONL of some words, leaves a document with only those words.
      const isPartial = knownId !== undefined && !corpus.wordReplicas.hasPlacedPassage(knownId);
      if (isPartial) changeset.onPublish(() => corpus.wordReplicas.moveToPlacedPassages(knownId));
      this.#documents.set(toPath(theirs), { id, isNew: knownId === undefined || isPartial });
    });
  }

  add(spellings: readonly SpellingReplica[]): void {
    const { corpus, changeset, addSource } = this.#merger.context;
    const ids = spellings.flatMap(({ words }) => words.map(({ id }) => id));
    const keys = corpus.wordReplicas.findKeys(ids);
    const historyOf = loadHistories(corpus, { keys: [...keys.values()] });
    const local = new Map(keys.entries().map(([id, key]) => [id, { ...historyOf(key), key, id }]));
    this.#merger.countOverlap(ids.length, keys.size);
    changeset.stageEach(
      spellings,
      ({ words }) => words.length,
      ({ homograph, inventory, words }) => {
        const mapDigit = this.#merger.mergeInventory(homograph, inventory);
        changeset.stage(words, (word) => {
          const ours = local.get(word.id) ?? this.#addWord(homograph, word);
          local.set(word.id, ours);
          this.#merger.mergeOccurrence(homograph, ours, localizeReplica(word, mapDigit, addSource));
        });
      },
    );
  }

  /** Call it once every word is added. `loadPassages` may give more passages than it is asked for. */
  finish(loadPassages: (isWanted: PassageFilter) => Iterable<PassageReplica>): void {
    const { corpus, changeset } = this.#merger.context;
    const isWanted: PassageFilter = (document, id) =>
      this.#passageIds.has(id) || this.#documents.get(toPath(document))?.isNew === true;
    const wanted = Iterator.from(loadPassages(isWanted)).filter((passage) => isWanted(passage, passage.id));
    for (const some of chunksBySize(wanted, () => 1, INDEXED_AT_A_TIME)) {
      const passages = some.map((theirs) => this.#localizePassage(theirs));
      changeset.stage(passages, (passage) => corpus.documents.addPassage(changeset.id, passage));
      changeset.stage(passages, (passage) => corpus.documents.indexPassage(passage));
    }
  }

  #addWord(homograph: string, word: WordReplica): LocalReplica {
    const { id, index, neighbours } = word;
    const first = this.#merger.findFirstHolder(word);
    const row = { id, homograph, passageId: this.#mapPassageId(word.passageId), index };
    return buildNewReplica(this.#merger.context.changeset.insertWord(row, neighbours, first), id, first);
  }

  #mapPassageId(theirs: number): number {
    const ours = this.#passageIds.get(theirs) ?? this.#firstPassageId + this.#passageIds.size;
    this.#passageIds.set(theirs, ours);
    return ours;
  }

  #localizePassage(theirs: PassageReplica): StoredPassage {
    const document = this.#documents.get(toPath(theirs)) as { id: number; isNew: boolean };
    const found = this.#merger.context.corpus.wordReplicas.findKeys(theirs.words.flatMap((id) => id ?? []));
    const keys = theirs.words.map((id) => found.get(id ?? '') ?? MISSING_WORD);
    const position = document.isNew ? theirs.position : null;
    if (position !== null && keys.includes(MISSING_WORD))
      throw new UserError(
        say`The other copy lacks words of ${theirs.file}, line ${theirs.line}. It may have been cut short.`,
      );
    return { ...theirs, id: this.#mapPassageId(theirs.id), documentId: document.id, position, keys };
  }
}
