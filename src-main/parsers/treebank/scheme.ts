// Learns where a parser's scheme of annotation differs from a treebank's, from their parses of the same tokens.
import { foldForm, formatFeatures, splitFeature } from '../../concepts/token-parse.ts';
import { normalizeLetters } from '../letters.ts';
import { Comparison, type Pair, type Sides } from './comparison.ts';
import type { WrittenParse, WrittenWord } from './written-words.ts';

const everywhere = (): string => '';
const readFeature = ({ features }: WrittenWord, name: string): string =>
  features.find((feature) => feature.startsWith(`${name}=`))?.slice(name.length + 1) ?? '';
const listFeatureNames = (...words: WrittenWord[]): string[] => [
  ...new Set(words.flatMap(({ features }) => features.map((feature) => splitFeature(feature)[0]))),
];
const readLemma = ({ lemma }: WrittenWord): string => foldForm(lemma.replaceAll('_', '')) || '_';
/** A tagger with no lemmatizer repeats the form. */
const readLemmaKind = (word: WrittenWord): string =>
  readLemma(word) === '_' ? 'none' : readLemma(word) === foldForm(word.spelling) ? 'form' : 'other';
const nameTags = ({ parsed, gold }: Sides<WrittenWord>): string =>
  `${parsed.hostTag} ${parsed.partOfSpeech} ${gold.partOfSpeech}`;

export const nameGrammar = ({ hostTag, partOfSpeech, features }: WrittenWord): string =>
  `${hostTag} ${partOfSpeech} ${formatFeatures(features)}`;

export class Scheme {
  /** The words of the tokens that both have cut alike. */
  readonly wordPairs: Pair<WrittenWord>[];
  readonly #isForeign: boolean;
  readonly #cuts: Comparison<WrittenParse>;
  readonly #tags: Comparison<WrittenWord>;
  readonly #features: Comparison<WrittenWord>;
  readonly #lemmaKinds: Comparison<WrittenWord>;
  readonly #lemmas: Comparison<WrittenWord>;

  /** With `isForeign`, weaker evidence makes a convention, and so does the treatment of a single word. */
  constructor(pairs: readonly Pair<WrittenParse>[], isForeign: boolean) {
    this.#isForeign = isForeign;
    this.wordPairs = pairs.flatMap(({ parsed, gold, spelling, count }) =>
      (parsed.cut === gold.cut ? gold.words : []).map((word, at) => ({
        parsed: parsed.words[at] as WrittenWord,
        gold: word,
        spelling,
        count,
      })),
    );
    this.#cuts = new Comparison(pairs, ({ cut }) => cut, isForeign, [
      ['all', everywhere],
      ['word', ({ spelling }) => spelling],
    ]);
    const ofWord = (pair: Sides<WrittenWord>): string => `${pair.parsed.hostTag} ${pair.parsed.spelling}`;
    this.#tags = new Comparison(this.wordPairs, ({ partOfSpeech }) => partOfSpeech, isForeign, [
      ['all', everywhere],
      ['features', ({ parsed }) => nameGrammar(parsed)],
      ['word', ofWord],
    ]);
    // Features and lemmas differ with the tag, so where that is disputed they show no convention.
    const alike = this.wordPairs.filter((pair) => this.#tags.agrees(pair));
    this.#features = new Comparison(alike, readFeature, isForeign, [
      ['all', everywhere],
      ['tag', nameTags],
      [
        'features',
        (pair) =>
          [...pair.parsed.features, nameGrammar(pair.parsed)].map((shared) => `${nameTags(pair)} ${shared}`),
      ],
      ['word', (pair) => `${nameTags(pair)} ${ofWord(pair)}`],
    ]);
    this.#lemmaKinds = new Comparison(alike, readLemmaKind, isForeign, [['tag', nameTags]]);
    this.#lemmas = new Comparison(alike, readLemma, isForeign, [['word', nameTags]]);
  }

  /** Each of the parser's words by the index of the treebank's that it stands for. Undefined for another cut,
   * unless the parser always cuts so, and then only the hosts are compared. */
  pairWords(sides: Sides<WrittenParse>): Map<number, WrittenWord> | undefined {
    const { parsed, gold } = sides;
    if (parsed.cut === gold.cut) return new Map(parsed.words.entries());
    const [own, theirs] = [parsed.words[parsed.host], gold.words[gold.host]] as [WrittenWord, WrittenWord];
    const [a, b] = [normalizeLetters(own.spelling), normalizeLetters(theirs.spelling)];
    return (a.includes(b) || b.includes(a)) && this.#cuts.agrees(sides)
      ? new Map([[gold.host, own]])
      : undefined;
  }

  /** Whether the parser may mean the treebank's parse by its own. */
  agrees(sides: Sides<WrittenParse>, { ignoresLemmas = false } = {}): boolean {
    const words = this.pairWords(sides)?.entries();
    return (
      words?.every(([at, parsed]) => {
        const pair = { parsed, gold: sides.gold.words[at] as WrittenWord, spelling: sides.spelling };
        return this.agreesOnGrammar(pair) && (ignoresLemmas || this.agreesOnLemma(pair));
      }) ?? false
    );
  }

  agreesOnGrammar(sides: Sides<WrittenWord>): boolean {
    return (
      this.#tags.agrees(sides) &&
      listFeatureNames(sides.parsed, sides.gold).every((name) => this.#features.agrees(sides, name))
    );
  }

  agreesOnLemma(sides: Sides<WrittenWord>): boolean {
    const { parsed, gold } = sides;
    const toDefective = (word: WrittenWord): string => readLemma(word).replace(/(?!^)[וי](?!$)/g, '');
    return (
      this.#lemmas.agrees(sides) ||
      readLemmaKind(parsed) === 'none' ||
      (readLemmaKind(parsed) !== readLemmaKind(gold) && this.#lemmaKinds.agrees(sides)) ||
      (this.#isForeign && toDefective(parsed) === toDefective(gold))
    );
  }

  /** The parser's word, with each value that it regularly writes for another replaced by that. */
  translate(parsed: WrittenWord, spelling: string): WrittenWord {
    const partOfSpeech = this.#tags.translate({ parsed, gold: parsed, spelling });
    const sides = { parsed, gold: { ...parsed, partOfSpeech }, spelling };
    const features = listFeatureNames(parsed).flatMap((name) => {
      const value = this.#features.translate(sides, name);
      return value === '' ? [] : `${name}=${value}`;
    });
    const lemma = this.#lemmaKinds.translate(sides) === 'none' ? '_' : this.#lemmas.translate(sides);
    return { ...parsed, partOfSpeech, features, lemma };
  }
}
