// The sync cache skips a homograph whose files and labels have not changed since a sync found nothing to do.
import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import { awaitsMerge } from './analysis-copies.ts';
import type { LocatedFolder } from './locate.ts';
import type { HomographSummary } from './summary.ts';
import type { HomographMerge } from './homograph-merge.ts';

/** A file that has just changed can change again and keep its timestamps: FAT counts in steps of two seconds. */
const TIMESTAMP_MARGIN_MS = 3000;

/** Raise it when a summary's fields, or what a merge finds, change. */
const VERSION = 2;

export interface CacheEntry {
  homograph: string;
  fingerprint: string;
  summary: HomographSummary;
}

/** A hash of all that the merge reads, so compute it before the merge. Null where the cache cannot be trusted. */
export function computeFingerprint(corpus: Corpus, located: LocatedFolder, homograph: string): string | null {
  const revision = corpus.assessments.loadRevision(homograph);
  if (revision === null || located.isNew || located.original !== undefined) return null;
  const latestTrusted = Date.now() - TIMESTAMP_MARGIN_MS;
  const files = [];
  for (const path of located.files.get(homograph) ?? []) {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    if (Math.max(mtimeMs, ctimeMs) > latestTrusted) return null;
    files.push([path, ino, size, mtimeMs, ctimeMs]);
  }
  const { path, role } = located.folder;
  return hash('sha256', JSON.stringify([VERSION, revision, corpus.imports.hasMerged(), path, role, files]));
}

export function isInSync(merge: HomographMerge): boolean {
  const { moves, rewrites, newLines, outsideEdits, textUpdates, recovered, inherited } = merge;
  const changes = [moves, rewrites, newLines, outsideEdits, textUpdates, recovered, inherited];
  return changes.every(({ length }) => length === 0) && !merge.strays.some(awaitsMerge);
}

export function findCachedSummary(
  corpus: Corpus,
  source: string,
  homograph: string,
  fingerprint: string,
): HomographSummary | undefined {
  const json = corpus.goldFolders.findCachedSummary(source, homograph, fingerprint);
  return json === undefined ? undefined : (JSON.parse(json) as HomographSummary);
}

export function saveCacheEntries(corpus: Corpus, source: string, entries: Iterable<CacheEntry>): void {
  corpus.writeInChunks(entries, ({ homograph, fingerprint, summary }) =>
    corpus.goldFolders.cacheSummary(source, homograph, fingerprint, JSON.stringify(summary)),
  );
}
