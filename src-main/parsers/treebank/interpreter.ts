// Says which of a token's analyses a parser means by its parse, or else writes that parse in the treebank's scheme.
import { descending, rollup, sum } from 'd3-array';
import { foldForm, nameTokenParse, readTokenParse, type Segment } from '../../concepts/token-parse.ts';
import { memoize } from '../../util/memoize.ts';
import type { Pair, Sides } from './comparison.ts';
import { nameGrammar, Scheme } from './scheme.ts';
import { ARTICLE_FEATURES, toWrittenParse, type WrittenParse, type WrittenWord } from './written-words.ts';

/** A parser uses another scheme if at least this share of the tokens differ by convention alone. */
const FOREIGN_SHARE = 0.05;

export class ParseInterpreter {
  readonly #scheme: Scheme;
  /** By the grammar of a parser's word, a word of the treebank for each grammar that it goes with, the commonest first. */
  readonly #counterparts: Map<string, WrittenWord[]>;
  /** The treebank's commonest lemma for a spelling and a tag. */
  readonly #lemmas: Map<string, string | undefined>;
  /** How the treebank writes the unwritten article, if it mostly makes it a word. */
  readonly #article: Segment | undefined;
  readonly #read = memoize((spelling: string) =>
    memoize((name: string) => toWrittenParse(readTokenParse(name), spelling)),
  );

  /** `tokens` has the names of both parses of each token. */
  constructor(tokens: readonly Pair<string>[]) {
    const pairs = tokens.map((token) => ({ ...this.#readSides(token), count: token.count }));
    const strict = new Scheme(pairs, false);
    const describe = ({ words }: WrittenParse): string =>
      words.map((word) => [nameGrammar(word), word.link?.form, word.article?.form].join()).join();
    const explained = pairs.filter(
      (pair) => describe(pair.parsed) !== describe(pair.gold) && strict.agrees(pair, { ignoresLemmas: true }),
    );
    const isForeign = total(explained) >= FOREIGN_SHARE * total(pairs);
    this.#scheme = isForeign ? new Scheme(pairs, true) : strict;

    const { wordPairs } = this.#scheme;
    this.#counterparts = rollup(
      wordPairs,
      (some) => rank(some, nameGrammar),
      ({ parsed }) => nameGrammar(parsed),
    );
    this.#lemmas = rollup(
      wordPairs,
      (some) => rank(some, ({ lemma }) => lemma)[0]?.lemma,
      ({ gold }) => nameUse(gold),
    );
    const definite = wordPairs.filter(({ gold }) => hasArticle(gold));
    this.#article = rank(definite, ({ article }) => article?.form ?? '')[0]?.article;
  }

  /**
   * The names of the analyses that the parser may mean, of which the first is its answer; or else of one new analysis.
   * `token.gold` comes first if it fits, since the parser does not dispute what it cannot tell apart.
   */
  interpret(token: Sides<string>, analyses: readonly string[]): string[] {
    const candidates = [
      ...new Set([token.gold, ...analyses.filter((name) => name === token.parsed), ...analyses]),
    ];
    const fitting = candidates.filter((gold) => this.#scheme.agrees(this.#readSides({ ...token, gold })));
    return fitting.length > 0
      ? fitting
      : [this.#translate(candidates.map((gold) => this.#readSides({ ...token, gold })))];
  }

  #readSides({ parsed, gold, spelling }: Sides<string>): Sides<WrittenParse> {
    const read = this.#read(spelling);
    return { parsed: read(parsed), gold: read(gold), spelling };
  }

  /** The first candidate with the parser's cut gives the forms, and all that the parser does not dispute. */
  #translate(candidates: readonly Sides<WrittenParse>[]): string {
    const model = candidates.find((sides) => this.#scheme.pairWords(sides));
    const { parsed, gold, spelling } = (model ?? candidates[0]) as Sides<WrittenParse>;
    const paired = model && this.#scheme.pairWords(model);
    const words = paired
      ? gold.words.map((word, at) => {
          const own = paired.get(at);
          return own ? this.#translateWord(own, spelling, word) : word;
        })
      : parsed.words.map((word) => this.#translateWord(word, spelling));
    return nameTokenParse(words.flatMap((word) => this.#toSegments(word)));
  }

  #translateWord(parsed: WrittenWord, spelling: string, model?: WrittenWord): WrittenWord {
    const translated = this.#scheme.translate(parsed, spelling);
    const known = [...(model ? [model] : []), ...(this.#counterparts.get(nameGrammar(parsed)) ?? [])];
    const { partOfSpeech, features } =
      known.find((gold) => this.#scheme.agreesOnGrammar({ parsed, gold, spelling })) ?? translated;
    const word = { ...(model ?? parsed), partOfSpeech, features };
    const attested = this.#lemmas.get(nameUse(word));
    const lemmas = [model?.partOfSpeech === partOfSpeech ? model.lemma : undefined, attested];
    const lemma = lemmas.find(
      (lemma) =>
        lemma !== undefined && this.#scheme.agreesOnLemma({ parsed, gold: { ...word, lemma }, spelling }),
    );
    // A translated lemma is folded, and so has lost its points and its gershayim.
    const unfolded = [model?.lemma, parsed.lemma].find((own) => own && foldForm(own) === translated.lemma);
    // A parser that gives no lemma must not erase the treebank's.
    return {
      ...word,
      lemma:
        lemma ??
        (parsed.lemma === '_' ? (model?.lemma ?? (word.spelling || '_')) : (unfolded ?? translated.lemma)),
    };
  }

  #toSegments(word: WrittenWord): Segment[] {
    const before = word.link ? [word.link] : [];
    if (!this.#article || !hasArticle(word)) return [...before, word];
    const features = word.features.filter((feature) => !ARTICLE_FEATURES.includes(feature));
    return [...before, { ...word, features }, word.article ?? this.#article];
  }
}

const total = (pairs: readonly { count: number }[]): number => sum(pairs, ({ count }) => count);
const nameUse = ({ spelling, partOfSpeech }: WrittenWord): string => `${spelling} ${partOfSpeech}`;
const hasArticle = ({ partOfSpeech, features }: WrittenWord): boolean =>
  partOfSpeech === 'ADP' && ARTICLE_FEATURES.every((feature) => features.includes(feature));

/** One of the treebank's words for each name, the commonest first. */
function rank(pairs: readonly Pair<WrittenWord>[], name: (word: WrittenWord) => string): WrittenWord[] {
  return [...Map.groupBy(pairs, ({ gold }) => name(gold)).values()]
    .map((group) => ({ count: total(group), word: (group[0] as Pair<WrittenWord>).gold }))
    .sort((a, b) => descending(a.count, b.count))
    .map(({ word }) => word);
}
