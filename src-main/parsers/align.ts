// Gives each target of the corpus's sentences its parse in a parser's output.
import type { ParseFault, UnmatchedSentence } from '../corpus/stores/parses.ts';
import type { ParsedSentence } from '../formats/parser-output/morphemes.ts';
import type { Context } from '../hebrew/sentence.ts';
import { isPrefix } from '../hebrew/words.ts';
import { formatSentence, SentenceFinder, type KnownSentence, type Word } from './find-sentences.ts';
import { normalizeLetters } from './letters.ts';
import { formatParse, buildParse, type Parse } from './parse.ts';

const STRAYS_KEPT = 200;

interface Target<Key> {
  key: Key;
  context: Context;
}

export class Aligner<Key> {
  readonly results = new Map<Key, Parse | ParseFault>();
  readonly strays: UnmatchedSentence[] = [];
  strayCount = 0;
  readonly #finder: SentenceFinder<Target<Key> & KnownSentence>;
  readonly #parses = new Map<string, Parse>();

  constructor(targets: readonly Target<Key>[]) {
    this.#finder = new SentenceFinder(
      targets.map(({ key, context }) => {
        const text = context.before + context.target + context.after;
        return { key, context, text, letters: normalizeLetters(text) };
      }),
    );
  }

  read(file: string, sentences: Iterable<ParsedSentence>): void {
    let lastStray: ParsedSentence | undefined;
    for (const { words, matches } of this.#finder.read(sentences)) {
      for (const { target, ends } of matches)
        this.#record(target.key, parseTarget(target.context, ends, words));
      if (matches.length > 0 || words[0].origin === lastStray) continue;
      lastStray = words[0].origin;
      if (this.strayCount++ < STRAYS_KEPT)
        this.strays.push({ file, line: lastStray.line, text: formatSentence(lastStray) });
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

function parseTarget({ before, target }: Context, ends: number[], words: Word[]): Parse | ParseFault {
  const start = normalizeLetters(before).length;
  const end = start + normalizeLetters(target).length;
  const first = ends.findIndex((each) => each > start);
  const last = ends.indexOf(end);
  const overhang = start - (ends[first - 1] ?? 0);
  // Only a prefix may share the target's token, though a hyphen or a quotation mark may stand between them.
  const attached = overhang === 0 ? '' : (/\p{L}+(?=[^\p{L}\p{N}]*$)/u.exec(before)?.[0] ?? '');
  const isApart = !/\p{L}$/u.test(before) && !isPrefix(attached);
  if (last < 0 || overhang > attached.length || (overhang > 0 && isApart)) return 'uncut';
  const morphemes = words.slice(first, last + 1).flatMap(({ token }) => token.morphemes);
  return buildParse(morphemes, target, attached.slice(attached.length - overhang));
}
