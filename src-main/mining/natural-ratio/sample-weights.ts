// How many of the text's sentences each labelled sentence of a sample stands for. bench/README.md gives the reasons.
import { bisectLeft, bisectRight, groups, min, sum } from 'd3-array';
import { coversText, isSupersededBy } from './sample-overlap.ts';
import type { Sample, SampledSentence } from './sampled-sentences.ts';

/** The share of a sample that may be left unread without holding back the rest. */
const SKIPPED_SHARE = 0.02;
/** The same share, among sampled sentences that were also mined or imported. */
const SKIPPED_SELECTED_SHARE = 0.1;

export interface Weighted {
  sentence: SampledSentence;
  weight: number;
}

export const sumWeights = (some: readonly Weighted[]): number => sum(some, ({ weight }) => weight);

function scaleWeights(total: number, some: readonly Weighted[]): Weighted[] {
  const factor = total / sumWeights(some);
  return some.map(({ sentence, weight }) => ({ sentence, weight: weight * factor }));
}

const partition = <Item>(items: readonly Item[], by: (item: Item) => unknown): Item[][] => [
  ...Map.groupBy(items, by).values(),
];
const joinStamps = (samples: readonly Sample[]): string => samples.map(({ stamp }) => stamp).join();
const isAnswered = ({ taggedAt, pickedAt }: SampledSentence): boolean =>
  taggedAt !== null || pickedAt !== null;
const byRateDescending = (a: Sample, b: Sample): number => b.rate - a.rate || (a.stamp < b.stamp ? -1 : 1);

/** Weights each text by its size. A text whose samples are not read far enough is left out, as if never sampled. */
export function weighSamples(sentences: readonly SampledSentence[]): Weighted[] {
  const all = [...new Set(sentences.flatMap(({ samples }) => samples))].sort(byRateDescending);
  const weighted: Weighted[] = [];
  const findCovering = (inner: Sample): Set<Sample> =>
    new Set(all.filter((outer) => coversText(outer, inner)));
  const listDrawn = (sample: Sample) => sentences.filter(({ samples }) => samples.includes(sample));
  const isRead = (sample: Sample): boolean => weighText(listDrawn(sample), findCovering(sample)).length > 0;
  const live = all.filter(({ isWithdrawn }) => !isWithdrawn);
  let remaining = live.filter(
    (inner) => !live.some((outer) => isSupersededBy(inner, outer) && isRead(outer)),
  );
  let unweighted = sentences;
  // A sentence that was drawn from several texts belongs to the one that was sampled most fully.
  for (let [densest] = remaining; densest; [densest] = remaining) {
    const covering = findCovering(densest);
    const same = remaining.filter((sample) => covering.has(sample) && coversText(densest, sample));
    const isDrawn = ({ samples }: SampledSentence): boolean => samples.some((one) => same.includes(one));
    const drawn = unweighted.filter(isDrawn);
    const read = weighText(drawn, covering);
    const size = drawn.filter(({ samples }) => samples.includes(densest)).length / densest.rate;
    if (read.length > 0 && size > 0) {
      weighted.push(...scaleWeights(size, read));
      unweighted = unweighted.filter((sentence) => !isDrawn(sentence));
    }
    remaining = remaining.filter((sample) => !same.includes(sample));
  }
  return weighted;
}

/**
 * Sentences that the same samples drew form a cohort: they were added together, and were open to the same mining.
 * Cohorts of one text are pooled by how much of each was read. Sentences that a sample of another text also drew form a
 * stratum, which keeps its share.
 */
function weighText(drawn: readonly SampledSentence[], covering: ReadonlySet<Sample>): Weighted[] {
  const strata = partition(drawn, ({ samples }) => joinStamps(samples.filter((one) => !covering.has(one))));
  const weighted = strata.flatMap((stratum) =>
    scaleWeights(stratum.length, weighCohorts(partition(stratum, ({ samples }) => joinStamps(samples)))),
  );
  return sumWeights(weighted) >= (1 - SKIPPED_SHARE) * drawn.length ? weighted : [];
}

/** Mined and imported sentences are labelled sooner, so they count only in step with the rest of their cohort. */
function weighCohorts(cohorts: readonly SampledSentence[][]): Weighted[] {
  const parts = cohorts.map((cohort) => {
    const sampledOnly = cohort.filter(({ selectedBy }) => selectedBy === null);
    const prefix = countReadPrefix(sampledOnly);
    const read = [...weighEqually(sampledOnly.slice(0, prefix)), ...weighTagged(sampledOnly.slice(prefix))];
    const selected = cohort.filter(({ selectedBy }) => selectedBy !== null);
    const bySelector = partition(selected, ({ selectedBy }) => selectedBy);
    return { sampledOnly, read, selected: bySelector.map(weighSelected) };
  });
  const computeShareRead = (some: typeof parts): number | null => {
    const size = sum(some, ({ sampledOnly }) => sampledOnly.length);
    return size === 0 ? null : sum(some, ({ read }) => sumWeights(read)) / size;
  };
  return parts.flatMap((part) => {
    const share = computeShareRead([part]) ?? computeShareRead(parts) ?? 1;
    if (share === 0 || part.selected.some(({ length }) => length === 0)) return [];
    const selected = part.selected.flatMap((group) => scaleWeights(share * sumWeights(group), group));
    return [...part.read, ...selected];
  });
}

const weighEqually = (sentences: readonly SampledSentence[]): Weighted[] =>
  sentences.map((sentence) => ({ sentence, weight: 1 }));

/** How far the sample has been read in order. It is stored shuffled, so any prefix is uniform. */
function countReadPrefix(sentences: readonly SampledSentence[]): number {
  let [prefix, skipped] = [0, 0];
  for (const [index, sentence] of sentences.entries()) {
    if (!isAnswered(sentence)) skipped++;
    else if (skipped <= SKIPPED_SHARE * (index + 1)) prefix = index + 1;
  }
  return prefix;
}

/** Mined sentences are queued likeliest first, so the expert's labels count only once nearly all have one. */
function weighSelected(group: readonly SampledSentence[]): Weighted[] {
  const unread = group.filter((sentence) => !isAnswered(sentence)).length;
  if (unread <= Math.max(1, SKIPPED_SELECTED_SHARE * group.length)) return weighEqually(group);
  return scaleWeights(group.length, weighTagged(group));
}

/**
 * Inverse-probability weights. Tagger batches are uniform, except that none holds a sentence that was picked out and
 * labelled earlier. So a picked sentence is weighted by the chance that a later batch would have held it.
 */
function weighTagged(sentences: readonly SampledSentence[]): Weighted[] {
  const tagged = sentences.filter(({ taggedAt }) => taggedAt !== null);
  const untagged = sentences.filter(({ taggedAt }) => taggedAt === null);
  const sentAt = estimateSendTimes(tagged);
  const pickTimes = untagged.flatMap(({ pickedAt }) => pickedAt ?? []).sort();
  return [
    ...weighEqually(tagged),
    ...untagged.flatMap((sentence) => {
      const next = sentence.pickedAt === null ? sentAt.length : bisectRight(sentAt, sentence.pickedAt);
      const nextSend = sentAt[next];
      if (nextSend === undefined) return [];
      const sentLater = sentAt.length - next;
      const passedOver = untagged.length - bisectLeft(pickTimes, nextSend);
      return [{ sentence, weight: sentLater / (sentLater + passedOver) }];
    }),
  ];
}

/**
 * When each sentence was sent, earliest first. A sentence that was picked and later returned by a tagger shows that
 * batches were out by then.
 */
function estimateSendTimes(tagged: readonly SampledSentence[]): string[] {
  const returns = groups(tagged, ({ taggedAt }) => taggedAt ?? '').sort(([a], [b]) => (a < b ? 1 : -1));
  let outBy: string | undefined;
  return returns
    .flatMap(([returnedAt, sentences]) => {
      const times = [returnedAt, outBy ?? returnedAt, ...sentences.flatMap(({ pickedAt }) => pickedAt ?? [])];
      const time = (outBy = min(times) ?? returnedAt);
      return sentences.map(() => time);
    })
    .reverse();
}
