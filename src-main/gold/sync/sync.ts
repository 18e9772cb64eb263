// Syncs a corpus with a gold folder by a three-way merge, one homograph at a time:
// 1. locate.ts finds which of the corpus's folders a path is, and folder-lock.ts keeps other writers out.
// 2. plan.ts runs three-way-merge.ts on each homograph that cache.ts cannot skip. summary.ts makes the preview.
// 3. stage-incoming.ts stores the folder's changes in the corpus, as one changeset.
// 4. write-outgoing.ts writes the corpus's changes to the files.
// Where each line belongs is decided in ../rules.
import { existsSync, mkdirSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import { clearDraftsUnder } from '../../formats/replace-file.ts';
import { say } from '../../i18n/say.ts';
import { runExclusive } from '../../review/reassess.ts';
import { loadOccurrencesWithState } from '../../state/occurrence-state.ts';
import { chunksBySize } from '../../util/chunks.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { computeFingerprint, saveCacheEntries } from '../folder/cache.ts';
import { withFolderLock } from '../merge/folder-lock.ts';
import { findRoot, locateFolder } from '../folder/locate.ts';
import { PendingSyncChanges } from '../folder/pending-changes.ts';
import { planSync } from '../folder/plan.ts';
import { countIncoming, stageFolder, stageIncomingChanges } from '../folder/stage-incoming.ts';
import { stageStrayHomographs } from '../folder/stray-homographs.ts';
import type { OutgoingMerge } from '../folder/homograph-merge.ts';
import type { SyncPreview } from '../merge/views.ts';
import { writeOutgoingChanges } from '../folder/write-outgoing.ts';

const LINES_PER_CHUNK = 1000;

export function previewSync(corpus: Corpus, folder: string, report: ReportProgress): SyncPreview {
  return corpus.read(() => planSync(corpus, locateFolder(corpus, folder, 'sync'), report).preview);
}

interface SyncRequest {
  folder: string;
  digest?: string | undefined;
  purpose?: 'sync' | 'export';
}

/** Returns what was done. Given a preview's `digest`, does exactly what that preview showed, or nothing. */
export function sync(corpus: Corpus, request: SyncRequest, report: ReportProgress): SyncPreview {
  return runExclusive(corpus, report, (reassess) => {
    reassess();
    const { root } = findRoot(request.folder);
    // `locateFolder` throws for a path where no folder may be created.
    if (!existsSync(root) && locateFolder(corpus, root, request.purpose ?? 'sync').isNew)
      mkdirSync(root, { recursive: true });
    return withFolderLock(root, report, () => syncLocked(corpus, request, report, reassess));
  });
}

function syncLocked(
  corpus: Corpus,
  request: SyncRequest,
  report: ReportProgress,
  reassess: () => void,
): SyncPreview {
  const located = locateFolder(corpus, request.folder, request.purpose ?? 'sync');
  const pending = new PendingSyncChanges();
  const merged = new Set<string>();
  const { preview, pointsTargets, cacheEntries } = planSync(corpus, located, report, (merge) => {
    merged.add(merge.homograph);
    pending.add(merge);
  });
  if (request.digest !== undefined && request.digest !== preview.digest) {
    throw new UserError(
      say`The folder or the corpus has changed since the preview. Nothing was written; preview again.`,
    );
  }

  const { folder, isNew } = located;
  if (request.purpose === 'export' && preview.counts.outsideEdits > 0) {
    throw new UserError(
      say`${folder.path} was edited since it was exported. Sync with it, or export to a new folder.`,
    );
  }
  corpus.stageAndPublish(`sync ${folder.path}`, (changeset) => {
    stageFolder(corpus, changeset, folder, located.homographs);
    if (isNew) changeset.onPublish(() => corpus.goldLines.clear(folder.source));
    const incoming = Iterator.from(pending.incoming.drain()).flatMap(([, merges]) => merges);
    changeset.stageEach(incoming, countIncoming, (merge) =>
      stageIncomingChanges(corpus, changeset, folder, merge),
    );
    stageStrayHomographs(corpus, changeset, { name: folder.source, kind: 'gold' }, located.homographs);
  });
  reassess();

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
  if (request.purpose !== 'export' && merged.size > 0) refreshCache(corpus, request.folder, merged, report);
  return preview;
}

/** How many lines a writer keeps in memory or writes. */
function countOutgoing({ files, moves }: OutgoingMerge): number {
  return files.values().reduce((total, { lines }) => total + lines.length, moves.length);
}

/** A misfiled line is an occurrence once the incoming changes are stored, and can then be moved like any other. */
function addMisfiledMoves(corpus: Corpus, merge: OutgoingMerge): OutgoingMerge {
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

/** Stops tracking a folder. Its files are not touched, and its votes stay. */
export function forgetFolder(corpus: Corpus, given: string, report: ReportProgress): void {
  const path = toCanonicalPath(given);
  runExclusive(corpus, report, () => {
    const folder = corpus.goldFolders.list().find((known) => [known.path, known.lastPath].includes(path));
    if (!folder) throw new UserError(say`${path} is not one of this corpus's gold folders.`);
    corpus.write(() => corpus.goldFolders.forget(folder.source));
  });
}
