import { extname } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import type { Filter } from '../corpus/search/concordance.ts';
import { resolveExportPath, writeExport, type ExportTarget } from '../formats/export-file.ts';
import { say } from '../i18n/say.ts';
import { PARSER_INPUT_FORMATS } from '../parsers/input.ts';
import { loadOccurrencesWithState } from '../state/occurrence-state.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import { EXPORT_FORMATS, type ExportFormat, type ExportReport, type ExportSummary } from './views.ts';
import { loadPassageChunks, loadWords, type ExportedOccurrence, type PassageChunk } from './words.ts';
import { WRITERS, type HomographExport } from './writers.ts';

/** Returns a promise only for a workbook and for errata. */
export function exportCorpus(
  corpus: Corpus,
  request: ExportTarget & { format?: ExportFormat | undefined; filter?: Filter | undefined },
  report: ReportProgress,
): ExportReport | Promise<ExportReport> {
  const path = resolveExportPath(corpus.path, request);
  const { format = findFormatByExtension(path), filter } = request;

  let sentences = 0;
  const documents = corpus.documents.findFormat();
  // Whoever names a treebank's export .conllu expects the treebank, and not a parser's empty input.
  if (
    documents !== null &&
    (format === 'gold' || (documents === 'treebank' && format === 'conllu' && !request.format))
  ) {
    throw new UserError(
      say`Pointed text and treebanks are corrected in their own files, by a sync. For a corrected copy, copy the files and sync with the copy.`,
    );
  }
  const listChosen = () => filter && new Set(corpus.concordance.listKeys(filter, 'arrival'));
  function* loadHomographs(): Generator<HomographExport> {
    const chosen = listChosen();
    const forms = corpus.inventory.listForms();
    for (const [index, homograph] of forms.entries()) {
      report('writing', index, forms.length);
      const loaded = corpus.read(() => ({
        homograph,
        analyses: corpus.inventory.listAnalyses(homograph),
        occurrences: loadOccurrencesWithState(corpus, {
          keys: corpus.occurrences.listKeys(homograph).filter((key) => chosen?.has(key) ?? true),
        }),
      }));
      sentences += loaded.occurrences.length;
      yield loaded;
    }
  }
  function* loadOccurrences(): Generator<ExportedOccurrence[]> {
    if (documents === null) {
      for (const { analyses, occurrences } of loadHomographs())
        yield occurrences.map((occurrence) => Object.assign(occurrence, { analyses }));
      return;
    }
    for (const words of loadWords(corpus, documents, loadPassageChunks(corpus, listChosen(), report))) {
      sentences += words.length;
      yield words;
    }
  }
  function* loadPassages(): Generator<PassageChunk> {
    for (const chunk of loadPassageChunks(corpus, listChosen(), report)) {
      sentences += chunk.passages.length;
      yield chunk;
    }
  }
  function save(chunks: Iterable<string | Uint8Array>): ExportSummary {
    writeExport(corpus.path, request, chunks);
    return { sentences };
  }

  const written = WRITERS[format].write({
    corpus,
    path,
    filter,
    report,
    save,
    documents,
    homographs: loadHomographs(),
    occurrences: loadOccurrences(),
    passages: loadPassages(),
  });
  const countsWords = documents !== null && !PARSER_INPUT_FORMATS.some((name) => name === format);
  const toReport = (summary: ExportSummary): ExportReport => ({
    path,
    format,
    ...summary,
    ...(countsWords && { countsWords }),
  });
  return written instanceof Promise ? written.then(toReport) : toReport(written);
}

function findFormatByExtension(path: string): ExportFormat {
  const format = EXPORT_FORMATS.find((name) => WRITERS[name].extension === extname(path).toLowerCase());
  if (format) return format;
  throw new UserError(
    say`${extname(path)} names no format. Use .csv, .xlsx, .jsonl, .json for Label Studio, .conllu, or no extension for a gold folder.`,
  );
}
