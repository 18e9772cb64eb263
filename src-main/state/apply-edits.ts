// The inventory, the parses' mappings and the sentences' text follow from the log. This brings their rows in step with it.
import { isDeepStrictEqual } from 'node:util';
import type { Corpus } from '../corpus/corpus.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { UserError } from '../util/errors.ts';
import { say } from '../i18n/say.ts';
import { findUse } from './analysis-uses.ts';
import { chainOf, computeMappings, fieldsOf } from './edits.ts';

export function applyTextEdits(corpus: Corpus, keys: readonly OccurrenceKey[]): void {
  for (const [key, entries] of corpus.log.load({ keys })) {
    const { edits, now } = chainOf(entries, 'text');
    const homograph = entries[0]?.homograph;
    if (!now || homograph === undefined) continue;
    // Every text that it has had stays an alias, since a gold folder may hold any of them.
    for (const sentence of [...edits.map(({ act }) => act.value), now])
      corpus.occurrences.rewrite(key, identifyOccurrence(homograph, sentence));
  }
}

/**
 * True where analyses were merged, parted or lost a model's votes, which leaves the homograph to be reassessed.
 * The expert's own `batch` is refused if it makes a tangle. One that two copies made between them is undone.
 */
export function applyInventoryEdits(corpus: Corpus, homograph: string, batch?: string): boolean {
  const entries = corpus.log.ofInventory(homograph);
  const guideline = chainOf(entries, 'guideline').now;
  if (guideline !== undefined) corpus.inventory.saveGuideline(homograph, guideline);
  corpus.parses.saveMappings(homograph, computeMappings(entries));

  const before = corpus.inventory.listRecords(homograph);
  if (batch !== undefined) refuseNewTangles(homograph, before, entries, batch);
  const after = inventoryOf(corpus, homograph, entries);
  const changed = after.filter((record, index) => !isDeepStrictEqual(record, before[index]));
  corpus.inventory.saveAll(homograph, changed);

  const outvoted = after.filter(
    ({ isRetired, digit }) => isRetired && corpus.votes.dropRunsFor(homograph, digit),
  );
  const isSweeping =
    outvoted.length > 0 ||
    corpus.parses.hasStale() ||
    after.some(({ standsFor }, index) => standsFor !== before[index]?.standsFor);
  if (isSweeping) corpus.assessments.markStale(homograph);
  return isSweeping;
}

/** The analyses as the log and the imports that stand would have them. */
export function inventoryOf(corpus: Corpus, homograph: string, entries: readonly Entry[]): AnalysisRecord[] {
  const loose = findLoose(corpus, homograph, entries);
  const wished = corpus.inventory.listRecords(homograph).map((record) => ({
    ...edited(record, entries),
    isRetired: loose.some(({ digit }) => digit === record.digit),
  }));
  const records = withoutCircles(withoutNamesakes(wished));
  return records.map((record) => ({
    ...record,
    standsFor: mergesFrom(record, records).at(-1)?.digit ?? record.digit,
    isRetired: record.isRetired && !findUse(corpus, homograph, record.digit, records, entries),
  }));
}

/** The analyses that no standing import or edit brings. Each is retired, unless it is in use. */
function findLoose(corpus: Corpus, homograph: string, entries: readonly Entry[]): AnalysisRecord[] {
  const listed = corpus.provenance.loadListedAnalyses(homograph);
  return corpus.inventory.listRecords(homograph).filter(({ digit }) => {
    const chain = chainOf(entries, 'analysis', digit);
    return chain.standing.length === 0 && !(listed.get(digit) ?? chain.now !== null);
  });
}

/** Whether one of its analyses stays only because it is in use, so that replacing a decision may retire it. */
export function hasLooseAnalysis(corpus: Corpus, homograph: string): boolean {
  return findLoose(corpus, homograph, corpus.log.ofInventory(homograph)).some(({ isRetired }) => !isRetired);
}

function edited(record: AnalysisRecord, entries: readonly Entry[]): AnalysisRecord {
  const chain = chainOf(entries, 'analysis', record.digit);
  const forms = chain.edits.flatMap(({ act: { was, value } }) => [
    value.pointed,
    ...(was ? [was.pointed] : []),
  ]);
  const unedited = { ...record, pointed: record.bornAs, mergedInto: null };
  return { ...unedited, ...fieldsOf(chain), formerly: [...new Set(forms)] };
}

const byBirth = (a: AnalysisRecord, b: AnalysisRecord): number => (a.bornAs < b.bornAs ? -1 : 1);

/** An analysis that was respelled as another is merged into it, and keeps its first form. */
function withoutNamesakes(records: readonly AnalysisRecord[]): AnalysisRecord[] {
  return records.map((record) => {
    const owner =
      records.find(({ bornAs }) => bornAs === record.pointed) ??
      records.toSorted(byBirth).find(({ pointed }) => pointed === record.pointed);
    return !owner || owner === record
      ? record
      : { ...record, pointed: record.bornAs, mergedInto: record.mergedInto ?? owner.digit };
  });
}

/** Of analyses that were merged into each other, the first in the alphabet remains. */
function withoutCircles(records: readonly AnalysisRecord[]): AnalysisRecord[] {
  return records.map((record) => {
    const way = mergesFrom(record, records);
    const remains = way.at(-1)?.mergedInto === record.digit && way.toSorted(byBirth)[0] === record;
    return remains ? { ...record, mergedInto: null } : record;
  });
}

/** From an analysis along its merges, until they end or come round. */
function mergesFrom(start: AnalysisRecord, records: readonly AnalysisRecord[]): AnalysisRecord[] {
  // A set visits what is added during the loop.
  const way = new Set([start]);
  for (const { mergedInto } of way) way.add(records.find(({ digit }) => digit === mergedInto) ?? start);
  return [...way];
}

function refuseNewTangles(
  homograph: string,
  records: readonly AnalysisRecord[],
  entries: readonly Entry[],
  batch: string,
): void {
  const [before, after] = [entries.filter((entry) => entry.batch !== batch), entries].map((some) =>
    records.map((record) => edited(record, some)),
  ) as [AnalysisRecord[], AnalysisRecord[]];
  const grows = (untangle: typeof withoutCircles): boolean => {
    const tangles = (some: AnalysisRecord[]): number =>
      new Set(untangle(some)).difference(new Set(some)).size;
    return tangles(after) > tangles(before);
  };
  if (grows(withoutCircles)) throw new UserError(say`That would merge an analysis into itself.`);
  if (grows(withoutNamesakes)) {
    throw new UserError(
      say`Two analyses of ${homograph} would have the same pointed form. Merge them instead.`,
    );
  }
}
