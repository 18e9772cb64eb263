import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { computeTextFold, FOLDS } from '../linear/folds.ts';
import type { LabelledPassage, LabelledWord, Spelling } from './passages.ts';

const PASSAGES_AT_A_TIME = 1000;

export interface KeyedPassage {
  passage: LabelledPassage;
  keys: readonly (OccurrenceKey | null)[];
}

/** Every word's spelling and label as they were at one moment, in a few bytes for each, since there are millions. */
export class WordIndex {
  /** The words that a run votes on, by rising key: those whose spelling has two analyses or more. */
  readonly targets: Int32Array;
  readonly wordCount: number;
  readonly #corpus: Corpus;
  /** By homograph id. */
  readonly #spellings = new Map<number, Spelling>();
  /** By occurrence key. */
  readonly #homographIds: Int32Array;
  readonly #labels: Int16Array;
  readonly #only: string | undefined;

  /** Call it in a transaction. `only` restricts the targets to one spelling. */
  constructor(corpus: Corpus, only: string | undefined) {
    this.#corpus = corpus;
    this.#only = only;
    for (const { id, form, digits, names } of corpus.inventory.iterateAnalysisNames()) {
      const counts = names.length > 1 ? new Array<number>(names.length * FOLDS).fill(0) : [];
      this.#spellings.set(id, { form, digits, names, counts });
    }
    const size = corpus.assessments.findLastKey() + 1;
    [this.#homographIds, this.#labels] = [new Int32Array(size), new Int16Array(size)];
    for (const { key, homographId, label } of corpus.assessments.iterateLabels()) {
      this.#homographIds[key] = homographId;
      this.#labels[key] = this.#spellings.get(homographId)?.digits.indexOf(Number(label)) ?? -1;
    }
    this.wordCount = sum(this.#homographIds, (id) => Number(id > 0));
    this.targets = this.#homographIds.map((_, key) => key).filter((key) => this.findWord(key)?.isTarget);
  }

  findWord(key: OccurrenceKey | null): LabelledWord | null {
    const spelling = key !== null && this.#spellings.get(this.#homographIds[key] ?? 0);
    if (!spelling) return null;
    const isTarget = spelling.names.length > 1 && (this.#only ?? spelling.form) === spelling.form;
    return { spelling, label: this.#labels[key]!, isTarget };
  }

  /** In the text's order. */
  *iteratePassages(): Generator<KeyedPassage> {
    const { documents } = this.#corpus;
    for (const { id: documentId } of documents.list()) {
      for (let from = 0, isOver = false; !isOver; from += PASSAGES_AT_A_TIME) {
        const passages = documents.loadOwnPassages(documentId, from, from + PASSAGES_AT_A_TIME - 1);
        isOver = passages.length === 0;
        for (const { position, text, spans, annotation, keys } of passages) {
          const words = keys.map((key) => this.findWord(key));
          yield {
            passage: {
              documentId,
              position: position ?? 0,
              text,
              spans,
              annotation,
              fold: computeTextFold(text),
              words,
            },
            keys,
          };
        }
      }
    }
  }
}

/** Adds the passage's labels to their spellings' counts. */
export function countLabels({ words, fold }: LabelledPassage): void {
  for (const word of words)
    if (word && word.label >= 0 && word.spelling.counts.length > 0)
      word.spelling.counts[word.label * FOLDS + fold]!++;
}
