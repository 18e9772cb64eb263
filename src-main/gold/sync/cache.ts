// A homograph is at rest in a folder once a merge has found nothing to do. Until either side changes, it needs no other.
import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import type { LocatedFolder } from './locate.ts';
import type { ThreeWayMerge } from './three-way-merge.ts';
import type { Summary } from './summary.ts';

/** A file that changed lately can change again and keep its times. FAT counts them in steps of two seconds. */
const SETTLING_MS = 3000;

export interface Rest {
  homograph: string;
  fingerprint: string;
  summary: Summary;
}

/** Changes with all that the merge reads, so take it before merging. Null where that cannot be relied on. */
export function fingerprintOf(corpus: Corpus, located: LocatedFolder, homograph: string): string | null {
  const revision = corpus.assessments.loadRevision(homograph);
  if (revision === null || located.isNew || located.original !== undefined) return null;
  const settledBy = Date.now() - SETTLING_MS;
  const files = [];
  for (const path of located.files.get(homograph) ?? []) {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    if (Math.max(mtimeMs, ctimeMs) > settledBy) return null;
    files.push([path, ino, size, mtimeMs, ctimeMs]);
  }
  const { path, role } = located.folder;
  return hash('sha256', JSON.stringify([revision, corpus.imports.hasMerged(), path, role, files]));
}

export function isIdle({
  moves,
  rewrites,
  newLines,
  outsideEdits,
  textUpdates,
  recovered,
  inherited,
}: ThreeWayMerge): boolean {
  return [moves, rewrites, newLines, outsideEdits, textUpdates, recovered, inherited].every(
    ({ length }) => length === 0,
  );
}

export function summaryAtRest(
  corpus: Corpus,
  { folder }: LocatedFolder,
  homograph: string,
  fingerprint: string | null,
): Summary | undefined {
  const json =
    fingerprint === null
      ? undefined
      : corpus.goldFolders.findCachedSummary(folder.source, homograph, fingerprint);
  return json === undefined ? undefined : (JSON.parse(json) as Summary);
}

export function saveRests(corpus: Corpus, { folder }: LocatedFolder, rests: Iterable<Rest>): void {
  corpus.writeInChunks(rests, ({ homograph, fingerprint, summary }) =>
    corpus.goldFolders.cacheSummary(folder.source, homograph, fingerprint, JSON.stringify(summary)),
  );
}
