import { existsSync, mkdirSync } from 'node:fs';
import { chunksBySize } from '../../util/chunks.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { clearDraftsUnder } from '../../formats/replace-file.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import { loadOccurrencesWithState } from '../../state/occurrence-state.ts';
import { runExclusive } from '../../review/reassess.ts';
import { say } from '../../i18n/say.ts';
import { PendingSyncChanges } from './pending-changes.ts';
import { withFolderLock } from './folder-lock.ts';
import { findRoot, locateFolder } from './locate.ts';
import type { ThreeWayMerge } from './three-way-merge.ts';
import { planSync } from './plan.ts';
import type { SyncPreview } from './views.ts';
import { fingerprintOf, saveRests } from './cache.ts';
import { countIncoming, stageFolder, stageIncomingChanges } from './stage-incoming.ts';
import { writeMerges } from './write-outgoing.ts';

const LINES_AT_A_TIME = 1000;

export function previewSync(corpus: Corpus, folder: string, report: ReportProgress): SyncPreview {
  return corpus.read(() => planSync(corpus, locateFolder(corpus, folder, 'sync'), report).preview);
}

interface SyncRequest {
  folder: string;
  digest?: string | undefined;
  purpose?: 'sync' | 'export';
}

/** Returns what it did. With a preview's `digest`, it does exactly that or nothing. */
export function sync(corpus: Corpus, request: SyncRequest, report: ReportProgress): SyncPreview {
  return runExclusive(corpus, report, (reassess) => {
    reassess();
    const { root } = findRoot(request.folder);
    // Locating refuses a place where no folder may be made.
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
  const agenda = new PendingSyncChanges();
  const merged = new Set<string>();
  const { preview, pointsTargets, rests } = planSync(corpus, located, report, (merge) => {
    merged.add(merge.homograph);
    agenda.add(merge);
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
    const incoming = Iterator.from(agenda.incoming.drain()).flatMap(([, merges]) => merges);
    changeset.stageEach(incoming, countIncoming, (merge) =>
      stageIncomingChanges(corpus, changeset, folder, merge),
    );
  });
  reassess();

  clearDraftsUnder(folder.path);
  const due = agenda.outgoing.drain();
  let done = 0;
  const outgoing = Iterator.from(due).flatMap(([, merges]) => merges);
  for (const run of chunksBySize(outgoing, countOutgoing, LINES_AT_A_TIME)) {
    report('writing', done, due.size);
    writeMerges(
      corpus,
      folder,
      run.map((merge) => withStrays(corpus, merge)),
      pointsTargets,
    );
    done += run.length;
  }
  saveRests(corpus, located, rests);
  for (const { homograph } of rests) merged.delete(homograph);
  if (request.purpose !== 'export' && merged.size > 0) lookAgain(corpus, request.folder, merged, report);
  return preview;
}

/** The lines that a writer holds or writes. */
function countOutgoing({ files, moves }: ThreeWayMerge): number {
  return files.values().reduce((total, { lines }) => total + lines.length, moves.length);
}

/** Now that the corpus has the stray lines, they are moved as any other. */
function withStrays(corpus: Corpus, merge: ThreeWayMerge): ThreeWayMerge {
  const moves = merge.misfiledLines.flatMap(({ arrival, digits, to }) => {
    const key = corpus.occurrences.findKey(arrival.id);
    return loadOccurrencesWithState(corpus, { keys: key === undefined ? [] : [key] }).map((occurrence) => ({
      occurrence,
      from: digits,
      to,
    }));
  });
  return { ...merge, moves: [...merge.moves, ...moves] };
}

/** So that the next sync need not read what this one changed. The sync is done, and nothing here can fail it. */
function lookAgain(
  corpus: Corpus,
  folder: string,
  changed: ReadonlySet<string>,
  report: ReportProgress,
): void {
  try {
    const located = locateFolder(corpus, folder, 'sync');
    const homographs = located.homographs.filter(
      (form) => changed.has(form) && fingerprintOf(corpus, located, form) !== null,
    );
    saveRests(corpus, located, planSync(corpus, { ...located, homographs }, report).rests);
  } catch (error) {
    if (toFailure(error).kind === 'fault') throw error;
  }
}

/** Stops waiting for a folder. Nothing in it is touched, and its votes stay. */
export function forgetFolder(corpus: Corpus, given: string, report: ReportProgress): void {
  const path = toCanonicalPath(given);
  runExclusive(corpus, report, () => {
    const folder = corpus.goldFolders.list().find((known) => [known.path, known.lastPath].includes(path));
    if (!folder) throw new UserError(say`${path} is not one of this corpus's gold folders.`);
    corpus.write(() => corpus.goldFolders.forget(folder.source));
  });
}
