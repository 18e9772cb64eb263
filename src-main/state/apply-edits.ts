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
import { computeEditHistory, computeMappings, computeAnalysisFields } from './edits.ts';

export function applyTextEdits(corpus: Corpus, keys: readonly OccurrenceKey[]): void {
  for (const [key, entries] of corpus.log.load({ keys })) {
    const { edits, now } = computeEditHistory(entries, 'text');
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
  const entries = corpus.log.loadInventoryEntries(homograph);
  const guideline = computeEditHistory(entries, 'guideline').now;
  if (guideline !== undefined) corpus.inventory.saveGuideline(homograph, guideline);
  corpus.parses.saveMappings(homograph, computeMappings(entries));

  const before = corpus.inventory.listRecords(homograph);
  if (batch !== undefined) refuseInconsistentEdit(homograph, before, entries, batch);
  const after = computeInventory(corpus, homograph, entries);
  const changed = after.filter((record, index) => !isDeepStrictEqual(record, before[index]));
  corpus.inventory.saveAll(homograph, changed);

  const outvoted = after.filter(
    ({ isRetired, digit }) => isRetired && corpus.votes.dropRunsFor(homograph, digit),
  );
  const affectsHomograph =
    outvoted.length > 0 ||
    corpus.parses.hasStale() ||
    after.some(({ standsFor }, index) => standsFor !== before[index]?.standsFor);
  if (affectsHomograph) corpus.assessments.markStale(homograph);
  return affectsHomograph;
}

/** The analyses as the log and the imports that stand would have them. */
export function computeInventory(
  corpus: Corpus,
  homograph: string,
  entries: readonly Entry[],
): AnalysisRecord[] {
  const loose = findOrphans(corpus, homograph, entries);
  const wished = corpus.inventory.listRecords(homograph).map((record) => ({
    ...applyAnalysisEdits(record, entries),
    isRetired: loose.some(({ digit }) => digit === record.digit),
  }));
  const records = breakMergeCycles(mergeDuplicateForms(wished));
  return records.map((record) => ({
    ...record,
    standsFor: followMerges(record, records).at(-1)?.digit ?? record.digit,
    isRetired: record.isRetired && !findUse(corpus, homograph, record.digit, records, entries),
  }));
}

/** The analyses that no standing import or edit brings. Each is retired, unless it is in use. */
function findOrphans(corpus: Corpus, homograph: string, entries: readonly Entry[]): AnalysisRecord[] {
  const listed = corpus.provenance.loadListedAnalyses(homograph);
  return corpus.inventory.listRecords(homograph).filter(({ digit }) => {
    const chain = computeEditHistory(entries, 'analysis', digit);
    return chain.standing.length === 0 && !(listed.get(digit) ?? chain.now !== null);
  });
}

/** Whether one of its analyses stays only because it is in use, so that replacing a decision may retire it. */
export function hasOrphanAnalysis(corpus: Corpus, homograph: string): boolean {
  return findOrphans(corpus, homograph, corpus.log.loadInventoryEntries(homograph)).some(
    ({ isRetired }) => !isRetired,
  );
}

function applyAnalysisEdits(record: AnalysisRecord, entries: readonly Entry[]): AnalysisRecord {
  const chain = computeEditHistory(entries, 'analysis', record.digit);
  const forms = chain.edits.flatMap(({ act: { was, value } }) => [
    value.pointed,
    ...(was ? [was.pointed] : []),
  ]);
  const unedited = { ...record, pointed: record.bornAs, mergedInto: null };
  return { ...unedited, ...computeAnalysisFields(chain), formerly: [...new Set(forms)] };
}

const byFirstForm = (a: AnalysisRecord, b: AnalysisRecord): number => (a.bornAs < b.bornAs ? -1 : 1);

/** An analysis that was respelled as another is merged into it, and keeps its first form. */
function mergeDuplicateForms(records: readonly AnalysisRecord[]): AnalysisRecord[] {
  return records.map((record) => {
    const owner =
      records.find(({ bornAs }) => bornAs === record.pointed) ??
      records.toSorted(byFirstForm).find(({ pointed }) => pointed === record.pointed);
    return !owner || owner === record
      ? record
      : { ...record, pointed: record.bornAs, mergedInto: record.mergedInto ?? owner.digit };
  });
}

/** Of analyses that were merged into each other, the first in the alphabet remains. */
function breakMergeCycles(records: readonly AnalysisRecord[]): AnalysisRecord[] {
  return records.map((record) => {
    const way = followMerges(record, records);
    const remains = way.at(-1)?.mergedInto === record.digit && way.toSorted(byFirstForm)[0] === record;
    return remains ? { ...record, mergedInto: null } : record;
  });
}

/** From an analysis along its merges, until they end or come round. */
function followMerges(start: AnalysisRecord, records: readonly AnalysisRecord[]): AnalysisRecord[] {
  // A set visits what is added during the loop.
  const way = new Set([start]);
  for (const { mergedInto } of way) way.add(records.find(({ digit }) => digit === mergedInto) ?? start);
  return [...way];
}

function refuseInconsistentEdit(
  homograph: string,
  records: readonly AnalysisRecord[],
  entries: readonly Entry[],
  batch: string,
): void {
  const [before, after] = [entries.filter((entry) => entry.batch !== batch), entries].map((some) =>
    records.map((record) => applyAnalysisEdits(record, some)),
  ) as [AnalysisRecord[], AnalysisRecord[]];
  const grows = (untangle: typeof breakMergeCycles): boolean => {
    const tangles = (some: AnalysisRecord[]): number =>
      new Set(untangle(some)).difference(new Set(some)).size;
    return tangles(after) > tangles(before);
  };
  if (grows(breakMergeCycles)) throw new UserError(say`That would merge an analysis into itself.`);
  if (grows(mergeDuplicateForms)) {
    throw new UserError(
      say`Two analyses of ${homograph} would have the same pointed form. Merge them instead.`,
    );
  }
}
