// Source acts withdraw or restore an import, or rename a tagger. Their effect depends only on the order of their
// stamps, so every copy computes the same. Functions here take them oldest first.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord, SourceAct } from '../corpus/stores/imports.ts';
import type { Author } from '../corpus/stores/log.ts';
import { isReversal, UndoIndex, type Reversible } from './undo-index.ts';

/** Source acts are undone by the same rule as log entries. */
export function toReversible({ stamp, act: kind, subject }: SourceAct): Reversible {
  return { id: stamp, act: { kind }, supersedes: isReversal({ act: { kind } }) ? [subject] : [] };
}

function dropUndone(sourceActs: readonly SourceAct[]): SourceAct[] {
  const undos = new UndoIndex(sourceActs.map(toReversible));
  return sourceActs.filter(({ stamp }) => !undos.isUndone(stamp));
}

/** The withdrawals in effect, by the withdrawn changeset's stamp. */
export function computeWithdrawals(sourceActs: readonly SourceAct[]): Map<string, SourceAct> {
  const withdrawals = new Map<string, SourceAct>();
  for (const sourceAct of dropUndone(sourceActs)) {
    if (sourceAct.act === 'withdraw') withdrawals.set(sourceAct.subject, sourceAct);
    if (sourceAct.act === 'restore') withdrawals.delete(sourceAct.subject);
  }
  return withdrawals;
}

/** The renames in effect. A `part` act cancels one. */
export function computeRenames(sourceActs: readonly SourceAct[]): (SourceAct & { object: string })[] {
  const standing = dropUndone(sourceActs);
  const parted = new Set(standing.flatMap(({ act, subject }) => (act === 'part' ? [subject] : [])));
  return standing.filter(
    (sourceAct): sourceAct is SourceAct & { object: string } =>
      sourceAct.act === 'rename' && sourceAct.object !== null && !parted.has(sourceAct.stamp),
  );
}

/** Maps each name that a tagger has had to the present one. A rename to a name in use joins the two taggers. */
export function computeTaggerSuccessors(sourceActs: readonly SourceAct[]): Map<string, string> {
  const successors = new Map<string, string>();
  for (const { subject, object } of computeRenames(sourceActs)) {
    const joined = [subject, object].map((name) => successors.get(name) ?? name);
    for (const [name, successor] of successors) if (joined.includes(successor)) successors.set(name, object);
    successors.set(subject, object).set(object, object);
  }
  return successors;
}

/** The taggers' present names, then their former ones, and then those of taggers who have only been sent a batch. */
export function listTaggerNames(corpus: Corpus): string[] {
  const present = corpus.votes.listSources().flatMap(({ name, kind }) => (kind === 'tagger' ? [name] : []));
  const former = computeTaggerSuccessors(corpus.imports.listSourceActs()).keys();
  return [...present, ...former, ...corpus.taggerBatches.listTaggers()];
}

/** Stores the source acts as one step of undo, and applies them. Affected homographs are marked stale. */
export function recordSourceActs(
  corpus: Corpus,
  author: Author,
  planned: readonly Pick<SourceAct, 'act' | 'subject' | 'object'>[],
): void {
  corpus.write(() => {
    const { who, whoId, how } = author;
    const [latest] = corpus.log.iterateBy(author);
    const signature = { who, whoId, how, at: new Date().toISOString(), follows: latest?.id };
    const loadWithdrawn = () => new Set(computeWithdrawals(corpus.imports.listSourceActs()).keys());
    const [batch, before] = [randomUUID(), loadWithdrawn()];
    for (const entry of planned) corpus.imports.appendSourceAct({ ...signature, batch, ...entry });

    // Dependent syncs follow their import. Their acts have no batch, since undoing the import's act recomputes them.
    const [changesets, after] = [corpus.imports.listChangesets(), loadWithdrawn()];
    for (const changed of changesets.filter(({ stamp }) => before.has(stamp) !== after.has(stamp))) {
      const act = after.has(changed.stamp) ? 'withdraw' : 'restore';
      for (const { stamp: subject } of findDependentSyncs(changed, changesets, after))
        corpus.imports.appendSourceAct({ ...signature, act, subject, object: null });
    }
    applySourceActs(corpus);
  });
}

/** The syncs that read outside edits from a gold folder. They go and come back with its last standing import. */
export function findDependentSyncs(
  chosen: ChangesetRecord,
  changesets: readonly ChangesetRecord[],
  withdrawn: ReadonlySet<string>,
): ChangesetRecord[] {
  const others = changesets.filter((changeset) => changeset.kind === 'import' && changeset !== chosen);
  const sources = chosen.brought.sources.filter(
    (name) => !others.some(({ stamp, brought }) => brought.sources.includes(name) && !withdrawn.has(stamp)),
  );
  return changesets.filter(
    ({ kind, brought }) => kind === 'sync' && brought.sources.some((name) => sources.includes(name)),
  );
}

/** Stores withdrawals and taggers' names, and marks the affected homographs stale, in the caller's transaction. */
export function applySourceActs(corpus: Corpus): void {
  const sourceActs = corpus.imports.listSourceActs();
  const withdrawals = computeWithdrawals(sourceActs);
  const changed = new Set(corpus.imports.setWithdrawn(new Set(withdrawals.keys())));
  const renamed = corpus.imports.setSuccessors(computeTaggerSuccessors(sourceActs));

  const changesets = corpus.imports.listChangesets();
  for (const { source } of corpus.goldFolders.list()) {
    const own = changesets.filter(({ brought }) => brought.sources.includes(source));
    if (!own.some(({ stamp }) => changed.has(stamp))) continue;
    const areAllWithdrawn = own.every(({ stamp }) => withdrawals.has(stamp));
    corpus.goldFolders.setWithdrawn(source, areAllWithdrawn);
  }
  const affected = changesets.filter(
    ({ stamp, brought }) => changed.has(stamp) || brought.sources.some((name) => renamed.includes(name)),
  );
  for (const homograph of corpus.imports.listAffectedHomographs(affected.map(({ stamp }) => stamp)))
    corpus.assessments.markStale(homograph);
}
