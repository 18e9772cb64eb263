// Compares parses of one token, segment by segment.
import { readTokenParse, type Segment } from '../../concepts/token-parse.ts';
import { memoize } from '../../util/memoize.ts';
import type { Comparison, Difference } from './comparison.ts';

const readSegments = memoize(readTokenParse, 5000);

const nameSegmentation = (segments: readonly Segment[]): string[] => [
  `segments ${segments.length}`,
  `segments ${segments.map(({ partOfSpeech }) => partOfSpeech).join('+')}`,
];

/** A trait in general, and in the segment's part of speech. */
const atBothLevels = (trait: string, { partOfSpeech }: Segment): string[] => [
  trait,
  `${trait} ${partOfSpeech}`,
];

const nameLemma = (segment: Segment): string[] =>
  atBothLevels(segment.lemma === '_' ? 'no lemma' : 'lemma', segment);
const namePartOfSpeech = ({ partOfSpeech, form }: Segment): string[] => [
  partOfSpeech,
  `${partOfSpeech} ${form}`,
];

function listTraits(key: string): string[] {
  const segments = readSegments(key);
  const listOwn = (segment: Segment): string[] => [
    ...namePartOfSpeech(segment),
    ...nameLemma(segment),
    ...['form', ...segment.features].flatMap((trait) => atBothLevels(trait, segment)),
  ];
  return [...nameSegmentation(segments), ...segments.flatMap(listOwn)];
}

function pair(from: readonly string[] | undefined, to: readonly string[] | undefined): Difference {
  return [0, 1].map((level) => [from?.[level] ?? null, to?.[level] ?? null]);
}

function compareSegments(from: Segment, to: Segment): Difference[] {
  // The features follow from the part of speech, so they make no differences of their own.
  if (from.partOfSpeech !== to.partOfSpeech) return [pair(namePartOfSpeech(from), namePartOfSpeech(to))];
  const indexFeatures = (segment: Segment): Map<string | undefined, string[]> =>
    new Map(segment.features.map((feature) => [feature.split('=')[0], atBothLevels(feature, segment)]));
  const [before, after] = [indexFeatures(from), indexFeatures(to)];
  return [
    ...(from.form === to.form ? [] : [pair(atBothLevels('form', from), atBothLevels('form', to))]),
    ...(from.lemma === to.lemma ? [] : [pair(nameLemma(from), nameLemma(to))]),
    ...[...new Set([...before.keys(), ...after.keys()])].flatMap((name) =>
      before.get(name)?.[0] === after.get(name)?.[0] ? [] : [pair(before.get(name), after.get(name))],
    ),
  ];
}

function listDifferences(fromKey: string, toKey: string): Difference[] {
  const [from, to] = [readSegments(fromKey), readSegments(toKey)];
  if (from.length !== to.length) return [pair(nameSegmentation(from), nameSegmentation(to))];
  return from.flatMap((segment, at) => compareSegments(segment, to[at]!));
}

/** They differ in one lemma or one feature. */
function areConfusable(a: string, b: string): boolean {
  return (
    nameSegmentation(readSegments(a))[1] === nameSegmentation(readSegments(b))[1] &&
    listDifferences(a, b).length === 1
  );
}

export const PARSES: Comparison = {
  toKey: (name) => name,
  listTraits,
  listDifferences,
  areConfusable,
  listFaults: () => [],
};
