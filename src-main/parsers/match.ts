// Matches a parse to the analyses that it may mean. The labels have no part in this.
import type { Analysis, Digit, Reading, Traits } from '../concepts/index.ts';
import { fitsHomograph } from '../hebrew/pointing.ts';
import { isPointed } from '../hebrew/points.ts';
import { compareSpellings } from '../hebrew/spelling.ts';
import { toBareWord, isSameWord } from '../hebrew/words.ts';
import { findAffixes, spellPrefixes, formatParse, type Parse } from './parse.ts';
import { isSegmentationPossible, checkPointing } from './pointing.ts';
import { combineEvidence, type Evidence } from './shape.ts';
import {
  CONSTRUCT,
  isSuffixFeature,
  featureNameOf,
  toUniversalFeatures,
  toUniversalTag,
} from './universal-dependencies.ts';

type DescribedAnalysis = Pick<Analysis, 'digit' | 'pointed'> & { traits: Traits };

/** The expert's reading for each parse of one homograph, by `formatParse`. From `corpus.parses.loadMappings`. */
export type Mappings = Readonly<Record<string, Reading>>;

export interface ParseMatch {
  /** The analyses that the parse may mean. */
  fits: Digit[];
  /** The reading that the parser votes for. Null where the expert must map the parse. */
  reading: Reading | null;
  by: 'expert' | 'traits' | 'pointing' | null;
}

/**
 * A parse has a reading if the expert mapped it, or if there is evidence for one analysis and against each of the
 * others. Elimination alone is not enough, since the parser may mean an unlisted reading. Make the parse with
 * `buildParse(morphemes, homograph)`.
 */
export function matchParse(
  parse: Parse,
  analyses: readonly DescribedAnalysis[],
  mappings: Mappings = {},
): ParseMatch {
  const mapped = mappings[formatParse(parse)];
  if (mapped !== undefined)
    return { fits: mapped === 'other' ? [] : [mapped], reading: mapped, by: 'expert' };

  const hasConstruct = analyses.some(({ traits }) => expandFeatures(traits).includes(CONSTRUCT));
  const possible = analyses
    .map(({ digit, pointed, traits }) => ({
      digit,
      pointed,
      byTraits: combineEvidence(...checkTraits(parse, traits, hasConstruct)),
    }))
    .filter(({ pointed, byTraits }) => byTraits !== false && isSegmentationPossible(parse, pointed));
  const described = possible.filter(({ byTraits }) => byTraits);
  // The expert's traits decide, even where the pointing shows that the parser slipped on a gender or a tense.
  if (possible.length === 1 && described[0])
    return { fits: [described[0].digit], reading: described[0].digit, by: 'traits' };

  const forms = analyses.map(({ pointed }) => pointed);
  const fitting = possible
    .map((analysis) => ({ ...analysis, byPointing: checkPointing(parse, analysis.pointed, forms) }))
    .filter(({ byPointing }) => byPointing !== false);
  const [only] = fitting.length === 1 ? fitting : [];
  const by = only?.byTraits ? 'traits' : only?.byPointing && described.length === 0 ? 'pointing' : null;
  return { fits: fitting.map(({ digit }) => digit), reading: only && by ? only.digit : null, by };
}

export function isDescribed({ lemmas, partsOfSpeech, features, segments }: Traits): boolean {
  return [lemmas, partsOfSpeech, features, segments].some((list) => list.length > 0);
}

/** The listed features, and those that every listed part of speech implies, as NNT does the construct state. */
function expandFeatures({ partsOfSpeech, features }: Traits): string[] {
  const implied = partsOfSpeech.map((name) => toUniversalTag(name).features);
  return [
    ...features.flatMap((feature) => feature.split('|')).flatMap(toUniversalFeatures),
    ...implied.flat().filter((feature) => implied.every((list) => list.includes(feature))),
  ];
}

function checkTraits(parse: Parse, traits: Traits, hasConstruct: boolean): Evidence[] {
  const { lemmas, partsOfSpeech, segments } = traits;
  const features = expandFeatures(traits);
  const anyOf = (list: readonly string[], test: (item: string) => boolean): Evidence =>
    list.length === 0 ? null : list.some(test);
  // Where one analysis is said to be the construct state, its described siblings are not.
  const isAbsolute = features.includes('Definite=Ind') || (hasConstruct && isDescribed(traits));
  const isConstruct = parse.features.includes(CONSTRUCT);
  return [
    parse.lemma === '' ? null : anyOf(lemmas, (lemma) => isSameLemma(lemma, parse.lemma)),
    parse.partOfSpeech === ''
      ? null
      : anyOf(partsOfSpeech, (name) => toUniversalTag(name).tag === parse.partOfSpeech),
    segments.length === 0 ? null : matchesSegments(parse, segments.map(toBareWord), features),
    features.includes(CONSTRUCT) ? isConstruct : isAbsolute && isConstruct ? false : null,
    impliesSuffix(features) ? parse.hasSuffix : null,
    ...Array.from(Map.groupBy(features, featureNameOf), ([key, values]) => {
      const given =
        key === 'Definite' ? [] : parse.features.filter((feature) => featureNameOf(feature) === key);
      return anyOf(given, (feature) => values.includes(feature));
    }),
  ];
}

function impliesSuffix(features: readonly string[]): boolean {
  return features.some((feature) => isSuffixFeature(feature) || feature === 'Poss=Yes');
}

/** Parsers spell their lemmas plene, and few point them. */
function isSameLemma(ours: string, theirs: string): boolean {
  if (!isPointed(theirs)) return isPointed(ours) ? fitsHomograph(ours, theirs) : isSameWord(ours, theirs);
  return isPointed(ours) ? compareSpellings(ours, theirs) !== null : fitsHomograph(theirs, toBareWord(ours));
}

/** Segments need not list an elided article, which the pointing shows. */
function matchesSegments(parse: Parse, segments: readonly string[], features: readonly string[]): boolean {
  const affixes = findAffixes(segments);
  const prefixes = segments.slice(0, affixes.prefixes);
  return (
    (affixes.hasSuffix || impliesSuffix(features)) === parse.hasSuffix &&
    [parse.prefixes.join(''), spellPrefixes(parse.prefixes)].includes(prefixes.join(''))
  );
}
