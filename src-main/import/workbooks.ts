// The library reads a workbook asynchronously and staging is synchronous, so workbooks are loaded beforehand.
import type { Corpus } from '../corpus/corpus.ts';
import { toFailure, InputError } from '../util/errors.ts';
import { loadWorkbook } from '../formats/sheet/xlsx.ts';
import { LIMITS, MEGABYTE, describeExceededLimit } from '../util/limits.ts';
import type { ReportProgress } from '../util/progress.ts';
import { parcelsOf, type ImportRequest, type Workbook, type Workbooks } from './parcels.ts';

/** There is something to wait for only if the paths hold a workbook. */
export function withWorkbooks<Result>(
  corpus: Corpus,
  request: ImportRequest,
  report: ReportProgress,
  use: (workbooks: Workbooks) => Result,
): Result | Promise<Result> {
  const found: Workbook[] = [];
  try {
    for (const parcel of parcelsOf(corpus, request, new Map(), []))
      if ('read' in parcel && parcel.workbook) found.push(parcel.workbook);
  } catch (error) {
    // The import meets a bad file again, after those before it.
    if (toFailure(error).kind !== 'user') throw error;
  }
  return found.length === 0 ? use(new Map()) : loadAll(found, report).then(use);
}

async function loadAll(found: readonly Workbook[], report: ReportProgress): Promise<Workbooks> {
  const workbooks: Workbooks = new Map();
  let bytes = 0;
  for (const [index, { input, unpackedBytes }] of found.entries()) {
    report('reading', index, found.length);
    try {
      if ((bytes += unpackedBytes) > LIMITS.workbookMegabytes * MEGABYTE)
        throw new InputError(input.path, null, describeExceededLimit('workbookMegabytes'));
      workbooks.set(input.path, await loadWorkbook(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      workbooks.set(input.path, error);
    }
  }
  return workbooks;
}
