// The taggers' consensus: Dawid–Skene on their votes alone, with ties left as disputes.
import { inferPosteriors } from './dawid-skene.ts';
import { groupByCodes, type VoteTable, type VotePattern, type IndexedVote } from './vote-table.ts';

/**
 * The standard errors by which two taggers' agreement rates must differ to break an even split. With one or two
 * taggers on each side that takes real evidence; in a crowd, many small differences add up.
 */
function zThreshold(taggersPerSide: number): number {
  return taggersPerSide <= 2 ? 2 : 0.5;
}

/** How often a tagger agrees with the others. Two taggers who only ever meet each other have equal rates. */
interface AgreementRate {
  agreement: number;
  variance: number;
}

/** The taggers' consensus on each pattern. Nothing but taggers' votes has any bearing on it. */
export function computeTaggerConsensus(table: VoteTable): (number | null)[] {
  const listTaggers = ({ answers }: VotePattern): IndexedVote[] =>
    answers.filter(({ source }) => table.sources[source]!.kind === 'tagger');
  const taggers = table.patterns.map(listTaggers);
  const consensus = taggers.map(findUnanimousAnswer);
  if (taggers.every((answers, index) => answers.length === 0 || consensus[index] !== null)) return consensus;

  const groups = groupByCodes(taggers, (answers) =>
    answers.map(({ source, answer }) => source * table.readings.length + answer),
  ).filter(({ codes }) => codes.length > 1);
  const patterns = groups.map(({ members }) => ({
    answers: taggers[members[0]!]!,
    probabilisticModels: [],
    isGoldAmbiguous: false,
    members: members.flatMap((index) => table.patterns[index]!.members),
  }));
  const posteriors = inferPosteriors({ ...table, patterns }, []);
  const rates = computeAgreementRates(table.sources.length, patterns);
  groups.forEach(({ members }, group) => {
    const { answers } = patterns[group]!;
    const answer = findUnanimousAnswer(answers) ?? resolveDisagreement(answers, posteriors[group]!, rates);
    for (const index of members) consensus[index] = answer;
  });
  return consensus;
}

/** Null where the answers differ, or there are none. */
export function findUnanimousAnswer(answers: readonly IndexedVote[]): number | null {
  const first = answers[0]?.answer ?? null;
  return answers.every(({ answer }) => answer === first) ? first : null;
}

/** The likeliest of the answers given. Null if another has as many taggers, with rates not significantly different. */
function resolveDisagreement(
  answers: readonly IndexedVote[],
  posterior: Float64Array,
  rates: readonly AgreementRate[],
): number | null {
  const ranked = [...new Set(answers.map(({ answer }) => answer))].sort(
    (a, b) => posterior[b]! - posterior[a]!,
  );
  const sides = ranked.map((side) =>
    answers
      .filter(({ answer }) => answer === side)
      .map(({ source }) => rates[source]!)
      .sort((a, b) => b.agreement - a.agreement),
  );
  const matchesWinner = (side: readonly AgreementRate[]): boolean =>
    side.length === sides[0]!.length &&
    side.every((rate, rank) => zDistance(rate, sides[0]![rank]!) < zThreshold(side.length));
  return sides.slice(1).some(matchesWinner) ? null : ranked[0]!;
}

function zDistance(a: AgreementRate, b: AgreementRate): number {
  return Math.abs(a.agreement - b.agreement) / Math.sqrt(a.variance + b.variance);
}

function computeAgreementRates(sources: number, patterns: readonly VotePattern[]): AgreementRate[] {
  // Laplace smoothing: one agreement and one disagreement keep a short record from looking certain.
  const tallies = Array.from({ length: sources }, () => ({ count: 2, total: 1, squares: 1 }));
  for (const { answers, members } of patterns) {
    for (const { source, answer } of answers) {
      const agreeing = answers.filter((vote) => vote.answer === answer).length - 1;
      const share = agreeing / (answers.length - 1);
      const tally = tallies[source]!;
      tally.count += members.length;
      tally.total += members.length * share;
      tally.squares += members.length * share ** 2;
    }
  }
  return tallies.map(({ count, total, squares }) => ({
    agreement: total / count,
    variance: (squares / count - (total / count) ** 2) / count,
  }));
}
