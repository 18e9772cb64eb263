// What an import would bring, worked out with no write to the corpus.
import type { Corpus } from '../corpus/corpus.ts';
import { toFailure } from '../util/errors.ts';
import { createInterpretation } from '../formats/annotations/interpretation.ts';
import type { ReportProgress } from '../util/progress.ts';
import { Forecast } from './forecast.ts';
import { importAll } from './import.ts';
import { parcelsOf, type ImportRequest, type Workbooks } from './parcels.ts';
import type { FilePreview, ImportPreview } from './views.ts';
import { runOnCopy } from '../replication/preview.ts';
import { withWorkbooks } from './workbooks.ts';

/** Bad input does not fail a preview: it is the preview's `problem`, beside all that was understood before it. */
export function previewImport(
  corpus: Corpus,
  request: ImportRequest,
  report: ReportProgress,
): ImportPreview | Promise<ImportPreview> {
  return withWorkbooks(corpus, request, report, (workbooks) =>
    previewAll(corpus, request, workbooks, report),
  );
}

function previewAll(
  corpus: Corpus,
  request: ImportRequest,
  workbooks: Workbooks,
  report: ReportProgress,
): ImportPreview {
  const forecast = new Forecast(corpus);
  const files: FilePreview[] = [];
  const warnings: string[] = [];
  const problems: string[] = [];
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const { kind, message } = toFailure(error);
      if (kind !== 'user') throw error;
      problems.push(message);
    }
  }

  attempt(() => {
    for (const parcel of parcelsOf(corpus, request, workbooks, warnings)) {
      const step = () => report('reading', files.length - 1, Math.max(files.length, request.paths.length));
      const interpretation = { ...createInterpretation(), warnings };
      const { sheets, labels } = interpretation;
      files.push({ path: parcel.path, format: parcel.format, sheets, labels });
      step();
      attempt(() => forecast.add(parcel, request.source, interpretation, step));
    }
  });
  forecast.close();
  const isCounted =
    problems.length === 0 && !files.some(({ format }) => format === 'parses' || format === 'pointed-text');
  const preview: ImportPreview = {
    files,
    counts: isCounted ? forecast.counts() : null,
    effects: null,
    problems,
    warnings,
  };
  if (!forecast.isMerge || problems.length > 0) return preview;

  preview.counts = null;
  attempt(() => {
    const trial = runOnCopy(corpus, report, (copy) =>
      importAll(copy, request, workbooks, report, { backsUp: false }),
    );
    const { homographs, analyses, occurrences, votes, logEntries, sources, changes, removed, newConflicts } =
      trial;
    preview.counts = { ...forecast.counts(), homographs, analyses, occurrences, votes, logEntries, sources };
    preview.effects = { changes, removed, newConflicts };
    preview.warnings = trial.warnings;
  });
  return preview;
}
