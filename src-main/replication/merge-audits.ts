// Serializes an audit as JSON that means the same in every copy of a corpus, and merges such records.
import { isDeepStrictEqual } from 'node:util';
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Answer } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { Audit, AuditItem } from '../corpus/stores/audits.ts';
import { type AnalysisRecord } from '../corpus/stores/inventory.ts';
import { findAnalysis, isSameAnalysis } from '../hebrew/readings.ts';
import { finishAudits } from '../state/audit-judging.ts';
import { memoize } from '../util/memoize.ts';

export interface AuditRecord extends Omit<Audit, 'id'> {
  /** In the order of reading. An analysis is named by its first pointed form. */
  items: { occurrence: string; label: string; blindAnswer: string | null; revision: number }[];
  /** The ids of log entries. */
  judgements: string[];
}

export function serializeAudit(corpus: Corpus, { id, ...audit }: Audit): AuditRecord {
  const items = corpus.audits.listItems(id);
  const keys = items.map(({ key }) => key);
  const occurrences = loadOccurrences(corpus, keys);
  return {
    ...audit,
    items: items.map(({ key, label, blindAnswer, revision }) => {
      const { id: occurrence = '', analyses = [] } = occurrences.get(key) ?? {};
      const name = (answer: Answer): string =>
        analyses.find(({ digit }) => digit === answer)?.bornAs ?? String(answer);
      return {
        occurrence,
        label: name(label),
        blindAnswer: blindAnswer === null ? null : name(blindAnswer),
        revision,
      };
    }),
    judgements: corpus.audits.listJudgements(id),
  };
}

/** Whether merging the record would add anything. Its sentences and analyses need not be in the corpus yet. */
function lacksAudit(corpus: Corpus, record: AuditRecord): boolean {
  const ours = findCounterpart(corpus, record)?.record;
  return !ours || !isDeepStrictEqual(mergeRecords(ours, record), ours);
}

/**
 * Adds the audit, or what the corpus lacks of it, in any order and any number of times. Its log entries must be in the
 * corpus already. Returns `unmatched`, and changes nothing, if any of its sentences or analyses is missing.
 */
export function mergeAudit(corpus: Corpus, theirs: AuditRecord): 'merged' | 'unchanged' | 'unmatched' {
  return corpus.write(() => {
    const record = localizeAudit(corpus, theirs);
    if (!lacksAudit(corpus, record)) return 'unchanged';
    const ours = findCounterpart(corpus, record);
    const merged = ours ? mergeRecords(ours.record, record) : record;
    const items = resolveItems(corpus, merged);
    if (!items) return 'unmatched';

    const id = ours?.id ?? corpus.audits.add(merged, items);
    for (const item of items) corpus.audits.saveAnswer(id, item);
    for (const entry of merged.judgements) corpus.audits.addJudgement(id, entry);
    if (merged.isOpened) corpus.audits.markOpened(id);
    if (merged.errors !== null) corpus.audits.finish(id, merged.errors);
    finishAudits(corpus);
    // An audit keeps its sentences in the corpus, even those of a withdrawn import.
    if (!ours) {
      const drawn = corpus.occurrences.load({ keys: items.map(({ key }) => key) });
      for (const form of new Set(drawn.map(({ homograph }) => homograph))) corpus.assessments.markStale(form);
    }
    return 'merged';
  });
}

/** An audit that is still blind is its reader's unfinished work, and is not merged. */
export function findAuditsToMerge(corpus: Corpus, other: Corpus): AuditRecord[] {
  return other.audits
    .list()
    .filter(({ isOpened }) => isOpened)
    .map((audit) => serializeAudit(other, audit))
    .filter((record) => lacksAudit(corpus, localizeAudit(corpus, record)))
    .reverse();
}

/** The other copy may spell the homograph otherwise, or have a sentence under its id from before format 5. */
function localizeAudit({ occurrences, inventory }: Corpus, record: AuditRecord): AuditRecord {
  const localize = (id: string): string => occurrences.findAny(id)?.id ?? id;
  return {
    ...record,
    homograph: record.homograph && inventory.resolveHomograph(record.homograph),
    items: record.items.map((item) => ({ ...item, occurrence: localize(item.occurrence) })),
  };
}

function findCounterpart(corpus: Corpus, theirs: AuditRecord) {
  return corpus.audits
    .list()
    .filter(({ who, at, seed }) => who === theirs.who && at === theirs.at && seed === theirs.seed)
    .map((audit) => ({ id: audit.id, record: serializeAudit(corpus, audit) }))
    .find(({ record }) => canMergeRecords(corpus.documents.findFormat(), record, theirs));
}

/** If two copies read or judged one sample differently, neither is overwritten: they count as two audits. */
function canMergeRecords(format: DocumentFormatName | null, a: AuditRecord, b: AuditRecord): boolean {
  if (a.items.length !== b.items.length) return false;
  if (a.errors !== null && b.errors !== null && a.errors !== b.errors) return false;
  const [earlier, later] = a.isOpened ? [b, a] : [a, b];
  return earlier.items.every(({ occurrence, blindAnswer, revision }, place) => {
    const item = later.items[place];
    if (item?.occurrence !== occurrence) return false;
    const isSameAnswer = isSameAnalysis(format, item.blindAnswer ?? '', blindAnswer ?? '');
    return !later.isOpened || isSameAnswer || (!earlier.isOpened && item.revision > revision);
  });
}

function mergeRecords(ours: AuditRecord, theirs: AuditRecord): AuditRecord {
  if (ours.errors !== null) return ours;
  if (theirs.errors !== null) return theirs;
  if (ours.isOpened !== theirs.isOpened) return ours.isOpened ? ours : theirs;
  if (ours.isOpened)
    return { ...ours, judgements: [...new Set([...ours.judgements, ...theirs.judgements])].sort() };
  const items = ours.items.map((own, place) => {
    const other = theirs.items[place] ?? own;
    const isLater =
      other.revision === own.revision
        ? String(other.blindAnswer) > String(own.blindAnswer)
        : other.revision > own.revision;
    return isLater ? other : own;
  });
  return { ...ours, items };
}

/** The items in this copy's keys and digits. Null if it lacks any of them. */
function resolveItems(corpus: Corpus, record: AuditRecord): AuditItem[] | null {
  const keys = record.items.map(({ occurrence }) => corpus.occurrences.findKeyByOwnId(occurrence) ?? 0);
  const occurrences = loadOccurrences(corpus, keys);
  const format = corpus.documents.findFormat();
  const items: AuditItem[] = [];
  for (const [place, item] of record.items.entries()) {
    const key = keys[place] ?? 0;
    const analyses = occurrences.get(key)?.analyses;
    if (!analyses) return null;
    const label = resolveAnswer(format, item.label, analyses);
    const blindAnswer = item.blindAnswer === null ? null : resolveAnswer(format, item.blindAnswer, analyses);
    if (label === undefined || label === 'unsure' || blindAnswer === undefined) return null;
    items.push({ place, key, label, blindAnswer, revision: item.revision });
  }
  return items;
}

function resolveAnswer(
  format: DocumentFormatName | null,
  name: string,
  analyses: readonly AnalysisRecord[],
): Answer | undefined {
  if (name === 'other' || name === 'unsure') return name;
  const firstForms = analyses.map(({ digit, bornAs }) => ({ digit, pointed: bornAs }));
  return (findAnalysis(format, name, firstForms) ?? findAnalysis(format, name, analyses))?.digit;
}

/** Each occurrence's id and its homograph's analyses, by its key. */
function loadOccurrences(corpus: Corpus, keys: readonly OccurrenceKey[]) {
  const loadAnalyses = memoize((homograph) => corpus.inventory.listRecords(homograph));
  const occurrences = corpus.occurrences.load({ keys });
  return new Map(
    occurrences.map(({ key, id, homograph }) => [key, { id, analyses: loadAnalyses(homograph) }]),
  );
}
