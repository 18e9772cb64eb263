// Pointed text or a treebank as a format of gold.
import { join } from 'node:path';
import type { Corpus } from '../../corpus/corpus.ts';
import type { DocumentFormat } from '../../formats/documents/format.ts';
import { clearAbandonedDrafts } from '../../formats/replace-file.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { GoldFormat } from '../merge/format.ts';
import { explainFailure } from '../merge/write-file.ts';
import { findEnclosingGold, locateDocuments, toDirectory } from './locate.ts';
import { DocumentMerge } from './merge.ts';
import { stageIncomingChanges } from './stage-incoming.ts';
import { writeDocument } from './write-outgoing.ts';

export function toGoldFormat(format: DocumentFormat): GoldFormat {
  const compare = (corpus: Corpus, path: string, report: ReportProgress): DocumentMerge =>
    new DocumentMerge(corpus, locateDocuments(corpus, format, path, 'sync'), false, report);
  return {
    findLockFolder(corpus, given) {
      const path = toCanonicalPath(given);
      return toDirectory(findEnclosingGold(corpus.goldFolders.list(), path)?.path ?? path);
    },
    preview: (corpus, path, report) => compare(corpus, path, report).buildPreview(),
    plan(corpus, { folder }, report) {
      const merge = compare(corpus, folder, report);
      return {
        preview: merge.buildPreview(),
        stageIncoming: (changeset) => stageIncomingChanges(corpus, changeset, merge, report),
        writeOutgoing: () => writeCorrections(corpus, merge, report),
      };
    },
    clearDrafts(corpus, { source, path }) {
      for (const document of corpus.documents.list())
        if (document.source === source) clearAbandonedDrafts(join(toDirectory(path), document.file));
    },
  };
}

/** If one file fails, the others are still written. */
function writeCorrections(
  corpus: Corpus,
  { located, corrections }: DocumentMerge,
  report: ReportProgress,
): void {
  const byDocument = Map.groupBy(corrections, ({ document }) => document);
  const written: string[] = [];
  const failures: unknown[] = [];
  try {
    for (const [document, own] of byDocument) {
      report('writing', written.length + failures.length, byDocument.size);
      try {
        writeDocument(corpus, located, document, own);
        written.push(document.file);
      } catch (error) {
        failures.push(error);
      }
    }
  } finally {
    if (written.length > 0) confirmWrites(corpus, located, written);
  }
  if (failures.length > 0) throw explainFailure(failures[0], located.folder);
}

/** Reads the written files back, as the next sync would after a crash. That also updates their stored sentences. */
function confirmWrites(corpus: Corpus, gold: DocumentMerge['located'], files: string[]): void {
  const { source, path } = gold.folder;
  const written = new Set(files);
  const stored = corpus.documents.list().filter((one) => one.source === source && written.has(one.file));
  const located = { ...gold, original: undefined, files, stored, isWhole: false };
  const quietly = (): void => undefined;
  const merge = new DocumentMerge(corpus, located, false, quietly);
  corpus.stageAndPublish(`sync ${path}`, (changeset) =>
    stageIncomingChanges(corpus, changeset, merge, quietly),
  );
}
