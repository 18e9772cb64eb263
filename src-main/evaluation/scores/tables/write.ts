import { extname } from 'node:path';
import { resolveExportPath, writeExport, type ExportTarget } from '../../../formats/export-file.ts';
import { say } from '../../../i18n/say.ts';
import { UserError } from '../../../util/errors.ts';
import type { SourceEvaluation, TableFormat, WordEvaluation } from '../views.ts';
import { toCsv } from './csv.ts';
import { toLatex } from './latex.ts';
import { toMarkdown, toText } from './plain.ts';
import { buildTables } from './tables.ts';
import { buildWordTables, toWordCsv } from './word-tables.ts';

const FORMAT_BY_EXTENSION: Record<string, TableFormat | undefined> = {
  '.txt': 'text',
  '.csv': 'csv',
  '.md': 'markdown',
  '.tex': 'latex',
};

export type Evaluations = readonly SourceEvaluation[] | readonly WordEvaluation[];

const areOfWords = (evaluations: Evaluations): evaluations is readonly WordEvaluation[] =>
  evaluations.some((evaluation) => 'accuracy' in evaluation);

export function formatEvaluations(evaluations: Evaluations, format: TableFormat | 'jsonl'): string {
  if (format === 'jsonl') return evaluations.map((each) => `${JSON.stringify(each)}\n`).join('');
  if (format === 'csv') return areOfWords(evaluations) ? toWordCsv(evaluations) : toCsv(evaluations);
  const tables = areOfWords(evaluations) ? buildWordTables(evaluations) : buildTables(evaluations);
  return { text: toText, markdown: toMarkdown, latex: toLatex }[format](tables);
}

/** The format defaults to the one that the extension names. Returns the file's full path. */
export function saveEvaluations(
  evaluations: Evaluations,
  corpusPath: string,
  file: ExportTarget & { format?: TableFormat | undefined },
): string {
  const path = resolveExportPath(corpusPath, file);
  const format = file.format ?? FORMAT_BY_EXTENSION[extname(path).toLowerCase()];
  if (!format) throw new UserError(say`${path} names no format. Use .txt, .csv, .md or .tex.`);
  return writeExport(corpusPath, file, [formatEvaluations(evaluations, format)]);
}
