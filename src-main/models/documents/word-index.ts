import { sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { reassessCorpus } from '../../review/reassess.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { computeTextFold, FOLDS } from '../linear/folds.ts';
import type { LabelledPassage, LabelledWord, Spelling } from './passages.ts';

const PASSAGES_AT_A_TIME = 1000;
/** A spelling with more analyses is no word but a placeholder, as in a treebank that is published without its text. */
const MAX_ANALYSES = 200;

export type VotesOn = (spelling: Spelling) => boolean;

export interface KeyedPassage {
  passage: LabelledPassage;
  keys: readonly (OccurrenceKey | null)[];
}

/** Every word's spelling and label as they were at one moment, in a few bytes for each, since there are millions. */
export class WordIndex {
  /** The words that were asked for, by rising key. */
  readonly keys: Int32Array;
  readonly wordCount: number;
  readonly #corpus: Corpus;
  /** By homograph id. */
  readonly #spellings = new Map<number, Spelling>();
  /** By occurrence key. */
  readonly #homographIds: Int32Array;
  readonly #labels: Int16Array;
  readonly #only: string | undefined;

  /** `only` asks for one spelling alone. */
  static load(corpus: Corpus, only: string | undefined, report: ReportProgress): WordIndex {
    if (only !== undefined) corpus.inventory.requireHomograph(only);
    if (corpus.hasStale()) reassessCorpus(corpus, report);
    report('preparing', 0, 1);
    return corpus.read(() => new WordIndex(corpus, only));
  }

  private constructor(corpus: Corpus, only: string | undefined) {
    this.#corpus = corpus;
    this.#only = only;
    for (const { id, form, digits, names } of corpus.inventory.iterateAnalysisNames()) {
      if (names.length > MAX_ANALYSES) continue;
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
    this.keys = this.#homographIds.map((_, key) => key).filter((key) => this.isAskedFor(key));
  }

  countTargets(votesOn: VotesOn): number {
    return sum(this.keys, (key) => Number(votesOn(this.#findSpelling(key)!)));
  }

  isAskedFor(key: OccurrenceKey | null): boolean {
    const spelling = this.#findSpelling(key);
    return spelling !== undefined && (this.#only ?? spelling.form) === spelling.form;
  }

  findWord(key: OccurrenceKey | null, votesOn?: VotesOn): LabelledWord | null {
    const spelling = this.#findSpelling(key);
    if (!spelling) return null;
    return {
      spelling,
      label: this.#labels[key!]!,
      isTarget: votesOn !== undefined && votesOn(spelling) && this.isAskedFor(key),
    };
  }

  #findSpelling(key: OccurrenceKey | null): Spelling | undefined {
    return this.#spellings.get(this.#homographIds[key ?? 0] ?? 0);
  }

  /** In the text's order. Without `votesOn`, no word is a target. */
  *iteratePassages(votesOn?: VotesOn): Generator<KeyedPassage> {
    const { documents } = this.#corpus;
    for (const { id: documentId } of documents.list()) {
      for (let from = 0, isOver = false; !isOver; from += PASSAGES_AT_A_TIME) {
        const passages = documents.loadOwnPassages(documentId, from, from + PASSAGES_AT_A_TIME - 1);
        isOver = passages.length === 0;
        for (const { position, text, spans, annotation, keys } of passages) {
          const words = keys.map((key) => this.findWord(key, votesOn));
          const fold = computeTextFold(text);
          yield { passage: { documentId, position: position!, text, spans, annotation, fold, words }, keys };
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
