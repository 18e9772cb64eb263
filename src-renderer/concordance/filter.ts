// A filter as a list of conditions, each of which has a name and can be added or taken off.
import type { Analysis, Input, Source } from '../../src-main/api/types.ts';
import { STATES } from '../../src-main/concepts/index.ts';
import { t } from '../i18n/i18n.ts';
import { nameOf } from '../occurrence/explain.ts';

const STATE_NAMES = {
  disputed: () => t('filter.states.disputed'),
  undecided: () => t('filter.states.undecided'),
  decided: () => t('filter.states.decided'),
  corrected: () => t('filter.states.corrected'),
  flagged: () => t('filter.states.flagged'),
  noted: () => t('filter.states.noted'),
  hard: () => t('filter.states.hard'),
  unsynced: () => t('filter.states.unsynced'),
};

const VOTE_TESTS = {
  against: (source: string) => t('filter.votes.against', { source }),
  with: (source: string) => t('filter.votes.with', { source }),
  any: (source: string) => t('filter.votes.any', { source }),
  none: (source: string) => t('filter.votes.none', { source }),
};

export type Filter = Input<'concordance.count'>['filter'];
type Neighbour = NonNullable<Filter['neighbour']>;
type VoteTest = NonNullable<Filter['votes']>[number];

const RELATIONS = ['against', 'with', 'any', 'none'] as const;
const MOST_VOTE_TESTS = 8;

export function phraseOf(homograph: string, { side, word }: Neighbour): string {
  return side === 'before' ? `${word} ${homograph}` : `${homograph} ${word}`;
}

/** Each is a filter of one part. The word and the search text have their own places on the screen. */
export function conditionsOf(filter: Filter): Filter[] {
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
  return conditionsOf(filter).toSpliced(index, 1).reduce(withCondition, { homograph, text });
}

/** Keeps what still makes sense for another word: neither digits nor neighbours do. */
export function forWord(filter: Filter, word: string | null): Filter {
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
    return t('filter.voted', { source, answer: nameOf(answer, analyses) });
  }
  return VOTE_TESTS[answer](source);
}

export function describeCondition(condition: Filter, analyses: Analysis[]): string {
  const {
    label,
    neighbour,
    minRisk,
    maxRisk,
    decidedBy = '',
    states: [state] = [],
    votes: [vote] = [],
  } = condition;
  if (label === 'none') return t('filter.noLabel');
  if (label !== undefined) return t('filter.label', { label: nameOf(label, analyses) });
  if (neighbour)
    return t(neighbour.side === 'before' ? 'filter.before' : 'filter.after', { word: neighbour.word });
  if (minRisk !== undefined) return t('filter.minRisk', { risk: minRisk });
  if (maxRisk !== undefined) return t('filter.maxRisk', { risk: maxRisk });
  if (state) return STATE_NAMES[state]();
  return vote ? describeVote(vote, analyses) : t('filter.decidedBy', { who: decidedBy });
}

export function conditionsOnOffer(analyses: Analysis[], sources: Source[], experts: string[]): Filter[] {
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
export function conditionsFor(text: string): Filter[] {
  const risk = Number(/(?:^|\s)(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]) / 100;
  if (risk <= 1) return [{ minRisk: risk }, { maxRisk: risk }];
  if (!/^(?:\p{Script=Hebrew}|\S+\*|\*\S)\S*$/u.test(text)) return [];
  return [{ neighbour: { side: 'before', word: text } }, { neighbour: { side: 'after', word: text } }];
}
