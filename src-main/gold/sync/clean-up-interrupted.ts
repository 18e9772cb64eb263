import { existsSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import { tryJobLock } from '../../corpus/file/job-lock.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { say } from '../../i18n/say.ts';
import { toFailure } from '../../util/errors.ts';
import { tryFolderLock } from '../merge/folder-lock.ts';
import { findGoldFormat } from './formats.ts';

/**
 * Removes the temporary files of each sync that was killed or failed, and returns a warning for each. The next sync
 * finishes the work.
 */
export function cleanUpInterruptedSyncs(corpus: Corpus): string[] {
  const listInterrupted = (): GoldFolder[] => {
    const sources = corpus.integrity.listSourcesInMidSync();
    const folders = sources.length > 0 ? corpus.goldFolders.list() : [];
    return folders.filter(({ source, path }) => sources.includes(source) && existsSync(path));
  };
  // A job that holds the lock may be the sync itself, still running.
  const release = listInterrupted().length > 0 && tryJobLock(corpus.path, 0);
  if (!release) return [];
  try {
    const format = findGoldFormat(corpus);
    return listInterrupted().map((folder) => {
      const warning = corpus.documents.findFormat()
        ? say`The sync with ${folder.path} was interrupted. Nothing is lost; sync again to finish it.`
        : say`The sync with ${folder.path} was interrupted. Nothing is lost, but a sentence may be in two files until you sync again.`;
      // Temporary files in a locked folder belong to another corpus's sync.
      const unlock = tryFolderLock(format.findLockFolder(corpus, folder.path));
      try {
        if (unlock) format.clearDrafts(corpus, folder);
        return warning;
      } catch (error) {
        return `${warning} ${toFailure(error).message}`;
      } finally {
        unlock?.();
      }
    });
  } finally {
    release();
  }
}
