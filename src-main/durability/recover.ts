// Puts journalled acts back into a corpus that lacks them, by merging them as if they were another copy's.
import type { DocumentFormatName } from '../concepts/documents.ts';
import { backUp } from '../corpus/backups/backups.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { JsonlHistory, JsonlInventory } from '../formats/jsonl/schema.ts';
import { say } from '../i18n/say.ts';
import { findCorpusKind, nameKind, type CorpusKind } from '../replication/corpus-kinds.ts';
import type { PassageReplica } from '../replication/documents/replica.ts';
import { WordMerger } from '../replication/documents/word-merger.ts';
import { toHomographReplica, toSpellingReplica } from '../replication/jsonl/from-records.ts';
import { toJsonlInventory } from '../replication/jsonl/to-records.ts';
import { mergeAudit, type AuditRecord } from '../replication/merge-audits.ts';
import { ReplicaMerger } from '../replication/replica-merger.ts';
import { loadInventoryReplica } from '../replication/replica.ts';
import { SentenceMerger } from '../replication/sentence-merger.ts';
import { runExclusive } from '../review/reassess.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { Journal, LoadedAct } from './journal.ts';
import type { OccurrenceRef } from './serialize-acts.ts';
import type { RecoveryReport } from './views.ts';

type HomographAct = Extract<LoadedAct, { kind: 'entry' | 'tag' }>;

/** With `all`, also the acts that were left out before. */
export function recover(
  corpus: Corpus,
  journal: Journal,
  { all }: { all: boolean },
  report: ReportProgress,
): RecoveryReport {
  return runExclusive(corpus, report, () => {
    const missing = journal.loadMissing();
    const acts = all ? missing : selectActsToRecover(missing);
    if (acts.length === 0) return { recovered: null, unmatched: 0, backup: null };

    const homographActs = acts.filter((act) => act.kind === 'entry' || act.kind === 'tag');
    const format = findFormat(corpus, homographActs);

    report('copying', 0, 1);
    const backup = backUp(corpus.path, 'merge').path;
    const unmatched = new Set<LoadedAct>();
    corpus.stageAndPublish('recover', (changeset) => {
      const changesets = acts.flatMap(({ kind, body }) => (kind === 'tag' ? [body.intake] : []));
      const sourceActs = acts.flatMap(({ kind, body }) => (kind === 'ruling' ? [body] : []));
      const merger = new ReplicaMerger(corpus, changeset, {
        format,
        changesets,
        sourceActs,
        isRecovery: true,
      });
      const groups = Map.groupBy(homographActs, ({ body }) => body.homograph);
      const homographs = groups.entries().map(([homograph, group], index) => {
        report('merging', index, groups.size);
        return toRecords(corpus, homograph, group);
      });
      if (format === null) stageSentences(merger, homographs);
      else stageWords(merger, format, [...homographs]);
      merger.finish();
      changeset.onPublish(() => {
        for (const [record, own] of groupAudits(journal, acts))
          if (mergeAudit(corpus, record) === 'unmatched') for (const act of own) unmatched.add(act);
      });
    });
    journal.leaveOut([...unmatched]);
    const recovered = journal.summarize(acts.filter((act) => !unmatched.has(act)));
    return { recovered, unmatched: unmatched.size, backup };
  });
}

/** The acts that are not left out, and the earlier ones that they supersede or undo. */
function selectActsToRecover(missing: readonly LoadedAct[]): LoadedAct[] {
  const byName = new Map(missing.map((act) => [act.name, act]));
  // A set visits what is added during the loop.
  const selected = new Set(missing.filter(({ isLeftOut }) => !isLeftOut));
  for (const { kind, body } of selected) {
    const names = kind === 'entry' ? body.entry.supersedes : kind === 'ruling' ? [body.subject] : [];
    for (const earlier of names.flatMap((name) => byName.get(name) ?? [])) selected.add(earlier);
  }
  return missing.filter((act) => selected.has(act));
}

/** The journal may have the acts of several corpora that were at one path, and of different kinds. */
function findFormat(corpus: Corpus, acts: readonly HomographAct[]): DocumentFormatName | null {
  const kinds = new Set(acts.map(({ body }): CorpusKind => body.format ?? 'sentences'));
  const [kind = null] = kinds;
  const own = findCorpusKind(corpus) ?? kind;
  const other = kinds.values().find((each) => each !== own);
  if (own && other)
    throw new UserError(
      say`The missing work was done on ${nameKind(other)}, and this corpus holds ${nameKind(own)}. Restore a backup of the earlier corpus, or leave the work out.`,
    );
  return own === 'sentences' ? null : own;
}

interface HomographRecords {
  homograph: string;
  inventory: JsonlInventory;
  records: (OccurrenceRef & JsonlHistory & { homograph: string })[];
}

/** The acts as JSONL has them, with the corpus's own inventory under the first pointed forms, which the journal uses. */
function toRecords(corpus: Corpus, homograph: string, acts: readonly HomographAct[]): HomographRecords {
  const toEntries = (group: readonly HomographAct[]): JsonlInventory['log'] =>
    group.flatMap(({ kind, body, serial }) =>
      kind === 'entry' ? [{ ...body.entry, position: serial }] : [],
    );
  const own = loadInventoryReplica(corpus, homograph);
  const analyses = own.analyses.map((analysis) => ({ ...analysis, pointed: analysis.bornAs, formerly: [] }));
  const inventory = toJsonlInventory({ ...own, analyses });
  inventory.log.push(...toEntries(acts.filter(({ body }) => body.occurrence === null)));

  const records = [...Map.groupBy(acts, ({ body }) => body.occurrence?.id).values()].flatMap((group) => {
    const occurrence = group[0]?.body.occurrence;
    const votes = group.flatMap(({ kind, body }) => (kind === 'tag' ? [body.vote] : []));
    const log = toEntries(group) as JsonlHistory['log'];
    return occurrence ? [{ ...occurrence, homograph, votes: [], earlierVotes: votes, log }] : [];
  });
  return { homograph, inventory, records };
}

function stageSentences(merger: ReplicaMerger, homographs: Iterable<HomographRecords>): void {
  const sentences = new SentenceMerger(merger);
  for (const { homograph, inventory, records: all } of homographs) {
    const records = all.filter((record) => 'sentence' in record);
    const replica = toHomographReplica(homograph, inventory, records);
    // The id of a sentence whose text was edited cannot be computed from that text.
    const occurrences = [...replica.occurrences]
      .flat()
      .map((one, index) => ({ ...one, id: records[index]?.id ?? one.id }));
    sentences.add({ ...replica, occurrences: [occurrences] });
  }
  sentences.finish();
}

/** A word that the corpus lacks comes back on a passage with no position, until its gold is imported or synced. */
function stageWords(
  merger: ReplicaMerger,
  format: DocumentFormatName,
  homographs: readonly HomographRecords[],
): void {
  const passages: PassageReplica[] = [];
  const spellings = homographs.map(({ homograph, inventory, records }) => {
    const words = records
      .filter((record) => 'passage' in record)
      .map((word) => {
        // Each word has a passage to itself, since the journal has the passage as it was at the time of each act.
        const ids = Array.from({ length: word.passage.spans.length / 2 }, (_, at) =>
          at === word.index ? word.id : null,
        );
        passages.push({ ...word.passage, id: passages.length, position: null, words: ids });
        return { ...word, passage: passages.length - 1 };
      });
    return toSpellingReplica(format, homograph, inventory, words);
  });
  const words = new WordMerger(merger, passages);
  words.add(spellings);
  words.finish(() => passages);
}

/** Each audit's latest record with the blind answers given since, and the acts that make it up. */
function groupAudits(journal: Journal, acts: readonly LoadedAct[]): [AuditRecord, LoadedAct[]][] {
  const auditActs = acts.filter((act) => act.kind === 'audit' || act.kind === 'answer');
  const byAudit = Map.groupBy(auditActs, (act) => (act.kind === 'audit' ? act.name : act.body.audit));
  return [...byAudit].map(([name, own]) => {
    const record = journal.loadAudit(name);
    for (const { kind, body } of own)
      if (kind === 'answer' && !record.isOpened) record.items[body.place] = body.item;
    return [record, own];
  });
}
