// The pooled classifier's features in a treebank.
import { readTokenParse, type Segment } from '../../../concepts/token-parse.ts';
import { listTokens, type SurfaceToken } from '../../../formats/treebank/tokens.ts';
import { memoize } from '../../../util/memoize.ts';
import type { LabelledPassage } from '../passages.ts';
import { CACHED_ANALYSES, type FeatureExtractor } from './features.ts';

const AGREEMENT = /^(Gender|Number|Person|Definite|VerbForm)=/;
/** The parts of speech whose pronoun is a word in its own right, and no suffix. */
const CONJUNCTIONS = new Set(['CCONJ', 'SCONJ', 'DET']);

export interface Parse {
  prefixes: Segment[];
  stem: Segment;
  suffixes: Segment[];
  /** What another word may agree with, or be governed by. */
  agreement: string[];
}

export const toTag = ({ partOfSpeech, features }: Segment): string => `${partOfSpeech} ${features.join('|')}`;

export const readParse = memoize((name): Parse => {
  const segments = readTokenParse(name);
  const hasSuffix =
    segments.length > 1 &&
    segments.at(-1)!.partOfSpeech === 'PRON' &&
    !CONJUNCTIONS.has(segments.at(-2)!.partOfSpeech);
  const at = segments.length - (hasSuffix ? 2 : 1);
  const [prefixes, stem] = [segments.slice(0, at), segments[at]!];
  const isDefinite = hasSuffix || prefixes.some((prefix) => /^DET|Definite=Def/.test(toTag(prefix)));
  const agreement = [...stem.features.filter((feature) => AGREEMENT.test(feature)), `definite ${isDefinite}`];
  return { prefixes, stem, suffixes: segments.slice(at + 1), agreement };
}, CACHED_ANALYSES);

export const PARSE_FEATURES: FeatureExtractor = {
  usesNegativeSamples: true,
  priorWeight: 0.2,

  listParts(name) {
    const { prefixes, stem, suffixes, agreement } = readParse(name);
    const affixes = [
      ...prefixes.map((prefix) => `prefix ${toTag(prefix)}`),
      ...suffixes.map((suffix) => `suffix ${toTag(suffix)}`),
    ];
    const general = [...affixes, stem.partOfSpeech, toTag(stem), ...stem.features, ...agreement];
    return {
      shape: general.join(),
      general,
      lexical: [
        name,
        `lemma ${stem.lemma} ${stem.partOfSpeech}`,
        `stem ${stem.form} ${stem.lemma} ${toTag(stem)}`,
      ],
    };
  },

  readContexts({ words, annotation }: LabelledPassage) {
    const parses = words.map((word) =>
      word && word.label >= 0 ? readParse(word.spelling.names[word.label]!) : undefined,
    );
    const links = linkTokens(listTokens(annotation ?? ''));
    const formAt = (at: number): string => words[at]?.spelling.form ?? '';
    const tagAt = (at: number): string => parses[at]?.stem.partOfSpeech ?? '';
    const openingAt = (at: number): string => {
      const prefix = parses[at]?.prefixes[0];
      return prefix ? `${prefix.form} ${prefix.partOfSpeech}` : tagAt(at);
    };
    const describe = (role: string, at: number): string[] => [
      `${role} ${tagAt(at)}`,
      ...(parses[at]?.agreement ?? []).map((feature) => `${role} ${feature}`),
    ];

    return (index) => {
      const [before, after] = [index - 1, index + 1];
      const features = [
        ...describe('before', before),
        ...describe(`after ${openingAt(after)}`, after),
        `before ${formAt(before)}`,
        `next ${formAt(after)}`,
        `opening ${openingAt(after)}`,
        ...describe('next', after),
        `two before ${tagAt(index - 2)} ${tagAt(before)}`,
        `two after ${openingAt(after)} ${openingAt(index + 2)}`,
        `around ${tagAt(before)} ${openingAt(after)}`,
      ];
      const link = links[index];
      if (!link) return features;
      const { relation, head } = link;
      const dependents = [...links.keys()].filter(
        (at) => links[at]?.head === index && links[at].relation !== 'punct',
      );
      const roleOf = (at: number): string => `dependent ${links[at]!.relation}`;
      return [
        ...features,
        `relation ${relation}`,
        `relation ${relation} ${head < index}`,
        `relation ${relation} under ${links[head]?.relation}`,
        ...describe(`head ${relation}`, head),
        `all ${dependents.map(roleOf).sort().join()}`,
        ...dependents.flatMap((at) => [
          roleOf(at),
          `${roleOf(at)} ${at < index}`,
          ...describe(roleOf(at), at),
        ]),
      ];
    };
  },
};

/**
 * Each token's relation to the token that heads it, or undefined without a tree. The relations inside a token are
 * left out, since they would give away its segmentation.
 */
function linkTokens(tokens: readonly SurfaceToken[]): ({ relation: string; head: number } | undefined)[] {
  const tokenOf = new Map(tokens.flatMap(({ words }, at) => words.map(({ id }) => [id, at] as const)));
  return tokens.map(({ words }, at) => {
    const top = words.findLast(({ head }) => head !== null && tokenOf.get(head) !== at);
    return top && { relation: top.relation, head: tokenOf.get(top.head!) ?? -1 };
  });
}
