// A sync has four steps, whatever the gold's format (../merge/format.ts):
// 1. The format finds which of the corpus's golds the path means.
// 2. ../merge/three-way-merge.ts compares the gold with its base and with the corpus, which gives the preview.
// 3. The gold's changes are stored in the corpus, as one changeset.
// 4. The corpus's changes are written to the files.
// What the gold should say of each occurrence is decided in ../rules.
import type { Corpus } from '../../corpus/corpus.ts';
import { say } from '../../i18n/say.ts';
import { runExclusive } from '../../review/reassess.ts';
import { UserError } from '../../util/errors.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { withFolderLock } from '../merge/folder-lock.ts';
import type { SyncPlan, SyncRequest } from '../merge/format.ts';
import type { SyncPreview } from '../merge/views.ts';
import { findGoldFormat } from './formats.ts';

export function previewSync(corpus: Corpus, folder: string, report: ReportProgress): SyncPreview {
  return corpus.read(() => findGoldFormat(corpus).preview(corpus, folder, report));
}

/** Returns what was done. Given a preview's `digest`, does exactly what that preview showed, or nothing. */
export function sync(corpus: Corpus, request: SyncRequest, report: ReportProgress): SyncPreview {
  return runExclusive(corpus, report, (reassess) => {
    reassess();
    const format = findGoldFormat(corpus);
    format.prepare?.(corpus, request);
    return withFolderLock(format.findLockFolder(corpus, request.folder), report, () => {
      const plan = format.plan(corpus, request, report);
      refuseIfUnexpected(plan, request);
      corpus.stageAndPublish(`sync ${plan.preview.folder}`, (changeset) => plan.stageIncoming(changeset));
      reassess();
      plan.writeOutgoing();
      return plan.preview;
    });
  });
}

function refuseIfUnexpected({ preview }: SyncPlan, { digest, purpose }: SyncRequest): void {
  if (digest !== undefined && digest !== preview.digest) {
    throw new UserError(
      say`The folder or the corpus has changed since the preview. Nothing was written; preview again.`,
    );
  }
  if (purpose === 'export' && preview.counts.outsideEdits > 0) {
    throw new UserError(
      say`${preview.folder} was edited since it was exported. Sync with it, or export to a new folder.`,
    );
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
