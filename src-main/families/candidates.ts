// Candidate families of errors: undecided sentences that resemble one just decided, by their neighbours or their risk.
import { sum } from 'd3-array';
import { SUSPECT_RISK, type Reading } from '../concepts/index.ts';
import type { NeighbourRow } from '../corpus/search/concordance.ts';
import { isFunctionWord } from '../hebrew/function-words.ts';
import { listNeighbourPatterns, type NeighbourPattern } from '../hebrew/neighbour-patterns.ts';
import type { Side } from '../hebrew/sentence.ts';
import { countValues } from '../util/count-values.ts';
import type { Family } from './views.ts';

const SIDES = ['after', 'before'] as const;
/** In estimating a collocation's share of errors, its mean risk is a prior that is worth this many decisions. */
const PRIOR_DECISIONS = 2;
/** The share of errors that makes a family. One correction gives it to a collocation; the rest need high risks. */
const MIN_SHARE = { collocation: 1 / 3, other: 0.7 };
/** Below this mean risk, the learner has seen the correction and still suspects none of the sentences. */
const MIN_MEAN_RISK = 0.025;
/** An affix must cover this share of a label's likely errors, since a smaller share could have it by chance. */
const MIN_COVERAGE = 0.6;
/** A decision contradicts a collocation that has so many sentences, and this share of them, under another label. */
const CONTRADICTED = { count: 8, share: 0.85 };
/** A suspect's least risk: a clamped share of the risk at the queue's head, so that families follow the queue. */
const MIN_RISK = { share: 0.5, min: 0.01, max: 0.08 };
/** Fewer suspects than this are as quickly decided in the queue. */
const MIN_SUSPECTS = 6;
/** Suspects whose label looks right are added only up to this size, since deciding a page changes their risks. */
export const PAGE_SIZE = 16;
/** With this many errors expected, a family opens automatically. */
const AUTO_OPEN_ERRORS = 4;

export interface Candidate extends Omit<Family, 'lines'> {
  rows: NeighbourRow[];
  expectedErrors: number;
}

const looksWrong = ({ label, suggestion }: NeighbourRow): boolean =>
  suggestion !== null && suggestion !== label;
const sumRisks = (rows: readonly NeighbourRow[]): number => sum(rows, ({ risk }) => risk);

/** `head` has the risks of the queue's next sentences, and 0 for one with no label. */
export function computeMinRisk(head: readonly number[]): number {
  const lowest = Math.min(...head.filter((risk) => risk > 0));
  return Math.max(MIN_RISK.min, Math.min(MIN_RISK.share * lowest, MIN_RISK.max));
}

const findCommonest = (all: readonly (Reading | null)[]): Reading | null => countValues(all)[0]?.[0] ?? null;

/** Returns the function that gives the rows whose neighbour fits a pattern. */
function indexByPattern(rows: readonly NeighbourRow[]): (pattern: NeighbourPattern) => NeighbourRow[] {
  const keyOf = ({ side, kind, word }: NeighbourPattern): string => `${side} ${kind} ${word}`;
  const groupBySide = (side: Side): { key: string; group: NeighbourRow[] }[] =>
    [...Map.groupBy(rows, (row) => row[side])].flatMap(([word, group]) =>
      listNeighbourPatterns(side, word).map((pattern) => ({ key: keyOf(pattern), group })),
    );
  const index = Map.groupBy(SIDES.flatMap(groupBySide), ({ key }) => key);
  return (pattern) => index.get(keyOf(pattern))?.flatMap(({ group }) => group) ?? [];
}

/** The undecided sentences that share the seed's pattern and likely have its reading, grouped by label. */
function findByPattern(
  seed: { homograph: string; reading: Reading; pattern: NeighbourPattern },
  sharing: readonly NeighbourRow[],
  all: readonly NeighbourRow[],
  minMeanRisk: number,
): Candidate[] {
  const { homograph, reading, pattern } = seed;
  const isLikely = (row: NeighbourRow): boolean => row.isOpen === 1 && row.suggestion === reading;
  const isWord = pattern.kind === 'word';
  const isCollocation = isWord && !isFunctionWord(pattern.word);
  const open = sharing.filter((row) => row.label !== reading && (isWord ? row.isOpen : isLikely(row)));
  return [...Map.groupBy(open, ({ label }) => label)].flatMap(([label, rows]) => {
    const likely = isWord ? [] : all.filter((row) => row.label === label && isLikely(row));
    if (rows.length < (isWord ? 2 : Math.max(MIN_SUSPECTS, MIN_COVERAGE * likely.length))) return [];
    const meanRisk =
      sumRisks(rows.filter((row) => !looksWrong(row) || row.suggestion === reading)) / rows.length;
    const precedents = sharing.filter((row) => row.isDecided && row.consensus === label);
    const agreeing = precedents.filter((row) => row.label === reading).length;
    const share = isCollocation
      ? (agreeing + PRIOR_DECISIONS * meanRisk) / (precedents.length + PRIOR_DECISIONS)
      : meanRisk;
    // A classifier learns a consistent mislabelling, so the risks cannot reveal it.
    const isContradicted =
      isCollocation &&
      precedents.length === 0 &&
      rows.length >= Math.max(CONTRADICTED.count, CONTRADICTED.share * sharing.length);
    const isImplicated =
      isContradicted ||
      (meanRisk >= minMeanRisk && share >= MIN_SHARE[isCollocation ? 'collocation' : 'other']);
    if (!isImplicated) return [];
    const expectedErrors = share * rows.length;
    const opensAutomatically = share >= 0.5 && expectedErrors >= AUTO_OPEN_ERRORS;
    const name = JSON.stringify([homograph, label, pattern]);
    return [{ ...seed, name, label, opensAutomatically, rows, expectedErrors }];
  });
}

/** The riskiest sentences under a label. Their risks already reflect how much they resemble the decided ones. */
function findByRisk(
  homograph: string,
  label: Reading,
  all: readonly NeighbourRow[],
  minRisk: number,
): Candidate[] {
  const suspects = all
    .filter((row) => row.isOpen && row.label === label && row.risk >= minRisk)
    .sort((a, b) => b.risk - a.risk);
  const corrected = all.filter((row) => row.isDecided && row.consensus === label && row.label !== label);
  // A page proposes one reading, since a second that differs in a vowel would be overlooked.
  const reading =
    findCommonest(suspects.filter(looksWrong).map((row) => row.suggestion)) ??
    findCommonest(corrected.map((row) => row.label));
  const wrong = suspects.filter((row) => row.suggestion === reading);
  const doubtful = suspects.filter((row) => !looksWrong(row)).slice(0, Math.max(0, PAGE_SIZE - wrong.length));
  const rows = [...wrong, ...doubtful];
  if (reading === null || corrected.length === 0 || rows.length < MIN_SUSPECTS) return [];
  // Pages end where the default queue does.
  if (rows.every(({ risk }) => risk < SUSPECT_RISK)) return [];
  const opensAutomatically = sumRisks(wrong) >= AUTO_OPEN_ERRORS;
  const name = JSON.stringify([homograph, label, opensAutomatically && reading]);
  const expectedErrors = sumRisks(rows);
  return [{ name, homograph, label, reading, pattern: null, opensAutomatically, rows, expectedErrors }];
}

/** `rows` are one homograph's. `recent` has the ids of the sentences decided last. */
export function findCandidates(
  homograph: string,
  rows: readonly NeighbourRow[],
  recent: ReadonlySet<string>,
  minRisk: number,
  { hasDocuments = false } = {},
): Candidate[] {
  // Documents' risks are pooled across spellings, so low ones do not clear a collocation that was just corrected.
  const minMeanRisk = hasDocuments ? 0 : MIN_MEAN_RISK;
  const decided = rows.filter(({ id, isDecided }) => isDecided && recent.has(id));
  const rowsWith = indexByPattern(rows);
  const seeds = decided.flatMap((row) => {
    const patterns = SIDES.flatMap((side) => listNeighbourPatterns(side, row[side]));
    return patterns.map((pattern) => ({ homograph, pattern, reading: row.label }));
  });
  const distinct = new Map(seeds.map((seed) => [JSON.stringify(seed), seed]));
  const labels = new Set(decided.flatMap(({ consensus }) => consensus ?? []));
  return [
    ...[...distinct.values()].flatMap((seed) =>
      findByPattern(seed, rowsWith(seed.pattern), rows, minMeanRisk),
    ),
    ...[...labels].flatMap((label) => findByRisk(homograph, label, rows, minRisk)),
  ];
}

/** Best first. A shared word with a few sentences leads, since the expert can judge its family unopened. */
export function compareCandidates(a: Candidate, b: Candidate): number {
  const rankOf = ({ pattern, opensAutomatically, rows }: Candidate): number => {
    if (pattern?.kind === 'word' && rows.length >= AUTO_OPEN_ERRORS) return opensAutomatically ? 5 : 4;
    if (opensAutomatically) return pattern ? 3 : 2;
    return pattern ? 0 : 1;
  };
  return rankOf(b) - rankOf(a) || b.expectedErrors - a.expectedErrors;
}
