// Finds another copy's words in this one, and adds those that it lacks, with their passages.
//
// A document's passages are what this copy last saw in its own file, so a merge never changes them. A document that is
// new arrives whole. A new word of a known document arrives on a passage with no position, until a sync finds it in
// the file.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { MISSING_WORD, type StoredPassage } from '../../corpus/stores/documents.ts';
import type { DocumentName } from '../../corpus/stores/word-replicas.ts';
import { say } from '../../i18n/say.ts';
import { chunksBySize } from '../../util/chunks.ts';
import { UserError } from '../../util/errors.ts';
import type { ReplicaMerger } from '../replica-merger.ts';
import { buildNewReplica, loadHistories, localizeReplica, type LocalReplica } from '../replica.ts';
import type { PassageFilter, PassageReplica, SpellingReplica, WordReplica } from './replica.ts';
import { findNamesakes, findVersion, findWordVariants } from './word-variants.ts';

/** In bulk, since the full-text index flushes itself whenever another statement takes a savepoint. */
const INDEXED_AT_A_TIME = 2000;

/** A document's passages come together. It may give more than it is asked for. */
type PassageLoader = (isWanted: PassageFilter) => Iterable<PassageReplica>;

/** What this copy has of one of the other's documents. */
interface LocalDocument extends DocumentName {
  /** Undefined until it has a passage here. */
  id: number | undefined;
  /** False also where a recovery, or a JSONL of some words, has brought only a few passages with no position. */
  isRead: boolean;
}

const toPath = ({ source, file }: DocumentName): string => JSON.stringify([source, file]);

export class WordMerger {
  readonly #merger: ReplicaMerger;
  /** By the other copy's names. */
  readonly #documents = new Map<string, LocalDocument>();
  /** From the other copy's ids of the passages that are added to this copy's. */
  readonly #passageIds = new Map<number, number>();
  readonly #firstPassageId: number;
  /** By the other copy's ids. */
  readonly #variants = new Map<string, OccurrenceKey>();

  constructor(merger: ReplicaMerger, documents: readonly DocumentName[]) {
    const { corpus, changeset, addSource } = merger.context;
    const { wordReplicas } = corpus;
    this.#merger = merger;
    this.#firstPassageId = corpus.documents.findNextPassageId();
    const known = new Map(corpus.documents.list().map((document) => [toPath(document), document.id]));
    changeset.stage(
      new Map(documents.map((theirs) => [toPath(theirs), theirs])),
      ([path, { source, file }]) => {
        const ours = { source: addSource({ name: source, kind: 'gold' }), file };
        const id = known.get(toPath(ours));
        const isRead = id !== undefined && wordReplicas.hasPlacedPassage(id);
        this.#documents.set(path, { ...ours, id, isRead });
      },
    );
    changeset.onPublish(() => {
      for (const [id, key] of this.#variants) corpus.occurrences.addAliases(key, [id]);
      for (const { id, isRead } of this.#documents.values())
        if (id !== undefined && !isRead && known.size > 0) wordReplicas.moveToPlacedPassages(id);
    });
  }

  /** Call it before any word is added. */
  matchVariants(loadPassages: PassageLoader): void {
    const { corpus } = this.#merger.context;
    const documents = [...this.#documents.values()];
    // Equal files of one gold are different places, so each of this copy's stands for one of theirs at most.
    const paired = new Set(documents.flatMap(({ id, isRead }) => (isRead ? [id] : [])));
    const namesakes = findNamesakes(corpus.documents.list(), new Set(documents.map(({ file }) => file)));
    const listCandidates = ({ file }: DocumentName) =>
      (namesakes.get(file) ?? []).filter(({ id }) => !paired.has(id));
    const mayBeHere = (name: DocumentName): boolean =>
      this.#findDocument(name).isRead || listCandidates(name).length > 0;
    let run: PassageReplica[] = [];
    const match = (first: PassageReplica): void => {
      const ours = this.#findDocument(first);
      const id = ours.isRead ? ours.id : findVersion(corpus, listCandidates(first), run)?.id;
      if (id === undefined) return;
      paired.add(id);
      for (const variant of findWordVariants(corpus, id, run)) this.#variants.set(...variant);
    };
    for (const passage of loadPassages(mayBeHere)) {
      if (run[0] && toPath(run[0]) !== toPath(passage)) {
        match(run[0]);
        run = [];
      }
      if (passage.position !== null && mayBeHere(passage)) run.push(passage);
    }
    if (run[0]) match(run[0]);
  }

  add(spellings: readonly SpellingReplica[]): void {
    const { corpus, changeset, addSource } = this.#merger.context;
    const ids = spellings.flatMap(({ words }) => words.map(({ id }) => id));
    const keys = this.#findKeys(ids);
    const historyOf = loadHistories(corpus, { keys: [...keys.values()] });
    const local = new Map(keys.entries().map(([id, key]) => [key, { ...historyOf(key), key, id }]));
    this.#merger.countOverlap(ids.length, keys.size);
    changeset.stageEach(
      spellings,
      ({ words }) => words.length,
      ({ homograph, inventory, words }) => {
        const mapDigit = this.#merger.mergeInventory(homograph, inventory);
        changeset.stage(words, (word) => {
          const ours = local.get(keys.get(word.id) ?? MISSING_WORD) ?? this.#addWord(homograph, word);
          keys.set(word.id, ours.key);
          local.set(ours.key, ours);
          this.#merger.mergeOccurrence(homograph, ours, localizeReplica(word, mapDigit, addSource));
        });
      },
    );
  }

  /** Call it once every word is added. */
  finish(loadPassages: PassageLoader): void {
    const { corpus, changeset } = this.#merger.context;
    const isWanted: PassageFilter = (name, id) =>
      this.#passageIds.has(id) || !this.#findDocument(name).isRead;
    const wanted = Iterator.from(loadPassages(isWanted)).filter((passage) => isWanted(passage, passage.id));
    for (const some of chunksBySize(wanted, () => 1, INDEXED_AT_A_TIME)) {
      const added: StoredPassage[] = [];
      changeset.stage(some, (theirs) => added.push(...this.#addPassage(theirs)));
      if (changeset.indexesTexts) changeset.stage(added, (passage) => corpus.documents.indexPassage(passage));
    }
  }

  #findDocument(theirs: DocumentName): LocalDocument {
    return this.#documents.get(toPath(theirs)) as LocalDocument;
  }

  #findKeys(ids: readonly string[]): Map<string, OccurrenceKey> {
    const keys = this.#merger.context.corpus.wordReplicas.findKeys(ids);
    for (const id of ids) {
      const key = this.#variants.get(id);
      if (key !== undefined) keys.set(id, key);
    }
    return keys;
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

  /** Adds none where the passage would have neither a position nor a new word. */
  #addPassage(theirs: PassageReplica): StoredPassage[] {
    const { corpus, changeset, format } = this.#merger.context;
    const document = this.#findDocument(theirs);
    const found = this.#findKeys(theirs.words.flatMap((id) => id ?? []));
    const keys = theirs.words.map((id) => found.get(id ?? '') ?? MISSING_WORD);
    // One of the copies may have renamed the file, or moved the sentence to it.
    const isPlaced = document.isRead || corpus.wordReplicas.isAnyPlaced(document.source, keys, changeset.id);
    const position = isPlaced ? null : theirs.position;
    if (position === null && !this.#passageIds.has(theirs.id)) return [];
    if (position !== null && keys.includes(MISSING_WORD)) {
      throw new UserError(
        say`The other copy lacks words of ${theirs.file}, line ${theirs.line}. It may have been cut short.`,
      );
    }
    document.id ??= corpus.documents.add(changeset.id, format as DocumentFormatName, {
      ...document,
      fingerprint: '',
    });
    const passage = { ...theirs, id: this.#mapPassageId(theirs.id), documentId: document.id, position, keys };
    corpus.documents.addPassage(changeset.id, passage);
    return [passage];
  }
}
