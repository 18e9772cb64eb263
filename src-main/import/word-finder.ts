// Finds the word of a document that a row of a file means: by its id, its sentence or its place.
import { type DocumentFormatName, type WordPosition } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Document, StoredPassage } from '../corpus/stores/documents.ts';
import type { Occurrence } from '../corpus/stores/occurrences.ts';
import { parseWholeNumber, quoteCell, RowError } from '../formats/cells.ts';
import type { DocumentFormat } from '../formats/documents/format.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import type { WordReference } from '../formats/documents/place-columns.ts';
import { toContext, toSearchText, type Sentence } from '../hebrew/sentence.ts';
import { splitSentences } from '../hebrew/split-sentences.ts';
import { foldWord, isSameWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { memoize } from '../util/memoize.ts';

type Candidate = Occurrence & { position: WordPosition };

const PLACES_NAMED = 3;
const WORDS_KEPT = 50_000;

const toLetters = (text: string): string => foldWord(text).replace(/[^\p{L}\p{N}]/gu, '');
const toCharacters = (text: string): string => foldWord(text).replace(/\s/g, '');
const matchBy = (fold: (text: string) => string) => (own: Sentence, given: Sentence) =>
  fold(own.before) === fold(given.before) && fold(own.after) === fold(given.after);

const haveSameLetters = matchBy(toLetters);
const isExcerpt = (own: Sentence, given: Sentence): boolean =>
  toLetters(own.before).endsWith(toLetters(given.before)) &&
  toLetters(own.after).startsWith(toLetters(given.after));

/** From the strictest. Points never count, since they are what the row is about. */
const SENTENCE_TESTS = [matchBy(toCharacters), haveSameLetters, isExcerpt];

/** A row may have a whole line of the text, with several sentences. */
function cutToSentence({ before, target, after }: Sentence): Sentence {
  const [text, at] = [before + target + after, before.length];
  const { start = 0, end } = splitSentences(text, null).find((span) => span.end > at) ?? {};
  return { before: text.slice(start, at), target, after: text.slice(at + target.length, end) };
}

/** Two people may have imported the same files from different levels of a folder. */
function isSameFile(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((path) => `/${path.normalize().replaceAll('\\', '/')}`);
  return first.endsWith(second) || second.endsWith(first);
}

/** Its methods throw a `RowError`. Use it while the documents cannot change. */
export class WordFinder {
  readonly #corpus: Corpus;
  readonly #format: DocumentFormat;
  readonly #documents: ReadonlyMap<number, Document>;
  readonly #fold = memoize(foldWord, WORDS_KEPT);
  readonly #listStarts = memoize((documentId: number) =>
    this.#corpus.documents.listPassageStarts(documentId),
  );
  /** The ids of the documents that a name may mean, or of all for an empty name. */
  readonly #findDocuments = memoize((name) => {
    const all = [...this.#documents.values()];
    const exact = all.filter(({ file }) => file.normalize() === name);
    const named = exact.length > 0 ? exact : all.filter(({ file }) => !name || isSameFile(file, name));
    return new Set(named.map(({ id }) => id));
  });

  constructor(corpus: Corpus, format: DocumentFormatName) {
    this.#corpus = corpus;
    this.#format = DOCUMENT_FORMATS[format];
    this.#documents = new Map(corpus.documents.list().map((document) => [document.id, document]));
  }

  findOne(reference: WordReference): Occurrence {
    return this.#find(reference, false)[0] as Occurrence;
  }

  /** Several words only where the row gives a whole sentence that the text has in several places. */
  findInEachPlace(reference: WordReference): Occurrence[] {
    return this.#find(reference, true);
  }

  #find(reference: WordReference, allowsRepeats: boolean): Occurrence[] {
    const { id, word, sentence } = reference;
    const key = this.#corpus.occurrences.findKey(id);
    const byId = this.#corpus.occurrences
      .load({ keys: key === undefined ? [] : [key] })
      .filter(({ homograph }) => isSameWord(homograph, word || (sentence?.target ?? homograph)));
    if (byId.length > 0) return byId;

    const [found, isWhole] = sentence
      ? this.#findBySentence(reference, sentence)
      : [this.#findByPlace(reference), false];
    if (found.length === 0) throw new RowError(describeMissing(reference));
    if (found.length === 1 || (isWhole && allowsRepeats)) return found;
    const places = found.slice(0, PLACES_NAMED).map(({ position }) => `${position.file}:${position.line}`);
    throw new RowError(
      say`the row fits ${found.length} words of the text (${places.join(', ')}); give the word's id, or its file, its line and its marked sentence`,
    );
  }

  /** Also says whether the row has all of the sentence. */
  #findBySentence(reference: WordReference, sentence: Sentence): [Candidate[], boolean] {
    for (const cut of [(whole: Sentence) => whole, cutToSentence]) {
      const given = cut(sentence);
      const passages = this.#corpus.documents.findPassages(toSearchText(toContext(given, given.target)));
      const candidates = this.#narrow(this.#listWords(passages, reference, given.target), reference, given);
      if (candidates.length === 1) return [candidates, false];
      for (const test of SENTENCE_TESTS) {
        const found = candidates.filter((own) => test(own.sentence, given));
        if (found.length > 0) return [found, test !== isExcerpt];
      }
    }
    return [[], false];
  }

  /** With the sentence to go by, the lines may have shifted, or else the file may have another name here. */
  #narrow(words: Candidate[], reference: WordReference, given: Sentence): Candidate[] {
    const fitting = words.filter((own) => isExcerpt(own.sentence, given));
    const atPlace = fitting.filter(({ position }) => isAt(position, reference));
    const mayHaveShifted = this.#findDocuments(reference.file).size > 0;
    return atPlace.length === 0 && mayHaveShifted ? fitting : atPlace;
  }

  #findByPlace(reference: WordReference): Candidate[] {
    const { file, sentId, word } = reference;
    const line = parseWholeNumber(reference.line) ?? 0;
    if (!sentId && line === 0) return [];
    const ids = [...this.#findDocuments(file)].flatMap((documentId) =>
      this.#listStarts(documentId).flatMap((start, at, starts) => {
        const holdsLine = start.line <= line && line <= (starts[at + 1]?.line ?? line);
        return (sentId ? start.sentId === sentId : holdsLine) ? start.id : [];
      }),
    );
    const passages = [...this.#corpus.documents.loadPassagesById(ids).values()];
    return this.#listWords(passages, reference, word).filter(({ position }) => isAt(position, reference));
  }

  /** The passages' words with this spelling, or all for an empty one. Only the named file's, if there is one. */
  #listWords(passages: readonly StoredPassage[], { file }: WordReference, spelling: string): Candidate[] {
    const named = this.#findDocuments(file);
    const positions = new Map<number, WordPosition>();
    for (const passage of passages) {
      const document = this.#documents.get(passage.documentId);
      if (!document || (named.size > 0 && !named.has(document.id))) continue;
      for (const [index, key] of passage.keys.entries()) {
        const word = passage.text.slice(passage.spans[2 * index], passage.spans[2 * index + 1]);
        if (positions.has(key) || (spelling && this.#fold(word) !== this.#fold(spelling))) continue;
        positions.set(key, { file: document.file, ...this.#format.locateWord(passage, index) });
      }
    }
    return this.#corpus.occurrences
      .load({ keys: [...positions.keys()] })
      .filter(({ id }) => this.#corpus.occurrences.findKey(id) !== undefined)
      .map((occurrence) => ({ ...occurrence, position: positions.get(occurrence.key) as WordPosition }));
  }
}

/** A treebank's ids outlast a change of its lines, so with both of them the line does not count. */
function isAt(position: WordPosition, { line, sentId, tokenId }: WordReference): boolean {
  return (
    (!sentId || sentId === position.sentId) &&
    (!tokenId || tokenId === position.tokenId) &&
    (!line || Boolean(sentId && tokenId) || parseWholeNumber(line) === position.line)
  );
}

function describeMissing({ id, line, sentId, word, sentence }: WordReference): string {
  if (sentence)
    return say`the text has no such sentence with ${quoteCell(sentence.target)} as a whole word, and sentences cannot be added to it`;
  if (line || sentId)
    return word
      ? say`the text has no word ${quoteCell(word)} in that place`
      : say`the text has no word in that place`;
  return id ? say`the corpus has no occurrence ${quoteCell(id)}` : say`the row has no id`;
}
