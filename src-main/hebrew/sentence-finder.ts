import { memoize } from '../util/memoize.ts';
import { PhraseIndex } from './phrase-index.ts';
import { TARGET_MARK, type Sentence } from './sentence.ts';
import { foldQuotes, stripFormatting } from './variants.ts';
import { toBareWord, splitAfterLetters, matchWords } from './words.ts';

/** Where a sentence's target was found in another text. */
export interface TargetMatch {
  /** Which of the text's words it is. */
  position: number;
  /** 0 if the text has the whole sentence and no more. */
  distance: number;
  /** As the text spells it, less any prefix. */
  word: string;
  prefixed: boolean;
  /** Whether the text has the word between target marks. */
  marked: boolean;
}

/** A sentence as numbered words. */
interface Query {
  words: number[];
  target: number;
}

/** Long phrases find a sentence at once; shorter ones find what is brief or has lost words. */
const PHRASE_SIZES = [4, 2, 1];
const CANDIDATES_PER_SIZE = 100;

/** A sentence may lose one Hebrew word in four. Numbers and foreign words, which tools often drop, count less. */
const DROPPED_SHARE = 1 / 4;
const FOREIGN_WORD_COST = 1 / 4;

/** A shorter sentence may well be a phrase of another, so the text must break at both its ends. */
const DISTINCTIVE_LENGTH = 5;
const RUN_ON_COST = 1 / 8;
const BREAK = /[\n\r\t.!?:;…\u05C3\u2028\u2029]/;

/** Finds sentences in a text that may point, respell and punctuate them otherwise, and drop a few words. */
export class SentenceFinder {
  readonly #text: string;
  readonly #words: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  /** The offsets at which the text had target marks. */
  readonly #marks = new Set<number>();
  /** By the size of their phrases, each built at its first use. */
  readonly #indexes: PhraseIndex[] = [];
  readonly #skeletons: string[] = [];
  readonly #internSkeleton = memoize((skeleton) => this.#skeletons.push(skeleton) - 1);
  /** Spellings that differ only in points and plene letters share a number, which indexes their skeleton. */
  readonly #intern = memoize((spelling) => this.#internSkeleton(toSkeleton(spelling)));

  constructor(text: string) {
    const pieces = normalizeTyping(text).split(TARGET_MARK);
    let length = 0;
    for (const piece of pieces.slice(0, -1)) this.#marks.add((length += piece.length));
    this.#text = pieces.join('');
    for (const { 0: word, index } of matchWords(this.#text)) {
      this.#words.push(this.#intern(word));
      this.#starts.push(index);
      this.#ends.push(index + word.length);
    }
  }

  /** The target's place in each of the passages that match the sentence best. */
  find(sentence: Sentence): TargetMatch[] {
    const before = normalizeTyping(sentence.before);
    const [target, after] = [normalizeTyping(sentence.target), normalizeTyping(sentence.after)];
    const left = Array.from(matchWords(before));
    const last = left.at(-1);
    const isGlued = last && last.index + last[0].length === before.length && /^\p{L}/u.test(last[0]);
    const prefix = isGlued ? last[0] : '';
    const opening = left.map(([word]) => this.#intern(word));
    const closing = Array.from(matchWords(after), ([word]) => this.#intern(word));
    const search = (words: number[], word: string) =>
      this.#search({ words: [...words, this.#intern(word), ...closing], target: words.length });

    // A tool may set a prefix apart from its word.
    const glued = prefix ? search(opening.slice(0, -1), prefix + target) : [];
    const prefixLength = glued.length > 0 ? toBareWord(prefix).length : 0;
    // The geresh that ends a word such as סנדוויץ' is left out of it by `matchWords`.
    const geresh = target.endsWith("'") ? "'" : '';
    return (glued.length > 0 ? glued : search(opening, target)).map(({ position, distance }) => {
      const [start = 0, end = 0] = [this.#starts[position], this.#ends[position]];
      const whole = this.#text.slice(start, end);
      const word = (prefixLength > 0 ? splitAfterLetters(whole, prefixLength)[1] : whole) + geresh;
      return { position, distance, word, prefixed: prefix !== '', marked: this.#marks.has(end) };
    });
  }

  #search(query: Query): { position: number; distance: number }[] {
    const { words, target } = query;
    const allowed =
      words.length * DROPPED_SHARE + 2 * RUN_ON_COST * Number(words.length >= DISTINCTIVE_LENGTH);
    const reach = Math.ceil(allowed);
    for (const size of PHRASE_SIZES) {
      if (size > words.length || (size === 1 && words.length > 1)) continue;
      const distances = new Map<number, number>();
      const index = (this.#indexes[size] ??= new PhraseIndex(this.#words, size));
      for (const start of index.findCandidateStarts(words, CANDIDATES_PER_SIZE)) {
        const expected = start + target;
        for (let position = Math.max(0, expected - reach); position <= expected + reach; position++) {
          if (this.#words[position] !== words[target] || distances.has(position)) continue;
          const left = this.#computeDistance(query, position, -1, allowed);
          distances.set(position, left + this.#computeDistance(query, position, 1, allowed - left));
        }
      }
      const least = Math.min(...distances.values());
      if (least > allowed) continue;
      return [...distances]
        .filter(([, distance]) => distance === least)
        .map(([position, distance]) => ({ position, distance }));
    }
    return [];
  }

  /**
   * The cost of greedily aligning one side of the sentence, outward from a word of the text. The text may lack words,
   * but an extra word makes it another sentence.
   */
  #computeDistance({ words, target }: Query, position: number, step: 1 | -1, allowed: number): number {
    let distance = 0;
    let matched = position;
    let endsMatched = true;
    for (let index = target + step; index >= 0 && index < words.length; index += step) {
      if (distance > allowed) return Infinity;
      const [ours, theirs] = [words[index], this.#words[matched + step]];
      endsMatched = true;
      if (ours === theirs) matched += step;
      else if (this.#isJoined(step, ours, words[index + step], theirs)) {
        index += step;
        matched += step;
      } else if (this.#isJoined(step, theirs, this.#words[matched + 2 * step], ours)) matched += 2 * step;
      else {
        // The word stood twice in a row and the text has it once: there is no telling which.
        if (ours === words[target] && matched === position) return Infinity;
        distance += /[א-ת]/.test(this.#skeletons[ours ?? 0] ?? '') ? 1 : FOREIGN_WORD_COST;
        endsMatched = false;
      }
    }
    if (this.#breaksBefore(step === 1 ? matched + 1 : matched)) return distance;
    return endsMatched && words.length >= DISTINCTIVE_LENGTH ? distance + RUN_ON_COST : Infinity;
  }

  /** Whether two words, met in the direction of `step`, are written as one in the other text. */
  #isJoined(step: 1 | -1, near?: number, far?: number, whole?: number): boolean {
    if (near === undefined || far === undefined || whole === undefined) return false;
    const [first = '', second = ''] = (step === 1 ? [near, far] : [far, near]).map(
      (word) => this.#skeletons[word],
    );
    const joined = this.#skeletons[whole] ?? '';
    return first[0] === joined[0] && second.at(-1) === joined.at(-1) && toSkeleton(first + second) === joined;
  }

  #breaksBefore(position: number): boolean {
    const [from, to] = [this.#ends[position - 1], this.#starts[position]];
    return from === undefined || to === undefined || BREAK.test(this.#text.slice(from, to));
  }
}

/** A diacritizer may write a bar after any letter that it takes for a prefix, and a bar or a star after a plene letter. */
const DIACRITIZER_SIGN = /\|(?<=[א-ת]\p{M}*.)|\*(?<=[אוי]\p{M}*.)/gu;

function normalizeTyping(text: string): string {
  return foldQuotes(stripFormatting(text)).replace(DIACRITIZER_SIGN, '');
}

/** The consonantal skeleton, which every spelling of a word shares: its letters, less the inner vavs and yods. */
function toSkeleton(word: string): string {
  return toBareWord(word)
    .replace(/['"]/g, '')
    .replace(/(?<=.)[וי](?=.)/g, '')
    .toLowerCase();
}
