// How many of the text's sentences each labelled sentence of a sample stands for. docs/mining.md gives the reasons.
import { bisectLeft, bisectRight, sum } from 'd3-array';
import { coversText, isSupersededBy } from './sample-overlap.ts';
import type { Sample, SampledSentence } from './sampled-sentences.ts';

/** The share of a sample that may be left unread without holding back the rest. */
const SKIPPED_SHARE = 0.02;
/** The same among sentences that were mined or imported. */
const SKIPPED_SELECTED_SHARE = 0.1;

export interface Weighted {
  sentence: SampledSentence;
  weight: number;
}

export const totalWeight = (some: readonly Weighted[]): number => sum(some.map(({ weight }) => weight));

function scaledTo(total: number, some: readonly Weighted[]): Weighted[] {
  const factor = total / totalWeight(some);
  return some.map(({ sentence, weight }) => ({ sentence, weight: weight * factor }));
}

const groupsOf = <Item>(items: readonly Item[], by: (item: Item) => unknown): Item[][] => [
  ...Map.groupBy(items, by).values(),
];
const nameOf = (samples: readonly Sample[]): string => samples.map(({ stamp }) => stamp).join();
const isSettled = ({ taggedAt, pickedAt }: SampledSentence): boolean =>
  taggedAt !== null || pickedAt !== null;
const byFullness = (a: Sample, b: Sample): number => b.rate - a.rate || (a.stamp < b.stamp ? -1 : 1);

/** Each text counts by its size. One whose samples are not read far enough is left out, as if never sampled. */
export function weighSamples(sentences: readonly SampledSentence[]): Weighted[] {
  const all = [...new Set(sentences.flatMap(({ samples }) => samples))].sort(byFullness);
  const weighted: Weighted[] = [];
  const findHolding = (inner: Sample): Set<Sample> =>
    new Set(all.filter((outer) => coversText(outer, inner)));
  const isRead = (sample: Sample): boolean =>
    weighText(
      sentences.filter(({ samples }) => samples.includes(sample)),
      findHolding(sample),
    ).length > 0;
  const live = all.filter(({ isWithdrawn }) => !isWithdrawn);
  let standing = live.filter((inner) => !live.some((outer) => isSupersededBy(inner, outer) && isRead(outer)));
  let left = sentences;
  // A sentence that was drawn from several texts belongs to the one that was sampled most fully.
  for (let [fullest] = standing; fullest; [fullest] = standing) {
    const holding = findHolding(fullest);
    const same = standing.filter((sample) => holding.has(sample) && coversText(fullest, sample));
    const isDrawn = ({ samples }: SampledSentence): boolean => samples.some((one) => same.includes(one));
    const drawn = left.filter(isDrawn);
    const read = weighText(drawn, holding);
    const size = drawn.filter(({ samples }) => samples.includes(fullest)).length / fullest.rate;
    if (read.length > 0 && size > 0) {
      weighted.push(...scaledTo(size, read));
      left = left.filter((sentence) => !isDrawn(sentence));
    }
    standing = standing.filter((sample) => !same.includes(sample));
  }
  return weighted;
}

/**
 * Sentences that the same samples drew form a cohort: they arrived together, and met the same mining. Cohorts of
 * one text are pooled by how much of each was read. What a sample of another text drew keeps its own share.
 */
function weighText(drawn: readonly SampledSentence[], holding: ReadonlySet<Sample>): Weighted[] {
  const strata = groupsOf(drawn, ({ samples }) => nameOf(samples.filter((one) => !holding.has(one))));
  const weighted = strata.flatMap((stratum) =>
    scaledTo(stratum.length, weighCohorts(groupsOf(stratum, ({ samples }) => nameOf(samples)))),
  );
  return totalWeight(weighted) >= (1 - SKIPPED_SHARE) * drawn.length ? weighted : [];
}

/** Mined and imported sentences are labelled sooner, so they count only in step with the rest of their cohort. */
function weighCohorts(cohorts: readonly SampledSentence[][]): Weighted[] {
  const parts = cohorts.map((cohort) => {
    const byLot = cohort.filter(({ selectedBy }) => selectedBy === null);
    const run = countOpeningRun(byLot);
    const read = [...weighEqually(byLot.slice(0, run)), ...weighTagged(byLot.slice(run))];
    const selected = cohort.filter(({ selectedBy }) => selectedBy !== null);
    return { byLot, read, selected: groupsOf(selected, ({ selectedBy }) => selectedBy).map(weighSelected) };
  });
  const shareRead = (some: typeof parts): number | null => {
    const size = sum(some.map(({ byLot }) => byLot.length));
    return size === 0 ? null : sum(some.map(({ read }) => totalWeight(read))) / size;
  };
  return parts.flatMap((part) => {
    const share = shareRead([part]) ?? shareRead(parts) ?? 1;
    if (share === 0 || part.selected.some(({ length }) => length === 0)) return [];
    return [...part.read, ...part.selected.flatMap((group) => scaledTo(share * totalWeight(group), group))];
  });
}

const weighEqually = (sentences: readonly SampledSentence[]): Weighted[] =>
  sentences.map((sentence) => ({ sentence, weight: 1 }));

/** A sample arrives shuffled, so its opening run is uniform, whoever labelled it. */
function countOpeningRun(sentences: readonly SampledSentence[]): number {
  let [run, skipped] = [0, 0];
  for (const [index, sentence] of sentences.entries()) {
    if (!isSettled(sentence)) skipped++;
    else if (skipped <= SKIPPED_SHARE * (index + 1)) run = index + 1;
  }
  return run;
}

/** These arrive likeliest first, so the expert's labels count only once nearly all have one. Empty until then. */
function weighSelected(group: readonly SampledSentence[]): Weighted[] {
  const unread = group.filter((sentence) => !isSettled(sentence)).length;
  if (unread <= Math.max(1, SKIPPED_SELECTED_SHARE * group.length)) return weighEqually(group);
  return scaledTo(group.length, weighTagged(group));
}

/**
 * What taggers were dealt is uniform, except that no batch holds a sentence that was picked out and settled before.
 * So a picked sentence counts by the chance that a later batch would have held it.
 */
function weighTagged(sentences: readonly SampledSentence[]): Weighted[] {
  const tagged = sentences.filter(({ taggedAt }) => taggedAt !== null);
  const untagged = sentences.filter(({ taggedAt }) => taggedAt === null);
  const dealtAt = estimateDealingTimes(tagged);
  const pickTimes = untagged.flatMap(({ pickedAt }) => pickedAt ?? []).sort();
  return [
    ...weighEqually(tagged),
    ...untagged.flatMap((sentence) => {
      const next = sentence.pickedAt === null ? dealtAt.length : bisectRight(dealtAt, sentence.pickedAt);
      const nextDealing = dealtAt[next];
      if (nextDealing === undefined) return [];
      const dealtLater = dealtAt.length - next;
      const passedOver = untagged.length - bisectLeft(pickTimes, nextDealing);
      return [{ sentence, weight: dealtLater / (dealtLater + passedOver) }];
    }),
  ];
}

/** Earliest first. A sentence that was picked and then came back from a tagger shows that batches were out by then. */
function estimateDealingTimes(tagged: readonly SampledSentence[]): string[] {
  const returns = [...Map.groupBy(tagged, ({ taggedAt }) => taggedAt ?? '')].sort(([a], [b]) =>
    a < b ? 1 : -1,
  );
  let outBy: string | undefined;
  return returns
    .flatMap(([returnedAt, sentences]) => {
      const times = [returnedAt, outBy ?? returnedAt, ...sentences.flatMap(({ pickedAt }) => pickedAt ?? [])];
      const time = (outBy = times.reduce((a, b) => (a < b ? a : b)));
      return sentences.map(() => time);
    })
    .reverse();
}
