// Puts journalled acts back into a corpus that lacks them, by the same union as a merge.
import { backUp } from '../corpus/backups/backups.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { JsonlInventory, JsonlRecord } from '../formats/jsonl/schema.ts';
import type { ReportProgress } from '../util/progress.ts';
import { runExclusive } from '../review/reassess.ts';
import { mergeAudit, type AuditRecord } from '../replication/merge-audits.ts';
import { loadInventoryReplica, type HomographReplica } from '../replication/replica.ts';
import { toHomographReplica } from '../replication/jsonl/from-records.ts';
import { toJsonlInventory } from '../replication/jsonl/to-records.ts';
import { ReplicaMerger } from '../replication/replica-merger.ts';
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
    const acts = all ? missing : selectOffered(missing);
    if (acts.length === 0) return { recovered: null, unmatched: 0, backup: null };

    report('copying', 0, 1);
    const backup = backUp(corpus.path, 'merge').path;
    const unmatched = new Set<LoadedAct>();
    corpus.stageAndPublish('recover', (changeset) => {
      const changesets = acts.flatMap(({ kind, body }) => (kind === 'tag' ? [body.intake] : []));
      const sourceActs = acts.flatMap(({ kind, body }) => (kind === 'ruling' ? [body] : []));
      const unpacker = new ReplicaMerger(corpus, changeset, changesets, sourceActs, { isRecovery: true });
      const inHomographs = acts.filter((act) => act.kind === 'entry' || act.kind === 'tag');
      [...Map.groupBy(inHomographs, ({ body }) => body.homograph)].forEach(
        ([homograph, own], index, every) => {
          report('merging', index, every.length);
          unpacker.add(toBundle(corpus, homograph, own));
        },
      );
      unpacker.finish();
      changeset.onPublish(() => {
        for (const [record, own] of groupAudits(journal, acts))
          if (mergeAudit(corpus, record) === 'unmatched') for (const act of own) unmatched.add(act);
      });
    });
    journal.leaveOut([...unmatched]);
    return {
      recovered: journal.summarize(acts.filter((act) => !unmatched.has(act))),
      unmatched: unmatched.size,
      backup,
    };
  });
}

/** Those that are not left out, and those that they replace or take back. */
function selectOffered(missing: readonly LoadedAct[]): LoadedAct[] {
  const byName = new Map(missing.map((act) => [act.name, act]));
  // A set visits what is added during the loop.
  const selected = new Set(missing.filter(({ isLeftOut }) => !isLeftOut));
  for (const { kind, body } of selected) {
    const names = kind === 'entry' ? body.entry.supersedes : kind === 'ruling' ? [body.subject] : [];
    for (const earlier of names.flatMap((name) => byName.get(name) ?? [])) selected.add(earlier);
  }
  return missing.filter((act) => selected.has(act));
}

/** The corpus's own inventory, under the first pointed forms by which the acts name it, and the acts. */
function toBundle(corpus: Corpus, homograph: string, acts: readonly HomographAct[]): HomographReplica {
  const entriesOf = (some: readonly HomographAct[]): JsonlInventory['log'] =>
    some.flatMap(({ kind, body, serial }) => (kind === 'entry' ? [{ ...body.entry, position: serial }] : []));
  const own = loadInventoryReplica(corpus, homograph);
  const analyses = own.analyses.map((analysis) => ({ ...analysis, pointed: analysis.bornAs, formerly: [] }));
  const inventory = toJsonlInventory({ ...own, analyses });
  inventory.log.push(...entriesOf(acts.filter(({ body }) => body.occurrence === null)));

  const records = [...Map.groupBy(acts, ({ body }) => body.occurrence?.id).values()].flatMap((some) => {
    const occurrence = some[0]?.body.occurrence;
    const votes = some.flatMap(({ kind, body }) => (kind === 'tag' ? [body.vote] : []));
    const log = entriesOf(some) as JsonlRecord['log'];
    return occurrence ? [{ ...occurrence, homograph, votes: [], earlierVotes: votes, log }] : [];
  });
  const bundle = toHomographReplica(homograph, inventory, records);
  // A sentence whose text was fixed no longer gives its id.
  const occurrences = [...bundle.occurrences]
    .flat()
    .map((one, index) => ({ ...one, id: records[index]?.id ?? one.id }));
  return { ...bundle, occurrences: [occurrences] };
}

/** Each audit as it last stood, with the blind answers given since, and the acts that it stands for. */
function groupAudits(journal: Journal, acts: readonly LoadedAct[]): [AuditRecord, LoadedAct[]][] {
  const inAudits = acts.filter((act) => act.kind === 'audit' || act.kind === 'answer');
  return [...Map.groupBy(inAudits, (act) => (act.kind === 'audit' ? act.name : act.body.audit))].map(
    ([name, own]) => {
      const record = journal.loadAudit(name);
      for (const { kind, body } of own)
        if (kind === 'answer' && !record.isOpened) record.items[body.place] = body.item;
      return [record, own];
    },
  );
}
