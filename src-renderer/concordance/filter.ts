// A filter as a list of conditions, each of which has a name and can be added or taken off.
import type { Analysis, Input, Source } from '../../src-main/api/types.ts';
import { STATES } from '../../src-main/concepts/index.ts';
import { formatRate } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';

const STATE_NAMES = {
  disputed: () => say`Disputed`,
  undecided: () => say`Undecided`,
  decided: () => say`Decided`,
  corrected: () => say`Corrected`,
  flagged: () => say`Flagged`,
  noted: () => say`With a note`,
  hard: () => say`Hard cases`,
  unsynced: () => say`Awaiting sync`,
};

const VOTE_TESTS = {
  against: (source: string) => say`${formatSourceName(source)} is against the label`,
  with: (source: string) => say`${formatSourceName(source)} is with the label`,
  any: (source: string) => say`${formatSourceName(source)} has a vote`,
  none: (source: string) => say`${formatSourceName(source)} has no vote`,
};

export type Filter = Input<'concordance.count'>['filter'];
type Neighbour = NonNullable<Filter['neighbour']>;
type VoteTest = NonNullable<Filter['votes']>[number];

const RELATIONS = ['against', 'with', 'any', 'none'] as const;
const MOST_VOTE_TESTS = 8;

export function toPhrase(homograph: string, { side, word }: Neighbour): string {
  return side === 'before' ? `${word} ${homograph}` : `${homograph} ${word}`;
}

/** Splits a filter into its single conditions. The word and the search text have their own controls. */
export function listConditions(filter: Filter): Filter[] {
  const { label, neighbour, minRisk, maxRisk, decidedBy, states = [], votes = [] } = filter;
  const singles: Filter[] = [{ label }, { neighbour }, { minRisk }, { maxRisk }, { decidedBy }];
  return [
    ...singles.filter((condition) => Object.values(condition)[0] !== undefined),
    ...states.map((state) => ({ states: [state] })),
    ...votes.map((vote) => ({ votes: [vote] })),
  ];
}

/** A source's new test replaces its old one. */
export function withCondition(filter: Filter, condition: Filter): Filter {
  const votes = new Map(
    [...(filter.votes ?? []), ...(condition.votes ?? [])].map((vote) => [vote.source, vote]),
  );
  return {
    ...filter,
    ...condition,
    states: [...new Set([...(filter.states ?? []), ...(condition.states ?? [])])],
    votes: [...votes.values()].slice(-MOST_VOTE_TESTS),
  };
}

export function withoutCondition(filter: Filter, index: number): Filter {
  const { homograph, text } = filter;
  return listConditions(filter).toSpliced(index, 1).reduce(withCondition, { homograph, text });
}

/** Keeps what still makes sense for another word: neither digits nor neighbours do. */
export function withWord(filter: Filter, word: string | null): Filter {
  return {
    ...filter,
    homograph: word ?? undefined,
    label: typeof filter.label === 'number' ? undefined : filter.label,
    neighbour: undefined,
    votes: filter.votes?.filter(({ answer }) => typeof answer !== 'number'),
  };
}

function describeVote({ source, answer }: VoteTest, analyses: Analysis[]): string {
  if (typeof answer === 'number' || answer === 'other' || answer === 'unsure') {
    return say`${formatSourceName(source)} voted ${nameOf(answer, analyses)}`;
  }
  return VOTE_TESTS[answer](source);
}

export function describeCondition(condition: Filter, analyses: Analysis[]): string {
  const { label, neighbour, minRisk, maxRisk, decidedBy = '', states, votes } = condition;
  if (label === 'none') return say`No label`;
  if (label !== undefined) return say`Label: ${nameOf(label, analyses)}`;
  if (neighbour)
    return neighbour.side === 'before'
      ? say`Word before: ${neighbour.word}`
      : say`Word after: ${neighbour.word}`;
  if (minRisk !== undefined) return say`Risk at least ${formatRate(minRisk)}`;
  if (maxRisk !== undefined) return say`Risk at most ${formatRate(maxRisk)}`;
  if (states?.[0]) return STATE_NAMES[states[0]]();
  return votes?.[0] ? describeVote(votes[0], analyses) : say`Decided by ${decidedBy}`;
}

export function listAvailableConditions(
  analyses: Analysis[],
  sources: Source[],
  experts: string[],
): Filter[] {
  const digits = analyses.map(({ digit }) => digit);
  const answers = [...RELATIONS, ...digits, 'other', 'unsure'] as const;
  return [
    ...STATES.map((state) => ({ states: [state] })),
    ...([...digits, 'other', 'none'] as const).map((label) => ({ label })),
    { minRisk: 0.5 },
    { maxRisk: 0.01 },
    ...experts.map((decidedBy) => ({ decidedBy })),
    ...sources.flatMap(({ name }) => answers.map((answer) => ({ votes: [{ source: name, answer }] }))),
  ];
}

/** A number is a risk in per cent, and a Hebrew word or a pattern with `*` a neighbour. */
export function parseConditions(text: string): Filter[] {
  const risk = Number(/(?:^|\s)(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]) / 100;
  if (risk <= 1) return [{ minRisk: risk }, { maxRisk: risk }];
  if (!/^(?:\p{Script=Hebrew}|\S+\*|\*\S)\S*$/u.test(text)) return [];
  return [{ neighbour: { side: 'before', word: text } }, { neighbour: { side: 'after', word: text } }];
}
