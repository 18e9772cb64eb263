// The cards of a blind reading. In an audit of a text they must not give the label away, as a spelling's only analysis
// would, and so would its first, which is the commonest.
import type { Analysis, Answer } from '../../src-main/api/types.ts';
import { isTokenParse } from '../../src-main/concepts/token-parse.ts';

export interface Choice {
  analysis: Analysis;
  /** The number that chooses it. */
  number: number;
  answer: Answer;
}

const KEYED = 9;

/** What annotators confuse. The pairs of a later group serve only where no earlier one applies. */
const CONFUSED_POINTS = [
  [
    ['\u05B7', '\u05B8'], // patah, qamats
    ['\u05B6', '\u05B5'], // segol, tsere
  ],
  [
    ['\u05B4', '\u05B0'], // hiriq, sheva
    ['ו\u05B9', 'ו\u05BC'], // holam, shuruq
    ['\u05B9', '\u05BB'], // holam, qubuts
  ],
] as const;

const CONFUSED_TAGS = [
  [
    ['Gender=Masc', 'Gender=Fem'],
    ['Number=Sing', 'Number=Plur'],
  ],
  [
    ['/NOUN/', '/PROPN/'],
    ['/ADP/', '/SCONJ/'],
    ['/ADV/', '/CCONJ/'],
    ['/DET/', '/NUM/'],
    ['/VERB/', '/AUX/'],
    ['/PUNCT/', '/SYM/'],
  ],
] as const;

/** The name with one of a confused pair in place of the other. Either direction is as likely, so neither stands out. */
function buildFoil(name: string, seed: number): string | undefined {
  const listSwaps = (from: string, to: string): string[] =>
    Array.from(
      name.matchAll(new RegExp(`${from}(?!,)`, 'g')),
      ({ index }) => name.slice(0, index) + to + name.slice(index + from.length),
    );
  const foils = (isTokenParse(name) ? CONFUSED_TAGS : CONFUSED_POINTS)
    .map((pairs) => pairs.flatMap(([a, b]) => [...listSwaps(a, b), ...listSwaps(b, a)]))
    .find(({ length }) => length > 0);
  return foils?.[seed % foils.length]?.normalize();
}

export function listChoices(analyses: Analysis[]): Choice[] {
  return analyses.map((analysis) => ({ analysis, number: analysis.digit, answer: analysis.digit }));
}

/** An only analysis gets a foil, which counts as "other". Those that have a key are numbered alphabetically. */
export function listDisguisedChoices(analyses: Analysis[], seed: number): Choice[] {
  const choices = listChoices(analyses);
  const [only, second] = analyses;
  const foil = only && !second && buildFoil(only.pointed, seed);
  if (foil) choices.push({ analysis: { ...only, pointed: foil }, number: 0, answer: 'other' });
  const keyed = choices.slice(0, KEYED).sort((a, b) => (a.analysis.pointed < b.analysis.pointed ? -1 : 1));
  return [...keyed, ...choices.slice(KEYED)].map((choice, index) => ({ ...choice, number: index + 1 }));
}
