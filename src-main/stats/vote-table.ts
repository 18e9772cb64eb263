// Groups a homograph's occurrences by their pattern of votes, so that a fit does the work for each pattern once.
import type { Answer, Digit, Reading, Source, Vote } from '../concepts/index.ts';

/** The votes on one occurrence. */
export interface OccurrenceVotes {
  votes: readonly Vote[];
}

/** A vote as indexes into the table's sources and readings. */
export interface IndexedVote {
  source: number;
  answer: number;
}

/** The occurrences that got the same answers from the same sources. */
export interface VotePattern {
  /** By source. "Unsure" is left out. */
  answers: IndexedVote[];
  /** The sources that gave probabilities, which differ from member to member. They are not among the `answers`. */
  probabilisticModels: number[];
  /** A gold folder holds the line in two files. */
  isGoldAmbiguous: boolean;
  /** Indexes into the occurrences. */
  members: number[];
}

/** A homograph's votes in a canonical order, so that no result depends on the order in which they came. */
export interface VoteTable {
  /** The digits, rising, and then "other". */
  readings: Reading[];
  sources: Source[];
  patterns: VotePattern[];
}

export function isHuman({ kind }: Source): boolean {
  return kind === 'gold' || kind === 'tagger';
}

export function hasProbabilities({ source, answer, probabilities }: Vote): boolean {
  return probabilities !== null && typeof answer === 'number' && !isHuman(source);
}

/** A digit that is not listed is "other". */
export function indexOfReading(readings: readonly Answer[], answer: Answer): number {
  const index = readings.indexOf(answer);
  return index < 0 ? readings.length - 1 : index;
}

export function buildVoteTable(digits: readonly Digit[], occurrences: readonly OccurrenceVotes[]): VoteTable {
  const readings: Reading[] = [...digits.toSorted((a, b) => a - b), 'other'];
  const sources = listSources(occurrences);
  const sourceIndexes = new Map(sources.map(({ name }, index) => [name, index]));

  // A code packs a source's index and its answer into one number.
  const unsure = readings.length;
  const scored = unsure + 1;
  const width = scored + 1;
  const toAnswerCode = ({ answer }: Vote): number =>
    answer === 'unsure' ? unsure : indexOfReading(readings, answer);
  const toCode = (vote: Vote): number =>
    sourceIndexes.get(vote.source.name)! * width + (hasProbabilities(vote) ? scored : toAnswerCode(vote));
  const groups = groupByCodes(occurrences, ({ votes }) => votes.map(toCode));

  const patterns = groups.map(({ codes, members }) => {
    const pattern: VotePattern = { answers: [], probabilisticModels: [], isGoldAmbiguous: false, members };
    for (const code of codes) {
      const source = Math.floor(code / width);
      const answer = code % width;
      if (answer === scored) pattern.probabilisticModels.push(source);
      else if (answer !== unsure) pattern.answers.push({ source, answer });
      else if (sources[source]!.kind === 'gold') pattern.isGoldAmbiguous = true;
    }
    return pattern;
  });
  return { readings, sources, patterns };
}

function listSources(occurrences: readonly OccurrenceVotes[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { votes } of occurrences) {
    for (const { source } of votes) if (!sources.has(source.name)) sources.set(source.name, source);
  }
  return [...sources.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Groups the indexes of the items that have the same codes. The groups' order depends on their codes alone. */
export function groupByCodes<Item>(
  items: readonly Item[],
  toCodes: (item: Item) => number[],
): { codes: number[]; members: number[] }[] {
  const groups = new Map<number | string, { codes: number[]; members: number[] }>();
  items.forEach((item, index) => {
    const codes = toCodes(item);
    // A single vote is by far the commonest pattern, and needs no string key.
    const key = codes.length === 1 ? codes[0]! : codes.sort((a, b) => a - b).join();
    const group = groups.get(key);
    if (group) group.members.push(index);
    else groups.set(key, { codes, members: [index] });
  });
  return [...groups.values()].sort((a, b) => compareCodes(a.codes, b.codes));
}

function compareCodes(a: readonly number[], b: readonly number[]): number {
  if (a.length !== b.length) return a.length - b.length;
  const at = a.findIndex((code, i) => code !== b[i]);
  return at < 0 ? 0 : a[at]! - b[at]!;
}
