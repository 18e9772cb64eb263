// Puts journalled acts back into a corpus that lacks them, by merging them as if they were another copy's.
import { backUp } from '../corpus/backups/backups.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { JsonlInventory, JsonlRecord } from '../formats/jsonl/schema.ts';
import { toHomographReplica } from '../replication/jsonl/from-records.ts';
import { toJsonlInventory } from '../replication/jsonl/to-records.ts';
import { mergeAudit, type AuditRecord } from '../replication/merge-audits.ts';
import { ReplicaMerger } from '../replication/replica-merger.ts';
import { loadInventoryReplica, type HomographReplica } from '../replication/replica.ts';
import { runExclusive } from '../review/reassess.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { Journal, LoadedAct } from './journal.ts';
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

    report('copying', 0, 1);
    const backup = backUp(corpus.path, 'merge').path;
    const unmatched = new Set<LoadedAct>();
    corpus.stageAndPublish('recover', (changeset) => {
      const changesets = acts.flatMap(({ kind, body }) => (kind === 'tag' ? [body.intake] : []));
      const sourceActs = acts.flatMap(({ kind, body }) => (kind === 'ruling' ? [body] : []));
      const merger = new ReplicaMerger(corpus, changeset, changesets, sourceActs, { isRecovery: true });
      const homographActs = acts.filter((act) => act.kind === 'entry' || act.kind === 'tag');
      const byHomograph = [...Map.groupBy(homographActs, ({ body }) => body.homograph)];
      for (const [index, [homograph, group]] of byHomograph.entries()) {
        report('merging', index, byHomograph.length);
        merger.add(toReplica(corpus, homograph, group));
      }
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

/** A replica of the acts, with the corpus's own inventory under the first pointed forms, which the journal uses. */
function toReplica(corpus: Corpus, homograph: string, acts: readonly HomographAct[]): HomographReplica {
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
    const log = toEntries(group) as JsonlRecord['log'];
    return occurrence ? [{ ...occurrence, homograph, votes: [], earlierVotes: votes, log }] : [];
  });
  const replica = toHomographReplica(homograph, inventory, records);
  // The id of a sentence whose text was edited cannot be computed from that text.
  const occurrences = [...replica.occurrences]
    .flat()
    .map((one, index) => ({ ...one, id: records[index]?.id ?? one.id }));
  return { ...replica, occurrences: [occurrences] };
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
