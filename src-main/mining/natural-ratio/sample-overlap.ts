// A corpus does not keep its raw texts. How two samples' texts relate is inferred from their sizes and their overlap.
import type { Sample } from './sampled-sentences.ts';

const STANDARD_ERRORS = 3.5;
/** A relative tolerance, since near duplicates and a few added or removed files do not make it another text. */
const SLACK = 0.02;

const countShared = (a: Sample, b: Sample): number => a.keys.intersection(b.keys).size;

/** A binomial test of whether each of the inner sample's sentences had this chance of being in the outer one. */
function overlapsBy(chance: number, outer: Sample, inner: Sample): boolean {
  const expected = chance * inner.keys.size;
  const noise = Math.sqrt(expected * (1 - chance));
  return Math.abs(countShared(outer, inner) - expected) <= STANDARD_ERRORS * noise + SLACK * expected + 1;
}

/** With one seed, the sample with the lower rate lies inside the other. */
const isNested = (outer: Sample, inner: Sample): boolean =>
  countShared(outer, inner) > 0 && overlapsBy(Math.min(1, outer.rate / inner.rate), outer, inner);

/** Whether the outer sample's text appears to include the inner sample's. */
export function coversText(outer: Sample, inner: Sample): boolean {
  if (outer === inner) return true;
  const sizeOf = ({ keys, rate }: Sample): number => keys.size / rate;
  const varianceOf = ({ keys, rate }: Sample): number => (1 - rate) / keys.size;
  const noise = Math.sqrt(varianceOf(outer) + varianceOf(inner));
  if (Math.log(sizeOf(inner) / sizeOf(outer)) > STANDARD_ERRORS * noise + SLACK) return false;
  if (isNested(outer, inner)) return true;
  const isRelated = countShared(outer, inner) > 0 || !inner.documents.isDisjointFrom(outer.documents);
  return isRelated && overlapsBy(outer.rate, outer, inner);
}

/** Whether a larger text that includes the inner sample's was sampled with another seed, and would count it twice. */
export function isSupersededBy(inner: Sample, outer: Sample): boolean {
  return (
    countShared(outer, inner) > 0 &&
    !isNested(outer, inner) &&
    coversText(outer, inner) &&
    !coversText(inner, outer)
  );
}
