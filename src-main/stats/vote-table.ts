import type { Answer, Digit, Reading, Source, Vote } from '../concepts/index.ts';

/** The votes on one occurrence. */
export interface OccurrenceVotes {
  votes: readonly Vote[];
}

/** A vote in numbers: indexes into the panel's sources and readings. */
export interface IndexedVote {
  source: number;
  answer: number;
}

/** The occurrences that got the same answers from the same sources. */
export interface VotePattern {
  /** By source. "Unsure" is left out. */
  voices: IndexedVote[];
  /** The models that gave probabilities, which differ from member to member. They are not among the voices. */
  scorers: number[];
  /** A gold folder holds the line in two files. */
  torn: boolean;
  /** Indexes into the evidence. */
  members: number[];
}

/** A homograph's votes, in an order that owes nothing to the order in which they came. */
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

export function buildVoteTable(digits: readonly Digit[], evidence: readonly OccurrenceVotes[]): VoteTable {
  const readings: Reading[] = [...digits.toSorted((a, b) => a - b), 'other'];
  const sources = sourcesOf(evidence);
  const seats = new Map(sources.map(({ name }, index) => [name, index]));

  // A code is a seat and an answer in one number.
  const unsure = readings.length;
  const scored = unsure + 1;
  const width = scored + 1;
  const codeOf = (vote: Vote): number =>
    seats.get(vote.source.name)! * width +
    (hasProbabilities(vote)
      ? scored
      : vote.answer === 'unsure'
        ? unsure
        : indexOfReading(readings, vote.answer));
  const groups = groupByCodes(evidence, ({ votes }) => votes.map(codeOf));

  const patterns = groups.map(({ codes, members }) => {
    const pattern: VotePattern = { voices: [], scorers: [], torn: false, members };
    for (const code of codes) {
      const source = Math.floor(code / width);
      const answer = code % width;
      if (answer === scored) pattern.scorers.push(source);
      else if (answer !== unsure) pattern.voices.push({ source, answer });
      else if (sources[source]!.kind === 'gold') pattern.torn = true;
    }
    return pattern;
  });
  return { readings, sources, patterns };
}

function sourcesOf(evidence: readonly OccurrenceVotes[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { votes } of evidence) {
    for (const { source } of votes) if (!sources.has(source.name)) sources.set(source.name, source);
  }
  return [...sources.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Groups the indexes of the items that have the same codes. The groups' order depends on their codes alone. */
export function groupByCodes<Item>(
  items: readonly Item[],
  codesOf: (item: Item) => number[],
): { codes: number[]; members: number[] }[] {
  const groups = new Map<number | string, { codes: number[]; members: number[] }>();
  items.forEach((item, index) => {
    const codes = codesOf(item);
    // A lone vote is by far the commonest case, and needs no string.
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
