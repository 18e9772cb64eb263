import { statSync } from 'node:fs';
import { extname } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import type { ReportProgress } from '../progress.ts';
import { reassessStale } from '../review/marks.ts';
import { importGoldFolder, importPointedTexts, importSheet } from './importers.ts';
import { importJsonl } from './jsonl.ts';
import type { Importing } from './ledger.ts';
import type { ImportKind, ImportReport } from './reports.ts';

export interface ImportRequest {
  paths: readonly string[];
  as?: ImportKind | undefined;
  source?: string | undefined;
}

/** Brings in all of the paths, or nothing. */
export function importPaths(
  corpus: Corpus,
  { paths, as, source }: ImportRequest,
  report: ReportProgress,
): ImportReport {
  return corpus.asOnlyJob(report, () => {
    const result = corpus.takeIn(`import ${paths.join(', ')}`, (intake) => {
      const importing: Importing = { corpus, intake, report, source, sources: new Set(), warnings: [] };
      report('reading', 0, 1);
      if (as === 'diacritizer') importPointedTexts(importing, paths);
      else for (const path of paths) importerFor(path, as)(importing, path);
      // The last chance to cancel.
      report('assessing', 0, 1);
      return { ...intake.counts, sources: [...importing.sources], warnings: importing.warnings };
    });
    reassessStale(corpus);
    return result;
  });
}

function importerFor(
  path: string,
  as: 'gold' | 'tagger' | undefined,
): (importing: Importing, path: string) => void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && as === 'tagger') throw new UserError(`${path} is a folder. Name the sheets in it instead.`);
  if (isFolder || as === 'gold') return importGoldFolder;
  return extname(path).toLowerCase() === '.jsonl' ? importJsonl : importSheet;
}
