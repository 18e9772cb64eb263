// Finds which of a treebank's sentences each sentence of a parser's output is.
import { greatest } from 'd3-array';
import type { Passage } from '../../concepts/documents.ts';
import type { ParsedSentence } from '../../formats/parser-output/morphemes.ts';
import { SentenceFinder, type KnownSentence, type Word } from '../find-sentences.ts';
import { normalizeLetters } from '../letters.ts';
import { alignByLetters, alignByTokens, type TokenMorphemes } from './align-tokens.ts';

export interface Alignment {
  /** By the passage's index. */
  found: Map<number, TokenMorphemes>;
  /** The output's sentences that are none of the treebank's. */
  strays: ParsedSentence[];
}

/** A stretch of the output that spells a sentence, which the treebank has in each of `places`. */
interface Run {
  words: [Word, ...Word[]];
  ends: number[];
  places: number[];
  chosen?: number | undefined;
}

export class TreebankAligner {
  readonly #passages: readonly Passage[];
  readonly #finder: SentenceFinder<KnownSentence & { places: number[] }>;
  readonly #placesById: Map<string | null, number[]>;

  /** `passages` are in the text's order. */
  constructor(passages: readonly Passage[]) {
    this.#passages = passages;
    const byLetters = Map.groupBy(passages.keys(), (at) => normalizeLetters(this.#at(at).text));
    byLetters.delete('');
    this.#finder = new SentenceFinder(
      Array.from(byLetters, ([letters, places]) => ({
        letters,
        places,
        text: this.#at(places[0] ?? 0).text,
      })),
    );
    this.#placesById = Map.groupBy(passages.keys(), (at) => this.#at(at).sentId);
  }

  /** One file of the output. `taken` has the places that earlier files were given. */
  align(sentences: readonly ParsedSentence[], taken: Pick<Set<number>, 'has'>): Alignment {
    const runs = this.#finder
      .read(sentences)
      .flatMap(({ words, matches }): Run[] =>
        matches.slice(0, 1).map(({ target, ends }) => ({ words, ends, places: target.places })),
      )
      .toArray();
    this.#choosePlaces(runs, taken);
    const found = new Map<number, TokenMorphemes>();
    for (const { words, ends, chosen } of runs)
      if (chosen !== undefined) found.set(chosen, alignByLetters(this.#at(chosen), words, ends));

    // A sentence whose text was edited since it was parsed is still known by its id.
    const matched = new Set(runs.flatMap(({ words }) => words.map(({ origin }) => origin)));
    const strays = sentences.filter((sentence) => {
      if (matched.has(sentence)) return false;
      for (const place of this.#placesById.get(sentence.sentId ?? '') ?? []) {
        const morphemes = found.has(place) ? undefined : alignByTokens(this.#at(place), sentence.tokens);
        if (!morphemes) continue;
        found.set(place, morphemes);
        return false;
      }
      return true;
    });
    return { found, strays };
  }

  /** Of several places with one text, a run gets the one with its id, or else the one beside its neighbours'. */
  #choosePlaces(runs: readonly Run[], taken: Pick<Set<number>, 'has'>): void {
    const used = new Set<number>();
    const listFree = ({ places }: Run): number[] => places.filter((place) => !used.has(place));
    const hasId = ({ words }: Run, place: number): boolean =>
      this.#at(place).sentId === words[0].origin.sentId;
    const choose = (run: Run, place: number | undefined): void => {
      run.chosen = place;
      if (place !== undefined) used.add(place);
    };
    for (const run of runs) {
      const [only, rival] = listFree(run).filter((place) => run.places.length === 1 || hasId(run, place));
      if (rival === undefined) choose(run, only);
    }
    for (const [at, run] of runs.entries()) {
      if (run.chosen !== undefined) continue;
      const [before = NaN, after = NaN] = [runs[at - 1]?.chosen, runs[at + 1]?.chosen];
      const rank = (place: number): number =>
        [
          hasId(run, place),
          place === before + 1,
          place === after - 1,
          place === before - 1 || place === after + 1,
          !taken.has(place),
          place > before,
        ].reduce((total, isMet) => 2 * total + Number(isMet), 0);
      choose(run, greatest(listFree(run), rank));
    }
  }

  #at(place: number): Passage {
    return this.#passages[place] as Passage;
  }
}
