// Simulated errors on real sentences. Each scenario starts from one homograph's labels as a blind reading corrected them.
import { toContext, findNeighbours } from '../../src-main/hebrew/sentence.ts';
import type { Random } from '../accuracy/random.ts';
import type { Line } from './corpus.ts';
import type { ReadLine } from './data.ts';

export type Scenario = (clean: readonly ReadLine[], random: Random) => Line[];

/** Leaves out unlisted readings and repeated lines, and puts the rest under their true readings. */
export function cleaned(lines: readonly ReadLine[]): ReadLine[] {
  const distinct = new Map(lines.map((line) => [line.id, line]));
  return [...distinct.values()].flatMap((line) =>
    line.truth === 'other' ? [] : [{ ...line, label: line.truth }],
  );
}

const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)] as Item;

const formsOf = (lines: readonly ReadLine[]): string[] => [...new Set(lines.map(({ label }) => label))];

function slip(label: string, forms: readonly string[], rate: number, random: Random): string {
  return random() < rate
    ? pick(
        forms.filter((form) => form !== label),
        random,
      )
    : label;
}

function withSlips(lines: readonly ReadLine[], rate: number, random: Random): ReadLine[] {
  const forms = formsOf(lines);
  return lines.map((line) => ({ ...line, label: slip(line.label, forms, rate, random) }));
}

/** Two collocations of six lines or more, each mislabelled nine times in ten. */
function withHabits(lines: readonly ReadLine[], random: Random): ReadLine[] {
  const groups = Map.groupBy(
    lines,
    ({ sentence, homograph, label }) => `${findNeighbours(toContext(sentence, homograph)).after} ${label}`,
  );
  const candidates = [...groups].filter(
    ([name, { length }]) => /^\p{L}/u.test(name) && length >= 6 && length <= 0.03 * lines.length,
  );
  const mistaken = new Map<ReadLine, string>();
  for (let habit = 0; habit < Math.min(2, candidates.length); habit++) {
    const [, members] = pick(candidates, random);
    const label = slip(members[0]?.label ?? '', formsOf(lines), 1, random);
    for (const line of members) if (random() < 0.9) mistaken.set(line, label);
  }
  return lines.map((line) => ({ ...line, label: mistaken.get(line) ?? line.label }));
}

/** One analysis loses its file, and 1% to 4% of all lines have it, under another's. It takes three analyses. */
function withUnlisted(lines: readonly ReadLine[], random: Random): ReadLine[] {
  const forms = formsOf(lines);
  if (forms.length < 3) return [];
  const unlisted = pick(forms, random);
  const label = slip(unlisted, forms, 1, random);
  const [rest, own] = [false, true].map((is) => lines.filter((line) => (line.label === unlisted) === is));
  const share = ((0.01 + 0.03 * random()) * (rest?.length ?? 0)) / (own?.length ?? 1);
  return [
    ...(rest ?? []),
    ...(own ?? []).flatMap((line) => (random() < share ? [{ ...line, label, truth: 'other' }] : [])),
  ];
}

/** Each simulated tagger slips at their own rate, apart from the others. */
function fromTaggers(lines: readonly ReadLine[], rates: readonly number[], random: Random): Line[] {
  const forms = formsOf(lines);
  return lines.map((line) => ({
    ...line,
    votes: rates.map((rate) => slip(line.label, forms, rate, random)),
  }));
}

export const SCENARIOS = {
  'clean gold': (clean) => [...clean],
  slips: (clean, random) => withSlips(clean, 0.02, random),
  habits: (clean, random) => withSlips(withHabits(clean, random), 0.005, random),
  'unlisted readings': (clean, random) => withSlips(withUnlisted(clean, random), 0.005, random),
  'one tagger': (clean, random) => fromTaggers(clean, [0.04], random),
  'a careless tagger among four': (clean, random) =>
    fromTaggers(clean, [0.01, 0.01, 0.02, 0.2], random).map(({ votes = [], ...line }, row) => ({
      ...line,
      votes: votes.map((vote, tagger) => (tagger === row % votes.length ? vote : '')),
    })),
  'three taggers': (clean, random) => fromTaggers(clean, [0.04, 0.08, 0.12], random),
  'taggers who share habits': (clean, random) =>
    fromTaggers(withHabits(clean, random), [0.02, 0.03, 0.06], random),
} satisfies Record<string, Scenario>;
