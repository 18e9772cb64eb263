// The risk of a document's word, by one model of all spellings. A conditional logit says which reading is the true
// one, and the label is that reading, or else an error.
import { maxIndex } from 'd3-array';
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Reading } from '../../concepts/index.ts';
import { countValues } from '../../util/count-values.ts';

import { scoreAlternatives } from '../conditional-logit.ts';
import { dot, softmax } from '../vectors.ts';
import { buildAlternatives, type Alternatives, type Support, type Voter } from './alternatives.ts';
import { nameChange, type Comparison } from './comparison.ts';
import { PARSES } from './parses.ts';
import { POINTINGS } from './pointings.ts';
import { Spelling, type SpellingEvidence, type WordEvidence } from './spelling.ts';

export const COMPARISONS: Record<DocumentFormatName, Comparison> = {
  'pointed-text': POINTINGS,
  treebank: PARSES,
};

/** How often a label is wrongly a reading with each kind of support, where the word has such a reading. */
export type ErrorRates = Record<Support, number>;

/** It is stored as JSON. */
export interface PooledModel {
  format: DocumentFormatName;
  voters: Voter[];
  weights: number[];
  errorRates: ErrorRates;
  /** The mean score that the votes give to a label that nothing supports. */
  novelScore: number;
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

/** One of a doubt's kinds. */
export const OUTVOTED = 'outvoted:';

/** The odds of a fault that the text makes no convention of. */
export const RARE_FAULT_ODDS = 2;
/**
 * How many times likelier an error is to give a reading that is confusable with the true one than another. A slip of
 * that kind seldom gives a reading that anything supports.
 */
const SLIP: Record<Support, number> = { text: 2.5, votes: 2, none: 12 };
/** Voters all miss the same rare readings, at about this rate. To the fit, those look like errors of the text. */
const SHARED_MISTAKES = { rate: 0.007, leastRealShare: 0.3 };
/** How many times a rare fault multiplies the other evidence against a label. */
const FAULT_FACTOR = 4;
/**
 * Below this risk, a word is moved only by decisions on its own spelling. A word is contested where a vote is for
 * another reading, or the text mostly has one.
 */
const NEGLIGIBLE_RISK = { contested: 0.0005, uncontested: 0.005 };
/**
 * The odds of an error where the parse check's vote is even, and the power of the vote's odds that scales them. About
 * half of the worst misfits are rare but right, so the odds are capped.
 */
const CHECK = { evenOdds: 0.005, power: 1.3, highestOdds: 1 };
const HIGHEST_RISK = 0.99;

/** For each alternative, the probability that it is the truth and that the label came of it. */
export function weighByLabel(
  predicted: Float64Array,
  { labelled, supports }: Alternatives,
  rates: ErrorRates,
): Float64Array {
  const support = supports[labelled]!;
  const peers = supports.reduce((count, one) => count + Number(one === support), 0);
  return predicted.map((probability, at) =>
    at === labelled
      ? probability
      : (probability * rates[support]) / (peers - Number(supports[at] === support)),
  );
}

/** In the order of the words. */
export function assessSpelling(model: PooledModel, evidence: SpellingEvidence): WordRisk[] {
  const spelling = new Spelling(COMPARISONS[model.format], evidence);
  const weights = new Float64Array(model.weights);
  const byVoters = new Map<string, WordRisk>();
  const risks = spelling.words.map(({ votes }, word) => {
    if (!spelling.isUnanimous) return assessWord(model, weights, spelling, word);
    const voters = votes.reduce((names, { source }) => `${names} ${source.name}`, '');
    if (!byVoters.has(voters)) byVoters.set(voters, assessWord(model, weights, spelling, word));
    return byVoters.get(voters)!;
  });
  return risks.map((risk, word) => addCheck(risk, spelling.words[word]!));
}

/** Adds the chance that the truth is none of the spelling's analyses. A check of an earlier label says nothing. */
function addCheck(found: WordRisk, { label, check }: WordEvidence): WordRisk {
  const probability = typeof label === 'number' ? check?.probabilities?.[label] : undefined;
  if (probability === undefined) return found;
  const odds = CHECK.evenOdds * (1 / probability - 1) ** CHECK.power;
  const risk = found.risk + (HIGHEST_RISK - found.risk) / (1 + 1 / Math.min(odds, CHECK.highestOdds));
  if (probability >= 0.5) return { ...found, risk };
  return {
    risk,
    rival: risk > 2 * found.risk ? 'other' : found.rival,
    kinds: [...(found.kinds ?? []), 'check:'],
  };
}

function assessWord(model: PooledModel, weights: Float64Array, spelling: Spelling, word: number): WordRisk {
  const label = spelling.labels[word]!;
  const alternatives = buildAlternatives(model.voters, spelling, word, {
    readsContexts: !spelling.isUnanimous,
  });
  const { readings, features, labelled, labelFeatures, supports, supported } = alternatives;
  const scores = scoreAlternatives(features, weights);
  if (labelFeatures?.some((value) => value !== 0))
    scores[labelled]! += dot(labelFeatures, 0, weights, 0, weights.length) - model.novelScore;
  const rival = readings[maxIndex(readings, (_, at) => (at === labelled ? undefined : scores[at]))] ?? -1;
  if (label < 0) return { risk: 1, rival: spelling.readings[rival] ?? null, kinds: null };

  const joint = weighByLabel(softmax(scores), alternatives, model.errorRates);
  const support = supports[labelled]!;
  readings.forEach((reading, at) => {
    if (at === labelled) return;
    joint[at]! *= spelling.areConfusable(reading, label) ? SLIP[support] : computeRealShare(model, support);
  });
  let odds =
    joint.reduce((total, share, at) => (at === labelled ? total : total + share), 0) / joint[labelled]!;
  // A label that nothing supports may be wrong although nothing else is supported either.
  if (labelFeatures) odds += model.errorRates.none;

  const faults = spelling.listFaults(label);
  if (faults.length > 0) {
    const faultOdds = Math.max(...faults.map((fault) => model.faultOdds[fault] ?? RARE_FAULT_ODDS));
    // An exception to a rule comes again, and sources know it. An accident does neither.
    const witnesses = spelling.counts[label]! * (1 + supported.filter((some) => some.includes(label)).length);
    odds = odds * (1 + FAULT_FACTOR * faultOdds) + faultOdds / witnesses ** 2;
  }
  const risk = HIGHEST_RISK / (1 + 1 / odds);
  const isContested =
    rival >= 0 &&
    (spelling.counts[rival]! > spelling.counts[label]! || supported.some((some) => objects(some, label)));
  const kinds =
    risk < NEGLIGIBLE_RISK[isContested ? 'contested' : 'uncontested']
      ? null
      : listKinds(model, spelling, alternatives, label, rival).concat(
          isOutvoted(model, spelling, word, alternatives) ? OUTVOTED : [],
        );
  return { risk, rival: spelling.readings[rival] ?? null, kinds };
}

/** The part of a fitted error rate that is the text's errors, and not mistakes that the voters share. */
function computeRealShare({ voters, errorRates }: PooledModel, support: Support): number {
  if (voters.length === 0 || support === 'none') return 1;
  return Math.max(SHARED_MISTAKES.leastRealShare, 1 - SHARED_MISTAKES.rate / errorRates[support]);
}

const objects = (supported: readonly number[], label: number): boolean =>
  supported.length > 0 && !supported.includes(label);

/** Most of the sources that gave a plain answer agree on another reading, and not by a habit of writing. */
function isOutvoted(
  { voters }: PooledModel,
  spelling: Spelling,
  word: number,
  { supported }: Alternatives,
): boolean {
  const { votes } = spelling.words[word]!;
  const answers = supported.filter(
    (some, at) =>
      some.length > 0 && votes.some((vote) => vote.source.name === voters[at]!.name && !vote.probabilities),
  );
  const against = answers.filter((some) => objects(some, spelling.labels[word]!)).flat();
  const most = countValues(against)[0]?.[1] ?? 0;
  return 2 * most > answers.length;
}

/** Each name starts with its group, which `decisions.ts` gives a prior variance. */
function listKinds(
  { voters }: PooledModel,
  spelling: Spelling,
  { supported }: Alternatives,
  label: number,
  rival: number,
): string[] {
  const differences = (rival < 0 ? null : spelling.compare(label, rival)) ?? [];
  const objectors = voters.filter((_, at) => objects(supported[at]!, label));
  const nameAt = (level: number): string =>
    [...new Set(differences.flatMap((difference) => difference.slice(level, level + 1).map(nameChange)))]
      .sort()
      .join();
  const standing = (reading: number): string => ['none', 'once'][spelling.counts[reading] ?? 0] ?? 'more';
  return [
    `text:${standing(label)} ${standing(rival)}`,
    ...objectors.map(({ name }) => `objector:${name}`),
    ...spelling.listFaults(label).map((fault) => `fault:${fault}`),
    ...(differences.length > 0 ? [`difference:${nameAt(0)}`, `detail:${nameAt(1)}`] : []),
  ];
}
