// A concordance's filter in SQL, over `assessment a` and `occurrence o`.
import type { Answer, Reading, State } from '../../concepts/index.ts';
import type { Side } from '../../hebrew/sentence.ts';
import { HOMOGRAPH_ID, joinSql, type Sql } from '../scope.ts';
import { QUEUE_CONDITIONS } from '../stores/assessments.ts';

/** Every part that is given must hold. */
export interface Filter {
  homograph?: string | undefined;
  ids?: readonly string[] | undefined;
  label?: Reading | 'none' | undefined;
  /** An answer, or: `against` the label, `with` it, `any` vote, or `none`. */
  votes?: readonly { source: string; answer: Answer | 'against' | 'with' | 'any' | 'none' }[] | undefined;
  states?: readonly State[] | undefined;
  minRisk?: number | undefined;
  maxRisk?: number | undefined;
  decidedBy?: string | undefined;
  /** Words that the sentence holds, points ignored, each perhaps under prefixes. See `WordSearch` for documents. */
  text?: string | undefined;
  /** A `*` among the word's letters stands for any letters. */
  neighbour?: { side: Side; word: string } | undefined;
}

const STATE_TESTS: Record<State, string> = {
  undecided: 'NOT decided AND NOT deleted',
  decided: 'decided',
  disputed: QUEUE_CONDITIONS.disputed,
  corrected: 'decided AND corrected',
  flagged: 'flagged',
  noted: 'noted',
  hard: 'hard',
  unsynced: 'unsynced',
};

export const NEIGHBOURS: Record<Side, string> = { before: 'word_before', after: 'word_after' };
const SUCCESSOR =
  'coalesce((SELECT stands_for FROM analysis WHERE homograph_id = a.homograph_id AND digit = answer), answer)';

function voteTest({ source, answer }: NonNullable<Filter['votes']>[number]): Sql {
  const hasVote = (test: string): string =>
    `EXISTS (SELECT 1 FROM votes v WHERE v.occurrence_id = a.occurrence_id
    AND source_id = (SELECT id FROM source WHERE name = ?) AND ${test})`;
  switch (answer) {
    case 'any':
      return [hasVote('true'), source];
    case 'none':
      return [`NOT ${hasVote('true')}`, source];
    case 'with':
      return [hasVote(`(answer = label OR ${SUCCESSOR} = label)`), source];
    case 'against':
      return [hasVote(`answer != label AND answer != 'unsure' AND ${SUCCESSOR} != label`), source];
    default:
      return [hasVote(`${typeof answer === 'number' ? SUCCESSOR : 'answer'} = ?`), source, answer];
  }
}

/** A `*` by itself is the punctuation mark. The brackets make GLOB's other wildcards plain text. */
export function neighbourTest({ side, word }: NonNullable<Filter['neighbour']>): Sql {
  return word.includes('*') && word !== '*'
    ? [`${NEIGHBOURS[side]} GLOB ?`, word.replace(/[?[]/g, '[$&]')]
    : [`${NEIGHBOURS[side]} = ?`, word];
}

/** False stands for a part of the filter that is not given. */
type Test = Sql | false;

export function riskTests({ minRisk, maxRisk }: Filter): Test[] {
  return [minRisk !== undefined && ['risk >= ?', minRisk], maxRisk !== undefined && ['risk <= ?', maxRisk]];
}

export function homographTest({ homograph }: Filter, table: string): Test {
  return homograph !== undefined && [`${table}.homograph_id = ${HOMOGRAPH_ID}`, homograph];
}

const idTest = (ids: readonly string[]): Sql => [
  'hash IN (SELECT value FROM json_each(?))',
  JSON.stringify(ids),
];

export const where = (...tests: Test[]): Sql =>
  joinSql([['WHERE true'], ...tests.filter((test) => test !== false)], ' AND ');

export const selectWhere = (from: string, ...tests: Test[]): Sql =>
  joinSql([[`SELECT ${from}`], where(...tests)], ' ');

/** The conditions for every part of the filter but the text. */
export function listTests(filter: Filter): Test[] {
  const { ids, label, votes = [], states = [], decidedBy, neighbour } = filter;
  return [
    homographTest(filter, 'a'),
    ...riskTests(filter),
    ids !== undefined && idTest(ids),
    label !== undefined && ['label IS ?', label === 'none' ? null : label],
    decidedBy !== undefined && ['decided AND decided_by = ?', decidedBy],
    neighbour !== undefined && neighbourTest(neighbour),
    ...states.map((state): Sql => [STATE_TESTS[state]]),
    ...votes.map(voteTest),
  ];
}

/** Queries for the `key` of each sentence with one of the ids, and of each with the neighbour. */
export function listLookups(filter: Filter): Sql[] {
  const { ids, neighbour } = filter;
  const ofEachHomograph = 'o.id AS key FROM homograph h CROSS JOIN occurrence o ON homograph_id = h.id';
  const lookups = ids === undefined ? [] : [selectWhere('id AS key FROM occurrence', idTest(ids))];
  // No index finds words by their ending.
  if (neighbour !== undefined && !/^\*./.test(neighbour.word))
    lookups.push(selectWhere(ofEachHomograph, neighbourTest(neighbour), homographTest(filter, 'o')));
  return lookups;
}

/** Key queries for each queue flag that has an index. The index of disputes cannot narrow to one homograph. */
export function listFlagLookups(filter: Filter): Sql[] {
  const { homograph, states = [], decidedBy } = filter;
  const tests = states
    .filter((state) => state !== 'undecided' && (state !== 'disputed' || homograph === undefined))
    .map((state): Sql => [STATE_TESTS[state]]);
  if (decidedBy !== undefined) tests.push(['decided AND decided_by = ?', decidedBy]);
  return tests.map((test) =>
    selectWhere('occurrence_id AS key FROM assessment a', test, homographTest(filter, 'a')),
  );
}
