// Finds where the words of a diacritizer's output stand in the gold, in time linear in both. Words are given as numbers.
// It follows the gold for as long as the two agree, and then looks for the best place to go on from.

export interface GoldSequence {
  /** The words of all the documents, one after another. */
  words: ArrayLike<number>;
  /** For each word: 2 if it opens a document, 1 if a passage, and else 0. */
  openings: ArrayLike<number>;
}

export const UNALIGNED = -1;

/** In words: a match that may be anywhere in the gold. */
const SEED = 4;
/** A shorter match far away may be a common phrase, so it leaves its place open to a better one. */
const CERTAIN_MATCH = 8;
/** How far ahead the text is looked for after lost words, and after lost lines. */
const REACH = { words: 12, passages: 300 };
/** How much longer a match must be to be preferred to one that is near. */
const JUMP_COST = 40;
const MOST_CANDIDATES = 64;
const MOST_REASSIGNED = 1000;

function hashSeed(words: ArrayLike<number>, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SEED; at++)
    hash = Math.imul(hash ^ (words[at] as number), 0x9e3779b1) + (hash >>> 15);
  return hash >>> 0;
}

/** A place in the gold goes to one word at most, so a sentence that is repeated gets each place's own answer. */
export class WordAligner {
  readonly #gold: GoldSequence;
  readonly #isTaken: Uint8Array;
  readonly #documentStarts: number[] = [];
  /** A hash table of the seeds, in which each place links to the next that has its hash. */
  readonly #firstPlaces: Int32Array;
  readonly #nextPlaces: Int32Array;
  /** The place after the latest match. */
  #expected = 0;

  constructor(gold: GoldSequence) {
    const { length } = gold.words;
    this.#gold = gold;
    this.#isTaken = new Uint8Array(length);
    this.#firstPlaces = new Int32Array(length + 1).fill(UNALIGNED);
    this.#nextPlaces = new Int32Array(length);
    for (let place = length - 1; place >= 0; place--) {
      if (gold.openings[place] === 2) this.#documentStarts.push(place);
      if (place + SEED > length) continue;
      const slot = hashSeed(gold.words, place) % this.#firstPlaces.length;
      this.#nextPlaces[place] = this.#firstPlaces[slot] as number;
      this.#firstPlaces[slot] = place;
    }
    this.#documentStarts.reverse();
  }

  /** Each word's place in the gold. `start` is where the file's name says that it begins. */
  align(words: ArrayLike<number>, start?: number): Int32Array {
    const places = new Int32Array(words.length).fill(UNALIGNED);
    let [skipped, isFollowing] = [0, start !== undefined];
    this.#expected = start ?? this.#expected;
    for (let at = 0; at < words.length;) {
      const match = this.#findMatch(words, at, skipped, isFollowing);
      if (!match) {
        at++;
        skipped++;
        continue;
      }
      const { place, length, isCertain } = match;
      for (let offset = -this.#countEarlierWords(words, at, place); offset < length; offset++) {
        this.#isTaken[places[at + offset] as number] = 0;
        places[at + offset] = place + offset;
        if (isCertain) this.#isTaken[place + offset] = 1;
      }
      [at, skipped, isFollowing, this.#expected] = [at + length, 0, true, place + length];
    }
    return places;
  }

  /** Frees the places of a file that turned out to be of another text. */
  release(places: Int32Array): void {
    for (const place of places) this.#isTaken[place] = 0;
  }

  #findMatch(words: ArrayLike<number>, at: number, skipped: number, isFollowing: boolean) {
    let best: { place: number; length: number; isCertain: boolean; score: number } | undefined;
    const consider = (place: number, leastLength: number): void => {
      let length = 0;
      while (this.#matches(words, at + length, place + length)) length++;
      if (length < Math.min(leastLength, words.length - at)) return;
      const ahead = place - this.#expected;
      const isNear = ahead >= 0 && ahead <= REACH.passages;
      const cost = isNear ? Math.log2(1 + ahead) : JUMP_COST;
      // At the start of a file, the end of the one before only breaks a tie.
      const score = length - (isFollowing ? cost : cost / (2 * JUMP_COST));
      const isCertain = (isFollowing && isNear) || length >= Math.min(CERTAIN_MATCH, words.length);
      if (!best || score > best.score) best = { place, length, isCertain, score };
    };

    if (isFollowing && skipped <= REACH.words) {
      for (let ahead = 0; ahead <= REACH.passages; ahead++) {
        const place = this.#expected + ahead;
        if (ahead <= REACH.words || this.#gold.openings[place]) consider(place, ahead === skipped ? 1 : 2);
      }
    }
    if (at + SEED <= words.length) for (const place of this.#listSeeds(words, at)) consider(place, SEED);
    else if (at === 0) for (const place of this.#documentStarts) consider(place, SEED);
    if (!isFollowing && at === 0) consider(this.#expected, SEED);
    return best;
  }

  #matches(words: ArrayLike<number>, at: number, place: number): boolean {
    return this.#isTaken[place] === 0 && words[at] === this.#gold.words[place];
  }

  #listSeeds(words: ArrayLike<number>, at: number): number[] {
    const slot = hashSeed(words, at) % this.#firstPlaces.length;
    const found: number[] = [];
    let place = this.#firstPlaces[slot] as number;
    // Dropping the taken places keeps a text that repeats itself from taking quadratic time.
    while (this.#isTaken[place]) place = this.#firstPlaces[slot] = this.#nextPlaces[place] as number;
    for (; place !== UNALIGNED && found.length < MOST_CANDIDATES; place = this.#nextPlaces[place] as number)
      found.push(place);
    return found;
  }

  /**
   * How many words before a match belong to it. After a lost line that opens as the next one does, the previous match
   * has run on into the wrong line.
   */
  #countEarlierWords(words: ArrayLike<number>, at: number, place: number): number {
    const { openings } = this.#gold;
    let count = 0;
    for (let back = 1; back <= MOST_REASSIGNED && this.#matches(words, at - back, place - back); back++)
      if ((openings[place - back] as number) > (openings[place - count] as number)) count = back;
    return count;
  }
}
