import { statSync } from 'node:fs';
import { extname } from 'node:path';
import type { SourceKind } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import type { ReportProgress } from '../progress.ts';
import { reassessStale } from '../review/marks.ts';
import { say } from '../wording/say.ts';
import { importFolderOfVotes, importGoldFolder, importPointedTexts, importSheet } from './importers.ts';
import { importJsonl } from './jsonl.ts';
import type { Importing } from './ledger.ts';
import type { ImportReport } from './reports.ts';

export interface ImportRequest {
  paths: readonly string[];
  as?: SourceKind | undefined;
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
      const importing: Importing = {
        corpus,
        intake,
        report,
        source,
        sources: new Set(),
        goldFolders: [],
        warnings: [],
      };
      report('reading', 0, 1);
      const texts = as === 'diacritizer' ? paths.filter((path) => !/\.[ct]sv$/i.test(path)) : [];
      for (const path of paths) if (!texts.includes(path)) importPath(importing, path, as);
      if (texts.length > 0) importPointedTexts(importing, texts);
      // The last chance to cancel.
      report('assessing', 0, 1);
      return { ...intake.counts, sources: [...importing.sources], warnings: importing.warnings };
    });
    reassessStale(corpus);
    return result;
  });
}

function importPath(importing: Importing, path: string, as: SourceKind | undefined): void {
  if (statSync(path).isDirectory()) {
    if (as === undefined || as === 'gold') importGoldFolder(importing, path);
    else importFolderOfVotes(importing, path, as);
  } else if (extname(path).toLowerCase() === '.jsonl') {
    if (as ?? importing.source)
      throw new UserError(say`${path} names its own sources and their kinds. Import it without either.`);
    importJsonl(importing, path);
  } else importSheet(importing, path, as ?? 'tagger');
}
