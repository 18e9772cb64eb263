import { extname, resolve } from 'node:path';
import type { Analysis } from '../concepts.ts';
import type { Filter } from '../corpus/concordance.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { UserError } from '../errors.ts';
import { portable } from '../formats/ballot.ts';
import { replaceFile } from '../formats/replace-file.ts';
import { sheetHeader, sheetRows } from '../formats/sheet/write.ts';
import { isCorpusPath } from '../formats/text.ts';
import type { ReportProgress } from '../progress.ts';
import { casesOf, type Case } from '../review/dossier.ts';
import { labelOf } from '../review/standing.ts';
import { sync } from '../sync/sync.ts';
import { say } from '../wording/say.ts';
import { asJsonl } from './jsonl.ts';
import type { ExportFormat, ExportReport } from './reports.ts';

const FORMAT_BY_EXTENSION: Record<string, ExportFormat | undefined> = {
  '': 'gold',
  '.csv': 'csv',
  '.jsonl': 'jsonl',
};

export function exportCorpus(
  corpus: Corpus,
  request: { path: string; format?: ExportFormat | undefined; filter?: Filter | undefined },
  report: ReportProgress,
): ExportReport {
  const path = resolve(request.path);
  const format = request.format ?? FORMAT_BY_EXTENSION[extname(path).toLowerCase()];
  if (isCorpusPath(path) || path === corpus.path)
    throw new UserError(say`An export cannot take the place of a corpus: ${path}`);
  if (!format) {
    throw new UserError(
      say`${extname(path)} names no format. Use .csv, .jsonl, or no extension for a gold folder.`,
    );
  }
  if (format === 'gold') {
    if (request.filter) throw new UserError(say`Part of a corpus is exported as .csv or .jsonl.`);
    // Through sync, so that the corpus knows the lines for its own if the folder ever comes back.
    const { sentences } = sync(corpus, { folder: path, purpose: 'export' }, report);
    return { path, format, sentences };
  }

  let sentences = 0;
  corpus.read(() =>
    replaceFile(path, (append) => {
      const chosen = request.filter && new Set(corpus.concordance.keys(request.filter, 'arrival'));
      if (format === 'csv') append(sheetHeader());
      corpus.inventory.forms().forEach((homograph, index, all) => {
        report('writing', index, all.length);
        const cases = casesOf(corpus, {
          keys: corpus.occurrences.keysOf(homograph).filter((key) => chosen?.has(key) ?? true),
        });
        const analyses = corpus.inventory.analysesOf(homograph);
        append(format === 'csv' ? asSheet(cases, analyses) : asJsonl(corpus, homograph, cases));
        sentences += cases.length;
      });
    }),
  );
  return { path, format, sentences };
}

function asSheet(cases: readonly Case[], analyses: readonly Analysis[]): string {
  return sheetRows(
    cases.map(({ id, homograph, sentence, standing, assessment }) => {
      const label = labelOf(standing, assessment.consensus);
      const act = standing.decisions[0]?.act;
      return {
        id,
        homograph,
        sentence,
        label: label === null ? null : portable(label, analyses),
        reviewed: act !== undefined,
        excluded: act?.kind === 'exclude' ? act.reason : null,
        expert: standing.decisions.map(({ who }) => who).join(', ') || null,
        risk: assessment.risk,
        flagged: standing.flagged,
        note: standing.note,
      };
    }),
  );
}
