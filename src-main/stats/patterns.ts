import type { Answer, Digit, Reading, Source, Vote } from '../concepts.ts';

/** Everything that is known about one occurrence. */
export interface Evidence {
  votes: readonly Vote[];
  decided: Reading | null;
}

/** A vote in numbers: indexes into the panel's sources and readings. */
export interface Voice {
  source: number;
  answer: number;
}

/** The occurrences that got the same answers from the same sources, and the same decision. */
export interface Pattern {
  /** By source. "Unsure" is left out. */
  voices: Voice[];
  /** The models that gave probabilities, which differ from member to member. They are not among the voices. */
  scorers: number[];
  /** A gold folder holds the line in two files. */
  torn: boolean;
  decided: number | null;
  /** Indexes into the evidence. */
  members: number[];
}

/** A homograph's votes, in an order that owes nothing to the order in which they came. */
export interface Panel {
  /** The digits, rising, and then "other". */
  readings: Reading[];
  sources: Source[];
  patterns: Pattern[];
}

export function isPerson({ kind }: Source): boolean {
  return kind === 'gold' || kind === 'tagger';
}

export function isScored({ source, answer, probabilities }: Vote): boolean {
  return probabilities !== null && typeof answer === 'number' && !isPerson(source);
}

/** A digit that is not listed is "other". */
export function indexOfReading(readings: readonly Answer[], answer: Answer): number {
  const index = readings.indexOf(answer);
  return index < 0 ? readings.length - 1 : index;
}

export function convene(digits: readonly Digit[], evidence: readonly Evidence[]): Panel {
  const readings: Reading[] = [...digits.toSorted((a, b) => a - b), 'other'];
  const sources = sourcesOf(evidence);
  const seats = new Map(sources.map(({ name }, index) => [name, index]));

  // A code is a seat and an answer in one number. The expert sits last.
  const unsure = readings.length;
  const scored = unsure + 1;
  const width = scored + 1;
  const codeOf = (vote: Vote): number =>
    seats.get(vote.source.name)! * width +
    (isScored(vote) ? scored : vote.answer === 'unsure' ? unsure : indexOfReading(readings, vote.answer));
  const groups = groupByCodes(evidence, ({ votes, decided }) => {
    const codes = votes.map(codeOf);
    if (decided !== null) codes.push(sources.length * width + indexOfReading(readings, decided));
    return codes;
  });

  const patterns = groups.map(({ codes, members }) => {
    const pattern: Pattern = { voices: [], scorers: [], torn: false, decided: null, members };
    for (const code of codes) {
      const source = Math.floor(code / width);
      const answer = code % width;
      if (source === sources.length) pattern.decided = answer;
      else if (answer === scored) pattern.scorers.push(source);
      else if (answer !== unsure) pattern.voices.push({ source, answer });
      else if (sources[source]!.kind === 'gold') pattern.torn = true;
    }
    return pattern;
  });
  return { readings, sources, patterns };
}

function sourcesOf(evidence: readonly Evidence[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { votes } of evidence) {
    for (const { source } of votes) if (!sources.has(source.name)) sources.set(source.name, source);
  }
  return [...sources.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

interface Branch {
  members: number[];
  next: Map<number, Branch> | null;
}

/** Groups the indexes of the items that have the same codes, in the order of the codes. */
export function groupByCodes<Item>(
  items: readonly Item[],
  codesOf: (item: Item) => number[],
): { codes: number[]; members: number[] }[] {
  const root: Branch = { members: [], next: null };
  items.forEach((item, index) => {
    const codes = codesOf(item);
    if (codes.length > 1) codes.sort((a, b) => a - b);
    let branch = root;
    for (const code of codes) {
      const next = (branch.next ??= new Map<number, Branch>());
      if (!next.has(code)) next.set(code, { members: [], next: null });
      branch = next.get(code)!;
    }
    branch.members.push(index);
  });

  const groups: { codes: number[]; members: number[] }[] = [];
  const collect = ({ members, next }: Branch, codes: number[]): void => {
    if (members.length > 0) groups.push({ codes, members });
    if (next === null) return;
    for (const code of [...next.keys()].sort((a, b) => a - b)) collect(next.get(code)!, [...codes, code]);
  };
  collect(root, []);
  return groups;
}
