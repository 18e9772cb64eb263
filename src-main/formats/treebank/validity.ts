// The errors of Universal Dependencies' validator (udtools 0.2.9, level 5) that a word's lemma, tag or features can
// cause. Its warnings leave a file valid, and are not checked.
import {
  AUXILIARIES,
  COPULAS,
  isModernHebrew,
  listPermittedFeatures,
} from '../../concepts/hebrew-treebank-rules.ts';
import {
  isSameSegmentation,
  PARTS_OF_SPEECH,
  splitFeature,
  type Segment,
} from '../../concepts/token-parse.ts';
import type { WordObstacle } from '../../concepts/documents.ts';
import type { SurfaceToken, SyntacticWord } from './tokens.ts';

export const FEATURE = /^[A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(?:,[A-Z0-9][A-Za-z0-9]*)*$/;

/** The tags that a word in each relation may have, or may not. */
const ALLOWED_TAGS: Record<string, RegExp | undefined> = {
  advmod: /^(?:ADV|ADJ|CCONJ|DET|PART|SYM)$/,
  aux: /^AUX$/,
  case: /^(?!PROPN|ADJ|PRON|DET|NUM|AUX)/,
  cc: /^(?!NOUN|PROPN|ADJ|PRON|DET|NUM|VERB|AUX|INTJ)/,
  cop: /^(?:AUX|PRON|DET|SYM)$/,
  det: /^(?:DET|PRON)$/,
  expl: /^(?:PRON|DET|PART)$/,
  mark: /^(?!NOUN|PROPN|ADJ|PRON|DET|NUM|AUX|INTJ)/,
  nummod: /^(?:NUM|NOUN|SYM)$/,
  punct: /^PUNCT$/,
};
/** The relations of the function words that only a negation may modify. */
const UNMODIFIABLE = /^(?:aux|cop|cc|fixed|goeswith)$/;
const NOMINAL_RELATION = /^(?:nsubj|obj|iobj|obl|vocative|dislocated|expl|nmod)$/;

/** A word's place, which no parse changes. Relations are without their subtypes. */
interface Place {
  relation: string;
  headRelation: string;
  childRelations: string[];
  isHebrew: boolean;
  /** Its multi-word token is marked as a typo, so the word must not be. */
  isInTypo: boolean;
}

export function findParseObstacle(
  tokens: readonly SurfaceToken[],
  index: number,
  segments: readonly Segment[],
): WordObstacle | undefined {
  const token = tokens[index] as SurfaceToken;
  if (!isSameSegmentation(token.words, segments)) return 'segmentation';
  const words = tokens.flatMap((each) => each.words);
  const isHebrew = isModernHebrew(tokens.map(({ form }) => form));
  const findRelation = (word?: SyntacticWord): string => word?.relation.split(':')[0] ?? '';
  const hasNewError = token.words.some((word, at) => {
    const place = {
      relation: findRelation(word),
      headRelation: findRelation(words[(word.head ?? 0) - 1]),
      childRelations: words.filter(({ head }) => head === word.id).map(findRelation),
      isHebrew: isHebrew && !/(?:^|\|)Lang=(?!he\b)/.test(word.misc),
      isInTypo: token.id.includes('-') && token.features.includes('Typo=Yes'),
    };
    const segment = segments[at] as Segment;
    const present = listErrors(word, place);
    // Only Hebrew's copulas are known here, and in any language few lemmas are one.
    const risksCopula = !place.isHebrew && place.relation === 'cop' && word.lemma !== '_';
    return (
      (risksCopula && segment.lemma !== word.lemma.normalize()) ||
      listErrors(segment, place).some((error) => !present.includes(error))
    );
  });
  return hasNewError ? 'relation' : undefined;
}

/** Named as the validator names them. */
function listErrors(segment: Segment, place: Place): string[] {
  const errors = { ...checkWord(segment, place), ...checkTree(segment, place) };
  const permitted = listPermittedFeatures(segment.partOfSpeech);
  const pairs = segment.features.flatMap((feature) => {
    const [name, values] = splitFeature(feature);
    return values.split(',').map((value) => `${name}=${value}`);
  });
  return [
    ...Object.keys(errors).filter((name) => errors[name]),
    ...segment.features.filter((feature) => !FEATURE.test(feature)),
    ...pairs.filter((pair, at) => pairs.indexOf(pair) < at).map((pair) => `repeated ${pair}`),
    ...pairs.filter((pair) => place.isHebrew && !permitted.includes(pair)),
  ];
}

function checkWord({ lemma, partOfSpeech, features }: Segment, place: Place): Record<string, boolean> {
  const isUnlisted = (lemmas: readonly string[]): boolean =>
    place.isHebrew && lemma !== '_' && !lemmas.includes(lemma);
  return {
    'unknown-upos': !PARTS_OF_SPEECH.includes(partOfSpeech),
    'repeated-feature': new Set(features.map((feature) => splitFeature(feature)[0])).size < features.length,
    'invalid-word-with-space': (place.isHebrew ? /\s/ : /\s\s/).test(lemma),
    'mwt-typo-repeated-at-word': place.isInTypo && features.includes('Typo=Yes'),
    'aux-lemma': partOfSpeech === 'AUX' && isUnlisted(AUXILIARIES),
    'cop-lemma': place.relation === 'cop' && isUnlisted(COPULAS),
  };
}

function checkTree({ lemma, partOfSpeech, features }: Segment, place: Place): Record<string, boolean> {
  const { relation, headRelation, childRelations } = place;
  const hasChild = (pattern: RegExp): boolean => childRelations.some((child) => pattern.test(child));
  const tag = features.map(splitFeature).find(([name]) => name === 'ExtPos')?.[1] ?? partOfSpeech;
  const isNegation = /^(?:PART|ADV)$/.test(partOfSpeech) && features.includes('Polarity=Neg');
  const isSplit = hasChild(/^goeswith$/);
  return {
    'rel-upos': ALLOWED_TAGS[relation]?.test(tag) === false && !(relation === 'advmod' && isSplit),
    'upos-rel-punct': tag === 'PUNCT' && !/^(?:punct|root|_)$/.test(relation),
    'rel-upos-fixed': tag === 'PROPN' && (relation === 'fixed' || hasChild(/^fixed$/)),
    'obl-should-be-nmod':
      /^(?:NOUN|PROPN|PRON)$/.test(partOfSpeech) &&
      NOMINAL_RELATION.test(relation) &&
      hasChild(/^obl$/) &&
      !hasChild(/^(?:cop|nsubj|csubj)$/),
    leaf: relation === 'advmod' && UNMODIFIABLE.test(headRelation) && !isNegation,
    'leaf-det': relation === 'det' && hasChild(/^(?:appos|acl|nmod)$/) && !features.includes('Poss=Yes'),
    'goeswith-missing-typo': isSplit && !features.includes('Typo=Yes'),
    'goeswith-lemma': relation === 'goeswith' && lemma !== '_',
    'goeswith-upos': relation === 'goeswith' && partOfSpeech !== 'X',
    'goeswith-feats': relation === 'goeswith' && features.length > 0,
  };
}
