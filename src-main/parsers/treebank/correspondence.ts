// How a parser's values of one field, such as the tag or Gender, go with a treebank's on the same words.
import { greatest } from 'd3-array';

/** A difference of scheme shows in at least so many different words. */
const LEAST_WORDS = 3;
/** A value that the parser contradicts wherever the treebank has it may be the treebank's slip, unless it is this common. */
const LEAST_CONTRADICTED = 20;
/** Shares of a value's occurrences. */
const NEVER = 0.02;
const OFTEN = 0.2;
const MOSTLY = 0.5;
const REGULARLY = 0.8;

export interface Observation {
  parsed: string;
  gold: string;
  spelling: string;
  count: number;
}

/**
 * `strict` holds for any parser. The others hold only for one that has proved to use another scheme, and are for
 * observations of all words, of one tag, of one tag with a feature or more in common, and of one word.
 */
export type Scope = 'strict' | 'all' | 'tag' | 'features' | 'word';

export class Correspondence {
  readonly #pairs = new Map<string, Map<string, { count: number; spellings: Set<string> }>>();
  readonly #parsed = new Map<string, number>();
  readonly #gold = new Map<string, number>();

  constructor(observations: Iterable<Observation>) {
    for (const { parsed, gold, spelling, count } of observations) {
      const row = this.#pairs.get(parsed) ?? new Map<string, { count: number; spellings: Set<string> }>();
      const pair = row.get(gold) ?? { count: 0, spellings: new Set() };
      this.#pairs.set(parsed, row.set(gold, pair));
      pair.count += count;
      if (pair.spellings.size < LEAST_WORDS) pair.spellings.add(spelling);
      this.#parsed.set(parsed, (this.#parsed.get(parsed) ?? 0) + count);
      this.#gold.set(gold, (this.#gold.get(gold) ?? 0) + count);
    }
  }

  /** Whether the two values go together too regularly to be anyone's error. */
  isConvention(parsed: string, gold: string, scope: Scope): boolean {
    const pair = this.#pairs.get(parsed)?.get(gold);
    if (!pair) return false;
    const { count, spellings } = pair;
    const [ofParsed = 0, ofGold = 0] = [this.#parsed.get(parsed), this.#gold.get(gold)];
    const parserLacksIt = (this.#parsed.get(gold) ?? 0) <= NEVER * ofGold && count >= OFTEN * ofGold;
    const goldLacksIt = (this.#gold.get(parsed) ?? 0) <= NEVER * ofParsed && count >= OFTEN * ofParsed;
    const isRegular = count >= REGULARLY * ofParsed;
    const isGeneral = spellings.size >= LEAST_WORDS;
    switch (scope) {
      case 'strict':
        return (
          isGeneral &&
          ((parserLacksIt && (parsed === '' || count >= LEAST_CONTRADICTED)) ||
            ((goldLacksIt || isRegular) && count >= MOSTLY * ofGold))
        );
      case 'all':
        // A feature that only one side ever writes needs no more than one word to show.
        return isGeneral
          ? parserLacksIt || goldLacksIt || isRegular
          : (parsed === '' && parserLacksIt) || (gold === '' && goldLacksIt);
      case 'tag':
        return (
          (isGeneral || count >= MOSTLY * ofGold) &&
          count >= LEAST_WORDS &&
          (parserLacksIt || goldLacksIt || isRegular)
        );
      case 'features':
        return isGeneral && isRegular;
      case 'word':
        return count >= LEAST_WORDS && (parserLacksIt || (isRegular && count >= OFTEN * ofGold));
    }
  }

  findCommonest(parsed: string): string | undefined {
    return greatest(this.#pairs.get(parsed) ?? [], ([, { count }]) => count)?.[0];
  }
}
