// Which undecided sentences a decision implicates, judged from their neighbours and their learnt risks.
import { sum } from 'd3-array';
import { SUSPECT_RISK, type Reading } from '../concepts/index.ts';
import type { NeighbourRow } from '../corpus/search/concordance.ts';
import { isFunctionWord } from '../hebrew/function-words.ts';
import { listNeighbourPatterns, type NeighbourPattern } from '../hebrew/neighbour-patterns.ts';
import type { Side } from '../hebrew/sentence.ts';
import type { Family } from './views.ts';

const SIDES = ['after', 'before'] as const;
/** Beside the decisions on a collocation, the mean risk of its sentences counts as so many more. */
const PRIOR_DECISIONS = 2;
/** The share of errors that makes a family: one correction gives it to a collocation, and only risk to the rest. */
const LEAST_SHARE = { collocation: 1 / 3, other: 0.7 };
/** Below this mean risk, the learner has seen the correction and still finds nothing like it. */
const LEAST_MEAN_RISK = 0.025;
/** An affix is the reason only for this share of a label's likely errors. Fewer would have it by chance. */
const LEAST_COVERAGE = 0.6;
/** A decision contradicts a collocation that has so many sentences, and this share of them, under another label. */
const CONTRADICTED = { count: 8, share: 0.85 };
/** A suspect has this share of the risk at the queue's head, within bounds, so that pages keep near the queue's order. */
const LEAST_RISK = { share: 0.5, min: 0.01, max: 0.08 };
/** Fewer suspects than this are as quickly decided in the queue. */
const FEWEST_SUSPECTS = 6;
/** Suspects that look right only fill a page up, since every page changes their risks. */
export const PAGE_SIZE = 16;
/** With so many errors expected, a family takes its turn in the queue unasked. */
const ERRORS_WORTH_A_TURN = 4;

export interface Candidate extends Omit<Family, 'lines'> {
  rows: NeighbourRow[];
  expectedErrors: number;
}

const looksWrong = ({ label, suggestion }: NeighbourRow): boolean =>
  suggestion !== null && suggestion !== label;
const sumRisks = (rows: readonly NeighbourRow[]): number => sum(rows.map(({ risk }) => risk));

/** `head` has the risks of the queue's next sentences, and 0 for one with no label. */
export function computeMinRisk(head: readonly number[]): number {
  const lowest = Math.min(...head.filter((risk) => risk > 0));
  return Math.max(LEAST_RISK.min, Math.min(LEAST_RISK.share * lowest, LEAST_RISK.max));
}

function findCommonest(readings: readonly (Reading | null)[]): Reading | null {
  const groups = [...Map.groupBy(readings, (reading) => reading).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0] ?? null;
}

/** Returns the function that gives the rows whose neighbour fits a pattern. */
function indexByPattern(rows: readonly NeighbourRow[]): (pattern: NeighbourPattern) => NeighbourRow[] {
  const keyOf = ({ side, kind, word }: NeighbourPattern): string => `${side} ${kind} ${word}`;
  const groupsOn = (side: Side): { key: string; group: NeighbourRow[] }[] =>
    [...Map.groupBy(rows, (row) => row[side])].flatMap(([word, group]) =>
      listNeighbourPatterns(side, word).map((pattern) => ({ key: keyOf(pattern), group })),
    );
  const index = Map.groupBy(SIDES.flatMap(groupsOn), ({ key }) => key);
  return (pattern) => index.get(keyOf(pattern))?.flatMap(({ group }) => group) ?? [];
}

/** Of the sentences that share a pattern with one decided as `reading`, those under each label that may follow. */
function findSharing(
  lead: { homograph: string; reading: Reading; pattern: NeighbourPattern },
  sharing: readonly NeighbourRow[],
  all: readonly NeighbourRow[],
): Candidate[] {
  const { homograph, reading, pattern } = lead;
  const isLikely = (row: NeighbourRow): boolean => row.isOpen === 1 && row.suggestion === reading;
  const isWord = pattern.kind === 'word';
  const isCollocation = isWord && !isFunctionWord(pattern.word);
  const open = sharing.filter((row) => row.label !== reading && (isWord ? row.isOpen : isLikely(row)));
  return [...Map.groupBy(open, ({ label }) => label)].flatMap(([label, rows]) => {
    const likely = isWord ? [] : all.filter((row) => row.label === label && isLikely(row));
    if (rows.length < (isWord ? 2 : Math.max(FEWEST_SUSPECTS, LEAST_COVERAGE * likely.length))) return [];
    const meanRisk =
      sumRisks(rows.filter((row) => !looksWrong(row) || row.suggestion === reading)) / rows.length;
    const precedents = sharing.filter((row) => row.isDecided && row.consensus === label);
    const agreeing = precedents.filter((row) => row.label === reading).length;
    const share = isCollocation
      ? (agreeing + PRIOR_DECISIONS * meanRisk) / (precedents.length + PRIOR_DECISIONS)
      : meanRisk;
    // A classifier learns a habit, so the risks cannot tell this case.
    const isContradicted =
      isCollocation &&
      precedents.length === 0 &&
      rows.length >= Math.max(CONTRADICTED.count, CONTRADICTED.share * sharing.length);
    const isImplicated =
      isContradicted ||
      (meanRisk >= LEAST_MEAN_RISK && share >= LEAST_SHARE[isCollocation ? 'collocation' : 'other']);
    if (!isImplicated) return [];
    const expectedErrors = share * rows.length;
    const opensAutomatically = share >= 0.5 && expectedErrors >= ERRORS_WORTH_A_TURN;
    const name = JSON.stringify([homograph, label, pattern]);
    return [{ ...lead, name, label, opensAutomatically, rows, expectedErrors }];
  });
}

/** The riskiest sentences under a label, which the learner has ranked by their likeness to those decided. */
function findSuspects(
  homograph: string,
  label: Reading,
  all: readonly NeighbourRow[],
  leastRisk: number,
): Candidate[] {
  const suspects = all
    .filter((row) => row.isOpen && row.label === label && row.risk >= leastRisk)
    .sort((a, b) => b.risk - a.risk);
  const corrected = all.filter((row) => row.isDecided && row.consensus === label && row.label !== label);
  // A page proposes one reading, since a second that differs in a vowel would be overlooked.
  const reading =
    findCommonest(suspects.filter(looksWrong).map((row) => row.suggestion)) ??
    findCommonest(corrected.map((row) => row.label));
  const wrong = suspects.filter((row) => row.suggestion === reading);
  const doubtful = suspects.filter((row) => !looksWrong(row)).slice(0, Math.max(0, PAGE_SIZE - wrong.length));
  const rows = [...wrong, ...doubtful];
  if (reading === null || corrected.length === 0 || rows.length < FEWEST_SUSPECTS) return [];
  // Pages end where the default queue does.
  if (rows.every(({ risk }) => risk < SUSPECT_RISK)) return [];
  const opensAutomatically = sumRisks(wrong) >= ERRORS_WORTH_A_TURN;
  const name = JSON.stringify([homograph, label, opensAutomatically && reading]);
  return [
    {
      name,
      homograph,
      label,
      reading,
      pattern: null,
      opensAutomatically,
      rows,
      expectedErrors: sumRisks(rows),
    },
  ];
}

/** `rows` are one homograph's. `recent` has the ids of the sentences decided last. */
export function findCandidates(
  homograph: string,
  rows: readonly NeighbourRow[],
  recent: ReadonlySet<string>,
  leastRisk: number,
): Candidate[] {
  const decided = rows.filter(({ id, isDecided }) => isDecided && recent.has(id));
  const rowsWith = indexByPattern(rows);
  const leads = decided.flatMap((row) =>
    SIDES.flatMap((side) => listNeighbourPatterns(side, row[side])).map((pattern) => ({
      homograph,
      pattern,
      reading: row.label,
    })),
  );
  const distinct = new Map(leads.map((lead) => [JSON.stringify(lead), lead]));
  const labels = new Set(decided.flatMap(({ consensus }) => consensus ?? []));
  return [
    ...[...distinct.values()].flatMap((lead) => findSharing(lead, rowsWith(lead.pattern), rows)),
    ...[...labels].flatMap((label) => findSuspects(homograph, label, rows, leastRisk)),
  ];
}

/** Best first. A shared word leads where it fills a few lines, since the expert can judge it unopened. */
export function compareCandidates(a: Candidate, b: Candidate): number {
  const rankOf = ({ pattern, opensAutomatically, rows }: Candidate): number => {
    if (pattern?.kind === 'word' && rows.length >= ERRORS_WORTH_A_TURN) return opensAutomatically ? 5 : 4;
    if (opensAutomatically) return pattern ? 3 : 2;
    return pattern ? 0 : 1;
  };
  return rankOf(b) - rankOf(a) || b.expectedErrors - a.expectedErrors;
}
