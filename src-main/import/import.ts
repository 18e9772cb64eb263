import { backUp } from '../corpus/backups/backups.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { importParses } from './parses.ts';
import type { ReportProgress } from '../util/progress.ts';
import { runExclusive } from '../review/reassess.ts';
import { withStableFolder } from '../gold/sync/stable-folder.ts';
import { importBallots, importGoldFolder, importPointedTexts } from './importers.ts';
import { mergeJsonl } from '../replication/jsonl/import.ts';
import { describeUnrelated } from '../replication/merge-copy.ts';
import { watchReplacedEdits } from '../replication/replaced-edits.ts';
import type { Importing } from './ledger.ts';
import { parcelsOf, type ImportRequest, type Parcel, type Workbooks } from './parcels.ts';
import type { ImportReport } from './views.ts';
import { withWorkbooks } from './workbooks.ts';

/** Brings in all of the paths, or nothing. Only a workbook has to be waited for. */
export async function importPaths(
  corpus: Corpus,
  request: ImportRequest,
  report: ReportProgress,
): Promise<ImportReport> {
  await Promise.resolve();
  return withWorkbooks(corpus, request, report, (workbooks) => importAll(corpus, request, workbooks, report));
}

/** Another copy's work cannot be withdrawn, so a backup is made before it comes in. */
export function importAll(
  corpus: Corpus,
  request: ImportRequest,
  workbooks: Workbooks,
  report: ReportProgress,
  { backsUp = true } = {},
): ImportReport {
  const { paths, source } = request;
  return runExclusive(corpus, report, (reassess) => {
    const hasWork = corpus.inventory.listHomographsWithWithdrawn().length > 0;
    let merging = null as { backup: string | null; findReplaced: () => string[] } | null;
    const beforeMerging = (): void => {
      merging ??= {
        backup: backsUp && hasWork ? backUp(corpus.path, 'merge').path : null,
        findReplaced: watchReplacedEdits(corpus),
      };
    };
    const warnings: string[] = [];
    const result = corpus.stageAndPublish(`import ${paths.join(', ')}`, (changeset) => {
      const importing: Importing = {
        corpus,
        intake: changeset,
        report,
        source,
        sources: new Set(),
        goldFolders: [],
        warnings,
        beforeMerging,
      };
      report('reading', 0, 1);
      for (const parcel of parcelsOf(corpus, request, workbooks, warnings)) importParcel(importing, parcel);
      // The last chance to cancel.
      report('assessing', 0, 1);
      return { ...changeset.counts, sources: [...importing.sources] };
    });
    reassess();
    return {
      ...result,
      warnings: [...warnings, ...(merging?.findReplaced() ?? [])],
      backup: merging?.backup ?? null,
    };
  });
}

function importParcel(importing: Importing, parcel: Parcel): void {
  if ('read' in parcel) importBallots(importing, parcel);
  else if ('paths' in parcel)
    (parcel.format === 'parses' ? importParses : importPointedTexts)(importing, parcel.paths);
  else if (parcel.format === 'gold')
    withStableFolder(parcel.path, importing.report, () => importGoldFolder(importing, parcel.path));
  else importJsonl(importing, parcel.path);
}

function importJsonl(importing: Importing, path: string): void {
  const { corpus, intake: changeset, report, sources, warnings } = importing;
  importing.beforeMerging();
  const unpacked = mergeJsonl(corpus, changeset, path, report);
  for (const name of unpacked.sources) sources.add(name);
  if (unpacked.isUnrelated) warnings.push(describeUnrelated(path));
}
