// Finds known sentences in a parser's output by their letters, since parsers tokenize, change quotation marks, and
// split or join sentences. A sentence aligns whole or not at all.
import { ascending, bisectLeft } from 'd3-array';
import type { ParsedSentence, ParsedToken } from '../formats/parser-output/morphemes.ts';
import { normalizeLetters, reconstructSpelling, type Spelling } from './letters.ts';

/** Sentences are looked up by this many of their first letters, which few sentences share. */
const LOOKUP_LETTERS = 24;

export interface KnownSentence {
  text: string;
  /** Of `text`, by `normalizeLetters`. */
  letters: string;
}

/** A token of the output that has letters. */
export interface Word extends Spelling {
  token: ParsedToken;
  /** Whether a sentence may start here: the parser started one, or one has just ended. */
  mayStartSentence: boolean;
  origin: ParsedSentence;
  /** The token's index in `origin`. */
  index: number;
}

export interface Match<Target> {
  target: Target;
  /** Where each of the output's words ends among the sentence's letters. */
  ends: number[];
}

export class SentenceFinder<Target extends KnownSentence> {
  /** Sorted by `letters`, for binary search. */
  readonly #targets: Target[];
  readonly #letters: string[];

  constructor(targets: readonly Target[]) {
    this.#targets = targets.toSorted((a, b) => ascending(a.letters, b.letters));
    this.#letters = this.#targets.map(({ letters }) => letters);
  }

  /**
   * Cuts the output into the runs of words that are known sentences, and single words that are in none and so have no
   * matches. Holds only a few of its sentences at a time.
   */
  *read(
    sentences: Iterable<ParsedSentence>,
  ): Generator<{ words: [Word, ...Word[]]; matches: Match<Target>[] }> {
    const ahead = new Lookahead(iterateWords(sentences));
    let isAfterMatch = false;
    for (let word = ahead.at(0); word; word = ahead.at(0)) {
      const matches: Match<Target>[] =
        word.mayStartSentence || isAfterMatch ? this.#findWholeMatches(ahead) : [];
      isAfterMatch = matches.length > 0;
      yield { words: ahead.take(matches[0]?.ends.length ?? 1) as [Word, ...Word[]], matches };
    }
  }

  /** The longest sentences that start here and end at a possible sentence boundary, so that no mere phrase matches. */
  #findWholeMatches(ahead: Lookahead): Match<Target>[] {
    const matches = this.#findMatches(ahead, 0).filter(
      ({ ends: { length } }) =>
        (ahead.at(length)?.mayStartSentence ?? true) || this.#findMatches(ahead, length).length > 0,
    );
    const longest = matches.reduce((most, { ends }) => Math.max(most, ends.length), 0);
    return matches.filter(({ ends }) => ends.length === longest);
  }

  #findMatches(ahead: Lookahead, start: number): Match<Target>[] {
    return [...new Set(this.#findCandidates(ahead, start, ''))].flatMap((target) => {
      const ends = alignWords(target, ahead, start);
      return ends ? [{ target, ends }] : [];
    });
  }

  /** The sentences that open with `before` and then with the words from `place`, or that those words complete. */
  *#findCandidates(ahead: Lookahead, place: number, before: string): Generator<Target> {
    const word = ahead.at(place);
    for (const spelling of word?.spellings ?? []) {
      const opening = before + spelling;
      const isLast = word?.isPartial === true || opening.length >= LOOKUP_LETTERS;
      let index = bisectLeft(this.#letters, opening);
      let target = this.#targets[index];
      while (target && (isLast ? target.letters.startsWith(opening) : target.letters === opening)) {
        yield target;
        target = this.#targets[++index];
      }
      if (!isLast && target?.letters.startsWith(opening))
        yield* this.#findCandidates(ahead, place + 1, opening);
    }
  }
}

function* iterateWords(sentences: Iterable<ParsedSentence>): Generator<Word> {
  for (const origin of sentences) {
    let mayStartSentence = true;
    for (const [index, token] of origin.tokens.entries()) {
      const spelling = reconstructSpelling(token);
      const hasLetters = spelling.spellings[0] !== '';
      if (hasLetters) yield { ...spelling, token, mayStartSentence, origin, index };
      mayStartSentence = (mayStartSentence && !hasLetters) || /[.!?]$/.test(formOf(token));
    }
  }
}

export const formOf = ({ form, morphemes }: ParsedToken): string =>
  form ?? morphemes.map((part) => part.form).join('+');
export const formatSentence = ({ tokens }: ParsedSentence): string => tokens.map(formOf).join(' ');

/** Where each word from `start` ends among the target's letters. Null unless the words spell the whole sentence. */
function alignWords({ letters, text }: KnownSentence, ahead: Lookahead, start: number): number[] | null {
  const ends: number[] = [];
  for (let end = 0; end < letters.length; ends.push(end)) {
    const word = ahead.at(start + ends.length);
    const spelled = word?.spellings.find((each) => letters.startsWith(each, end));
    if (!word || !spelled) return null;
    end = word.isPartial ? findWordEnd(text, end + spelled.length) : end + spelled.length;
  }
  return ends;
}

/** The end of the word that contains the letter at offset `reach`. Both count letters only. */
function findWordEnd(text: string, reach: number): number {
  let end = 0;
  for (const [word] of text.matchAll(/[\p{L}\p{M}\p{N}]+/gu))
    if ((end += normalizeLetters(word).length) >= reach) break;
  return end;
}

/** The output's words, with unbounded lookahead. */
class Lookahead {
  readonly #rest: Iterator<Word>;
  readonly #buffer: Word[] = [];

  constructor(words: Iterator<Word>) {
    this.#rest = words;
  }

  at(index: number): Word | undefined {
    while (this.#buffer.length <= index) {
      const next = this.#rest.next();
      if (next.done) break;
      this.#buffer.push(next.value);
    }
    return this.#buffer[index];
  }

  take(count: number): Word[] {
    return this.#buffer.splice(0, count);
  }
}
