import { existsSync, statSync } from 'node:fs';
import type { Corpus } from '../corpus/corpus.ts';
import { isWithin, toCanonicalPath } from '../util/file-system.ts';
import { listFolder, locateFolder } from '../gold/sync/locate.ts';
import type { ImportRequest } from './parcels.ts';

/** Whether the import would read one of the corpus's gold folders: in its place, moved, or copied as by git. */
export function readsKnownGold(corpus: Corpus, { paths, as = 'gold', source }: ImportRequest): boolean {
  const isGoldFolder = (path: string): boolean =>
    existsSync(path) && statSync(path).isDirectory() && listFolder(path).listing.files.size > 0;
  function isKnown(path: string): boolean {
    const real = toCanonicalPath(path);
    if (corpus.goldFolders.list().some((known) => isWithin(real, known.path) || isWithin(known.path, real)))
      return true;
    const { folder, original } = locateFolder(corpus, path, 'import', { source });
    return original !== undefined || corpus.votes.listSources().some(({ name }) => name === folder.source);
  }
  return as === 'gold' && paths.filter(isGoldFolder).some(isKnown);
}
