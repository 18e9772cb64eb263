import { existsSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import { tryJobLock } from '../../corpus/file/job-lock.ts';
import { toFailure } from '../../util/errors.ts';
import { clearDraftsUnder } from '../../formats/replace-file.ts';
import { tryFolderLock } from './folder-lock.ts';
import { say } from '../../i18n/say.ts';

/** Of the folders whose sync was killed or failed. Their drafts are cleared away, and the rest awaits a preview. */
export function cleanUpInterruptedSyncs(corpus: Corpus): string[] {
  const foldersNow = (): string[] => {
    const sources = corpus.integrity.listSourcesInMidSync();
    const folders = sources.length > 0 ? corpus.goldFolders.list() : [];
    return folders.flatMap(({ source, path }) =>
      sources.includes(source) && existsSync(path) ? [path] : [],
    );
  };
  // A job that holds the lock may be that very sync.
  const release = foldersNow().length > 0 && tryJobLock(corpus.path, 0);
  if (!release) return [];
  try {
    return foldersNow().map((folder) => {
      const warning = say`The sync with ${folder} was interrupted. Nothing is lost, but a sentence may be in two files until you sync again.`;
      // Drafts in a folder that is locked are another corpus's.
      const unlock = tryFolderLock(folder);
      try {
        if (unlock) clearDraftsUnder(folder);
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
