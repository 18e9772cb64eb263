// Finds the corpus's sentences in a parser's output by their letters, since parsers tokenize, change quotation
// marks, and split or join sentences. A sentence aligns whole or not at all.
import { ascending, bisectLeft } from 'd3-array';
import type { ParseFault, UnmatchedSentence } from '../corpus/stores/parses.ts';
import type { ParsedSentence, ParsedToken } from '../formats/parser-output/morphemes.ts';
import type { Context } from '../hebrew/sentence.ts';
import { isPrefix } from '../hebrew/words.ts';
import { normalizeLetters, reconstructSpelling, type Spelling } from './letters.ts';
import { formatParse, buildParse, type Parse } from './parse.ts';

const STRAYS_KEPT = 200;
/** Sentences are looked up by this many of their first letters, which few sentences share. */
const LOOKUP_LETTERS = 24;

interface Target<Key> {
  key: Key;
  context: Context;
  letters: string;
}

/** A token of the output that has letters. */
interface Word extends Spelling {
  token: ParsedToken;
  /** Whether a sentence may start here: the parser started one, or one has just ended. */
  mayStartSentence: boolean;
  origin: ParsedSentence;
}

export class Aligner<Key> {
  readonly results = new Map<Key, Parse | ParseFault>();
  readonly strays: UnmatchedSentence[] = [];
  strayCount = 0;
  /** Sorted by `letters`, for binary search. */
  readonly #targets: Target<Key>[];
  readonly #letters: string[];
  readonly #parses = new Map<string, Parse>();

  constructor(targets: readonly { key: Key; context: Context }[]) {
    this.#targets = targets
      .map(({ key, context }) => ({ key, context, letters: normalizeLetters(toText(context)) }))
      .sort((a, b) => ascending(a.letters, b.letters));
    this.#letters = this.#targets.map(({ letters }) => letters);
  }

  /** Holds only a few of the file's sentences at a time. */
  read(file: string, sentences: Iterable<ParsedSentence>): void {
    const ahead = new Lookahead(iterateWords(sentences));
    let lastStray: ParsedSentence | undefined;
    let isAfterMatch = false;
    for (let word = ahead.at(0); word; word = ahead.at(0)) {
      const matches: Match<Key>[] =
        word.mayStartSentence || isAfterMatch ? this.#findWholeMatches(ahead) : [];
      for (const { target, ends } of matches)
        this.#record(target.key, parseTarget(target.context, ends, ahead));
      isAfterMatch = matches.length > 0;
      ahead.drop(matches[0]?.ends.length ?? 1);
      if (isAfterMatch || word.origin === lastStray) continue;
      lastStray = word.origin;
      if (this.strayCount++ < STRAYS_KEPT)
        this.strays.push({ file, line: lastStray.line, text: formatSentence(lastStray) });
    }
  }

  /** The longest sentences that start here and end at a possible sentence boundary, so that no mere phrase matches. */
  #findWholeMatches(ahead: Lookahead): Match<Key>[] {
    const matches = this.#findMatches(ahead, 0).filter(
      ({ ends: { length } }) =>
        (ahead.at(length)?.mayStartSentence ?? true) || this.#findMatches(ahead, length).length > 0,
    );
    const longest = matches.reduce((most, { ends }) => Math.max(most, ends.length), 0);
    return matches.filter(({ ends }) => ends.length === longest);
  }

  #findMatches(ahead: Lookahead, start: number): Match<Key>[] {
    return [...new Set(this.#findCandidates(ahead, start, ''))].flatMap((target) => {
      const ends = alignWords(target, ahead, start);
      return ends ? [{ target, ends }] : [];
    });
  }

  /** The sentences that open with `before` and then with the words from `place`, or that those words complete. */
  *#findCandidates(ahead: Lookahead, place: number, before: string): Generator<Target<Key>> {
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

  #record(key: Key, result: Parse | ParseFault): void {
    const shared = typeof result === 'string' ? result : this.#intern(result);
    this.results.set(key, (this.results.get(key) ?? shared) === shared ? shared : 'torn');
  }

  /** Equal parses share one object, so that `===` compares them. */
  #intern(parse: Parse): Parse {
    const name = formatParse(parse);
    if (!this.#parses.has(name)) this.#parses.set(name, parse);
    return this.#parses.get(name) ?? parse;
  }
}

interface Match<Key> {
  target: Target<Key>;
  /** Where each of the output's words ends among the sentence's letters. */
  ends: number[];
}

function* iterateWords(sentences: Iterable<ParsedSentence>): Generator<Word> {
  for (const origin of sentences) {
    let mayStartSentence = true;
    for (const token of origin.tokens) {
      const spelling = reconstructSpelling(token);
      const hasLetters = spelling.spellings[0] !== '';
      if (hasLetters) yield { ...spelling, token, mayStartSentence, origin };
      mayStartSentence = (mayStartSentence && !hasLetters) || /[.!?]$/.test(formOf(token));
    }
  }
}

const toText = ({ before, target, after }: Context): string => before + target + after;
const formOf = ({ form, morphemes }: ParsedToken): string =>
  form ?? morphemes.map((part) => part.form).join('+');
const formatSentence = ({ tokens }: ParsedSentence): string => tokens.map(formOf).join(' ');

/** Where each word from `start` ends among the target's letters. Null unless the words spell the whole sentence. */
function alignWords({ letters, context }: Target<unknown>, ahead: Lookahead, start: number): number[] | null {
  const ends: number[] = [];
  for (let end = 0; end < letters.length; ends.push(end)) {
    const word = ahead.at(start + ends.length);
    const spelled = word?.spellings.find((each) => letters.startsWith(each, end));
    if (!word || !spelled) return null;
    end = word.isPartial ? findWordEnd(context, end + spelled.length) : end + spelled.length;
  }
  return ends;
}

/** The end of the word that contains the letter at offset `reach`. Both count letters only. */
function findWordEnd(context: Context, reach: number): number {
  let end = 0;
  for (const [word] of toText(context).matchAll(/[\p{L}\p{M}\p{N}]+/gu))
    if ((end += normalizeLetters(word).length) >= reach) break;
  return end;
}

function parseTarget({ before, target }: Context, ends: number[], ahead: Lookahead): Parse | ParseFault {
  const start = normalizeLetters(before).length;
  const end = start + normalizeLetters(target).length;
  const first = ends.findIndex((each) => each > start);
  const last = ends.indexOf(end);
  const overhang = start - (ends[first - 1] ?? 0);
  // Only a prefix may share the target's token, though a hyphen or a quotation mark may stand between them.
  const attached = overhang === 0 ? '' : (/\p{L}+(?=[^\p{L}\p{N}]*$)/u.exec(before)?.[0] ?? '');
  const isApart = !/\p{L}$/u.test(before) && !isPrefix(attached);
  if (last < 0 || overhang > attached.length || (overhang > 0 && isApart)) return 'uncut';
  const morphemes = ends
    .slice(first, last + 1)
    .flatMap((_, index) => ahead.at(first + index)?.token.morphemes ?? []);
  return buildParse(morphemes, target, attached.slice(attached.length - overhang));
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

  drop(count: number): void {
    this.#buffer.splice(0, count);
  }
}
