// The risk of a document's word, by one model of all spellings. A conditional logit says which reading is the true
// one, and the label is that reading, or else an error.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Reading } from '../../concepts/index.ts';
import { memoize } from '../../util/memoize.ts';
import { scoreAlternatives } from '../conditional-logit.ts';
import { dot, normalize, softmax } from '../vectors.ts';
import { buildAlternatives, type Alternatives, type Voter } from './alternatives.ts';
import { nameChange, type Comparison } from './comparison.ts';
import { computeRegularity, toCloseness, type Habits } from './habits.ts';
import { PARSES } from './parses.ts';
import { POINTINGS } from './pointings.ts';
import { Spelling, type SpellingEvidence } from './spelling.ts';

export const COMPARISONS: Record<DocumentFormatName, Comparison> = { 'pointed-text': POINTINGS, treebank: PARSES };

/** How often a label is wrongly a reading that something else supports, and wrongly one that nothing does. */
export interface ErrorRates {
  known: number;
  novel: number;
}

/** It is stored as JSON. */
export interface PooledModel {
  format: DocumentFormatName;
  voters: Voter[];
  weights: number[];
  errorRates: ErrorRates;
  /** The mean score that the votes give to a label that nothing supports. */
  novelScore: number;
  /** The differences between the text's own readings of a spelling. */
  alternations: Habits;
  /** The odds that a word with each fault is wrong. */
  faultOdds: Record<string, number>;
}

export interface WordRisk {
  /** The probability that the label is wrong; 1 where there is none. */
  risk: number;
  /** The likeliest reading but the label. */
  rival: Reading | null;
  /** What the doubt has in common with doubts of other spellings. Null where the risk is negligible. */
  kinds: string[] | null;
}

/** The odds of a fault that the text makes no convention of. */
export const RARE_FAULT_ODDS = 2;
/** A reading that is a single odd mark or feature away from another is so many times likelier to be a slip. */
const SLIP = 4;
/** Below this risk, a word is moved only by decisions on its own spelling. */
const NEGLIGIBLE_RISK = 0.005;
const HIGHEST_RISK = 0.99;

/** For each alternative, the probability that it is the truth and that the label came of it. */
export function weighByLabel(predicted: Float64Array, labelled: number, rates: ErrorRates): Float64Array {
  const known = predicted.length - 1;
  const errorRate = labelled === known ? rates.novel : rates.known / Math.max(1, known - 1);
  return predicted.map((probability, at) => probability * (at === labelled ? 1 : errorRate));
}

/** In the order of the words. */
export function assessSpelling(model: PooledModel, evidence: SpellingEvidence): WordRisk[] {
  const comparison = COMPARISONS[model.format];
  const spelling = new Spelling(comparison, evidence);
  const weights = Float64Array.from(model.weights);
  const listFaults = memoize((label: number) => (label < spelling.keys.length ? comparison.listFaults(spelling.keys[label]!) : []));

  return spelling.labels.map((label, word) => {
    const alternatives = buildAlternatives(model.voters, spelling, word);
    const { readings, features, labelled, labelFeatures } = alternatives;
    const scores = scoreAlternatives(features, weights);
    if (labelFeatures?.some((value) => value !== 0))
      scores[labelled]! += dot(labelFeatures, 0, weights, 0, weights.length) - model.novelScore;
    const best = readings.reduce((top, _, at) => (at !== labelled && !(scores[at]! <= scores[top]!) ? at : top), -1);
    const rival = readings[best] ?? -1;
    if (label < 0) return { risk: 1, rival: spelling.readings[rival] ?? null, kinds: null };

    const joint = normalize(weighByLabel(softmax(scores), labelled, model.errorRates));
    let odds = joint.reduce((total, share, at) => (at === labelled ? total : total + share), 0) / joint[labelled]!;
    // A label that nothing supports may be wrong although nothing else is supported either.
    if (labelFeatures) odds = odds * computeSlipFactor(model, spelling, rival, label) + model.errorRates.novel;
    const faults = listFaults(label);
    if (faults.length > 0) {
      const faultOdds = Math.max(...faults.map((fault) => model.faultOdds[fault] ?? RARE_FAULT_ODDS));
      const agreeing = alternatives.supported.filter((some) => some.includes(label)).length;
      odds = odds * (1 + SLIP * faultOdds) + faultOdds / (spelling.counts[label]! * (1 + agreeing) ** 2);
    }
    const risk = HIGHEST_RISK * (1 - 1 / (1 + odds));
    const kinds = risk < NEGLIGIBLE_RISK ? null : listKinds(model, spelling, alternatives, { label, rival, faults });
    return { risk, rival: spelling.readings[rival] ?? null, kinds };
  });
}

function computeSlipFactor({ alternations }: PooledModel, spelling: Spelling, rival: number, label: number): number {
  const differences = rival < 0 ? null : spelling.compare(rival, label);
  if (differences?.length !== 1) return 1;
  return SLIP ** (1 - toCloseness(computeRegularity(alternations, differences)));
}

/** Each name starts with its group, which `decisions.ts` gives a prior variance. */
function listKinds(
  { voters }: PooledModel,
  spelling: Spelling,
  { supported }: Alternatives,
  { label, rival, faults }: { label: number; rival: number; faults: readonly string[] },
): string[] {
  const differences = (rival < 0 ? null : spelling.compare(label, rival)) ?? [];
  const objectors = voters.filter((_, at) => supported[at]!.length > 0 && !supported[at]!.includes(label));
  const nameAt = (level: number): string =>
    [...new Set(differences.flatMap((difference) => difference.slice(level, level + 1).map(nameChange)))].sort().join();
  const standing = (reading: number): string => ['none', 'once'][spelling.counts[reading] ?? 0] ?? 'more';
  return [
    `text:${standing(label)} ${standing(rival)}`,
    ...objectors.map(({ name }) => `objector:${name}`),
    ...faults.map((fault) => `fault:${fault}`),
    ...(differences.length > 0 ? [`difference:${nameAt(0)}`, `detail:${nameAt(1)}`] : []),
  ];
}
