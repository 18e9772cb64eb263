// Updates the stored inventory, parse mappings and edited sentences from the log, which is their source of truth.
import { isDeepStrictEqual } from 'node:util';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { FROM_GOLD_FOLDER } from '../corpus/stores/gold-lines.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { findUse } from './analysis-uses.ts';
import { computeEditHistory, computeMappings, computeAnalysisFields } from './edits.ts';

export function applyTextEdits(corpus: Corpus, keys: readonly OccurrenceKey[]): void {
  for (const [key, entries] of corpus.log.load({ keys })) {
    const { edits, now } = computeEditHistory(entries, 'text');
    const homograph = entries[0]?.homograph;
    if (!now || homograph === undefined) continue;
    // Each earlier text stays as an alias of the id, since a gold folder may still hold it.
    for (const sentence of [...edits.map(({ act }) => act.value), now])
      corpus.occurrences.rewrite(key, identifyOccurrence(homograph, sentence));
  }
}

/**
 * Returns true, and marks the homograph stale, where analyses were merged or unmerged, or a model's votes were dropped.
 * A merge cycle or a duplicate form is refused if the expert's own `batch` causes it, and resolved if it comes from
 * merging two copies.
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

  const retired = after.filter(({ isRetired }) => isRetired);
  const droppedRuns = retired.filter(({ digit }) => corpus.votes.dropRunsFor(homograph, digit));
  const mergesChanged = after.some(({ standsFor }, index) => standsFor !== before[index]?.standsFor);
  const affectsHomograph = droppedRuns.length > 0 || corpus.parses.hasStale() || mergesChanged;
  if (affectsHomograph) corpus.assessments.markStale(homograph);
  return affectsHomograph;
}

/** The analyses according to the log and the imports that are not withdrawn. */
export function computeInventory(
  corpus: Corpus,
  homograph: string,
  entries: readonly Entry[],
): AnalysisRecord[] {
  const orphans = findOrphans(corpus, homograph, entries);
  const edited = corpus.inventory.listRecords(homograph).map((record) => ({
    ...applyAnalysisEdits(record, entries),
    isRetired: orphans.some(({ digit }) => digit === record.digit),
  }));
  const records = breakMergeCycles(mergeDuplicateForms(edited));
  return records.map((record) => ({
    ...record,
    standsFor: followMerges(record, records).at(-1)?.digit ?? record.digit,
    isRetired: record.isRetired && !findUse(corpus, homograph, record.digit, records, entries),
  }));
}

/** The analyses that no standing import or expert's edit lists. An orphan is retired unless something still refers to it. */
function findOrphans(corpus: Corpus, homograph: string, entries: readonly Entry[]): AnalysisRecord[] {
  const listed = corpus.provenance.loadListedAnalyses(homograph);
  return corpus.inventory.listRecords(homograph).filter(({ digit }) => {
    const history = computeEditHistory(entries, 'analysis', digit);
    const isEdited = history.standing.some(({ how }) => how !== FROM_GOLD_FOLDER);
    return !isEdited && !(listed.get(digit) ?? history.now !== null);
  });
}

/** Whether an orphan is kept only by references to it, so that superseding a decision may retire it. */
export function hasOrphanAnalysis(corpus: Corpus, homograph: string): boolean {
  const entries = corpus.log.loadInventoryEntries(homograph);
  return findOrphans(corpus, homograph, entries).some(({ isRetired }) => !isRetired);
}

function applyAnalysisEdits(record: AnalysisRecord, entries: readonly Entry[]): AnalysisRecord {
  const history = computeEditHistory(entries, 'analysis', record.digit);
  const versions = history.edits.flatMap(({ act }) => (act.was ? [act.value, act.was] : [act.value]));
  const unedited = { ...record, pointed: record.bornAs, mergedInto: null };
  const formerly = [...new Set(versions.map(({ pointed }) => pointed))];
  return { ...unedited, ...computeAnalysisFields(history), formerly };
}

const byFirstForm = (a: AnalysisRecord, b: AnalysisRecord): number => (a.bornAs < b.bornAs ? -1 : 1);

/** An analysis that was respelled to another's form is merged into that one, and returns to its first form. */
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

/** In a cycle of merges, the analysis whose first form sorts first is kept. */
function breakMergeCycles(records: readonly AnalysisRecord[]): AnalysisRecord[] {
  return records.map((record) => {
    const chain = followMerges(record, records);
    const remains = chain.at(-1)?.mergedInto === record.digit && chain.toSorted(byFirstForm)[0] === record;
    return remains ? { ...record, mergedInto: null } : record;
  });
}

/** The chain of merges from `start`, up to its end or until it cycles. */
function followMerges(start: AnalysisRecord, records: readonly AnalysisRecord[]): AnalysisRecord[] {
  // A set visits what is added during the loop.
  const chain = new Set([start]);
  for (const { mergedInto } of chain) chain.add(records.find(({ digit }) => digit === mergedInto) ?? start);
  return [...chain];
}

function refuseInconsistentEdit(
  homograph: string,
  records: readonly AnalysisRecord[],
  entries: readonly Entry[],
  batch: string,
): void {
  const earlier = entries.filter((entry) => entry.batch !== batch);
  const before = records.map((record) => applyAnalysisEdits(record, earlier));
  const after = records.map((record) => applyAnalysisEdits(record, entries));
  const needsMoreOf = (repair: typeof breakMergeCycles): boolean => {
    const countRepairs = (some: AnalysisRecord[]): number =>
      repair(some).filter((record) => !some.includes(record)).length;
    return countRepairs(after) > countRepairs(before);
  };
  if (needsMoreOf(breakMergeCycles)) throw new UserError(say`That would merge an analysis into itself.`);
  if (needsMoreOf(mergeDuplicateForms)) {
    throw new UserError(
      say`Two analyses of ${homograph} would have the same pointed form. Merge them instead.`,
    );
  }
}
