// A gold folder as a format of gold: HOMOGRAPH/POINTED-FORM.txt, a sentence to a line.
import { existsSync, mkdirSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import { clearDraftsUnder } from '../../formats/replace-file.ts';
import { loadOccurrencesWithState } from '../../state/occurrence-state.ts';
import { chunksBySize } from '../../util/chunks.ts';
import { toFailure } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { GoldFormat, SyncPlan, SyncRequest } from '../merge/format.ts';
import { computeFingerprint, saveCacheEntries } from './cache.ts';
import type { OutgoingHalf } from './homograph-merge.ts';
import { findRoot, locateFolder } from './locate.ts';
import { PendingSyncChanges } from './pending-changes.ts';
import { planSync } from './plan.ts';
import { countIncoming, stageIncomingChanges, stageReading } from './stage-incoming.ts';
import { stageStrayHomographs } from './stray-homographs.ts';
import { writeOutgoingChanges } from './write-outgoing.ts';

const LINES_PER_CHUNK = 1000;

export const GOLD_FOLDER: GoldFormat = {
  findLockFolder: (_, path) => findRoot(path).root,
  prepare(corpus, { folder, purpose = 'sync' }) {
    const { root } = findRoot(folder);
    // `locateFolder` throws for a path where no folder may be created.
    if (!existsSync(root) && locateFolder(corpus, root, purpose).isNew) mkdirSync(root, { recursive: true });
  },
  preview: (corpus, path, report) => planSync(corpus, locateFolder(corpus, path, 'sync'), report).preview,
  plan,
  clearDrafts: (_, { path }) => clearDraftsUnder(path),
};

function plan(
  corpus: Corpus,
  { folder: path, purpose = 'sync' }: SyncRequest,
  report: ReportProgress,
): SyncPlan {
  const located = locateFolder(corpus, path, purpose);
  const { folder, isNew, homographs } = located;
  const pending = new PendingSyncChanges();
  const merged = new Set<string>();
  const { preview, pointsTargets, cacheEntries } = planSync(corpus, located, report, (merge) => {
    merged.add(merge.homograph);
    pending.add(merge);
  });
  return {
    preview,
    stageIncoming(changeset) {
      stageReading(corpus, changeset, located);
      if (isNew) changeset.onPublish(() => corpus.goldLines.clear(folder.source));
      const incoming = Iterator.from(pending.incoming.drain()).flatMap(([, merges]) => merges);
      changeset.stageEach(incoming, countIncoming, (merge) =>
        stageIncomingChanges(corpus, changeset, folder, merge),
      );
      stageStrayHomographs(corpus, changeset, { name: folder.source, kind: 'gold' }, homographs);
    },
    writeOutgoing() {
      clearDraftsUnder(folder.path);
      const outgoingByHomograph = pending.outgoing.drain();
      let done = 0;
      const outgoing = Iterator.from(outgoingByHomograph).flatMap(([, merges]) => merges);
      for (const chunk of chunksBySize(outgoing, countOutgoing, LINES_PER_CHUNK)) {
        report('writing', done, outgoingByHomograph.size);
        const merges = chunk.map((merge) => addMisfiledMoves(corpus, merge));
        writeOutgoingChanges(corpus, folder, merges, pointsTargets);
        done += chunk.length;
      }
      saveCacheEntries(corpus, folder.source, cacheEntries);
      for (const { homograph } of cacheEntries) merged.delete(homograph);
      if (purpose !== 'export' && merged.size > 0) refreshCache(corpus, path, merged, report);
    },
  };
}

/** How many lines a writer keeps in memory or writes. */
function countOutgoing({ files, moves }: OutgoingHalf): number {
  return files.values().reduce((total, { lines }) => total + lines.length, moves.length);
}

/** A misfiled line is an occurrence once the incoming changes are stored, and can then be moved like any other. */
function addMisfiledMoves(corpus: Corpus, merge: OutgoingHalf): OutgoingHalf {
  const moves = merge.misfiledLines.flatMap(({ arrival, from, to }) => {
    const key = corpus.occurrences.findKeyByText(arrival);
    const stored = loadOccurrencesWithState(corpus, { keys: key === undefined ? [] : [key] });
    return stored.map((occurrence) => ({ occurrence, from, to }));
  });
  return { ...merge, moves: [...merge.moves, ...moves] };
}

/** Caches the homographs that this sync changed. The sync is done, so only a defect is thrown. */
function refreshCache(
  corpus: Corpus,
  folder: string,
  changed: ReadonlySet<string>,
  report: ReportProgress,
): void {
  try {
    const located = locateFolder(corpus, folder, 'sync');
    const homographs = located.homographs.filter(
      (form) => changed.has(form) && computeFingerprint(corpus, located, form) !== null,
    );
    const { cacheEntries } = planSync(corpus, { ...located, homographs }, report);
    saveCacheEntries(corpus, located.folder.source, cacheEntries);
  } catch (error) {
    if (toFailure(error).kind === 'fault') throw error;
  }
}
