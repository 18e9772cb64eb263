import { statSync } from 'node:fs';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { isFolderLocked, waitForWriter } from '../merge/folder-lock.ts';
import { findRoot, listFolder } from './locate.ts';

/** Throws if the folder was written during `read`: a line on its way between files would look deleted. */
export function withStableFolder(given: string, report: ReportProgress, read: () => void): void {
  const { root } = findRoot(given);
  const computeFingerprint = (): string =>
    [...listFolder(given).listing.files.values()]
      .flat()
      .map((path) => {
        const { ino, size, mtimeMs } = statSync(path);
        return [path, ino, size, mtimeMs];
      })
      .join('\n');
  waitForWriter(root, report);
  const before = computeFingerprint();
  const wasLocked = isFolderLocked(root);
  read();
  if (wasLocked || computeFingerprint() !== before)
    throw new UserError(say`${root} changed while it was being read. Nothing was imported; import it again.`);
}
