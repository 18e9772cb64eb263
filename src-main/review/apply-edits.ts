// The inventory and the sentences' text follow from the log. This brings their rows in step with it.
import type { Digit } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { AnalysisRecord } from '../corpus/inventory.ts';
import type { Edit, Entry } from '../corpus/log.ts';
import { identify } from '../corpus/occurrences.ts';
import type { Key } from '../corpus/scope.ts';
import { UserError } from '../errors.ts';
import { say } from '../wording/say.ts';
import { standingEntries } from './standing.ts';

type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

/** A subject's edits, and what they come to. Of edits that were made apart, every copy picks the same. */
function chainOf<Kind extends Edit['kind']>(entries: readonly Entry[], kind: Kind, digit?: Digit) {
  const editsIn = (some: readonly Entry[]): EditOf<Kind>[] =>
    some.flatMap(({ act }) =>
      act.kind === kind && (!('digit' in act) || act.digit === digit) ? [act as EditOf<Kind>] : [],
    );
  const edits = editsIn(entries);
  const [standing] = editsIn(standingEntries(entries).sort((a, b) => (a.id < b.id ? -1 : 1)));
  const now = (standing ? standing.value : edits[0]?.was) as EditOf<Kind>['was'] | undefined;
  return { edits, now };
}

export function applyTextEdits(corpus: Corpus, keys: readonly Key[]): void {
  for (const [key, entries] of corpus.log.of({ keys })) {
    const { edits, now } = chainOf(entries, 'text');
    const homograph = entries[0]?.homograph;
    if (!now || homograph === undefined) continue;
    // Every text that it has had stays an alias, since a gold folder may hold any of them.
    for (const sentence of [...edits.map(({ value }) => value), now])
      corpus.occurrences.rewrite(key, identify(homograph, sentence));
  }
}

/** True where analyses were merged or parted, which leaves the homograph to be reassessed. */
export function applyInventoryEdits(corpus: Corpus, homograph: string): boolean {
  const entries = corpus.log.ofInventory(homograph);
  if (entries.length === 0) return false;
  const guideline = chainOf(entries, 'guideline').now;
  if (guideline !== undefined) corpus.inventory.saveGuideline(homograph, guideline);

  const before = corpus.inventory.recordsOf(homograph);
  const edited = before.map((record) => {
    const { edits, now } = chainOf(entries, 'analysis', record.digit);
    if (now === undefined) return record;
    const forms = edits.flatMap(({ was, value }) => [value.pointed, ...(was ? [was.pointed] : [])]);
    return { ...record, ...now, formerly: [...new Set(forms)], isRetired: now === null };
  });
  const after = edited.map((record) => ({
    ...record,
    standsFor: endOfMerges(record, edited),
    isRetired: record.isRetired && !isInUse(corpus, homograph, record.digit, edited),
  }));
  if (new Set(after.map(({ pointed }) => pointed)).size < after.length) {
    throw new UserError(
      say`Two analyses of ${homograph} would have the same pointed form. Merge them instead.`,
    );
  }
  for (const record of after) corpus.inventory.save(homograph, record);

  const isSweeping = after.some(({ standsFor }, index) => standsFor !== before[index]?.standsFor);
  if (isSweeping) corpus.assessments.markStale(homograph);
  return isSweeping;
}

function endOfMerges(start: AnalysisRecord, records: readonly AnalysisRecord[]): Digit {
  const visited = new Set([start.digit]);
  let end = start.digit;
  for (const digit of visited) {
    const next = records.find((record) => record.digit === digit)?.mergedInto ?? null;
    if (next !== null && visited.has(next))
      throw new UserError(say`That would merge an analysis into itself.`);
    if (next !== null) visited.add((end = next));
  }
  return end;
}

/** Undoing the adding of an analysis leaves it for as long as anything else refers to it. */
function isInUse(
  corpus: Corpus,
  homograph: string,
  digit: Digit,
  records: readonly AnalysisRecord[],
): boolean {
  const isChosen = (entries: Entry[]): boolean =>
    standingEntries(entries).some(({ act }) => 'reading' in act && act.reading === digit);
  return (
    records.some(({ mergedInto }) => mergedInto === digit) ||
    corpus.log.of({ homograph }).values().some(isChosen) ||
    corpus.votes
      .of({ homograph })
      .values()
      .some((votes) => votes.some(({ answer }) => answer === digit))
  );
}
