// Exports glosses and guidelines as a sheet, with a row for each analysis.
import { extname, resolve } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { writeExport, type ExportTarget } from '../formats/export-file.ts';
import type { GlossRow } from '../formats/glosses/columns.ts';
import { writeGlosses } from '../formats/glosses/write.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';

/** A guideline stands on its homograph's first row. */
export function listGlosses(corpus: Corpus): GlossRow[] {
  return corpus.read(() =>
    corpus.inventory.listHomographs().flatMap(({ form, guideline }) => {
      const analyses = corpus.inventory.listAnalyses(form);
      return (analyses.length > 0 ? analyses : [null]).map((analysis, index) => ({
        homograph: form,
        analysis: analysis?.pointed ?? '',
        gloss: analysis?.gloss ?? '',
        guideline: index === 0 ? (guideline ?? '') : '',
      }));
    }),
  );
}

export async function exportGlosses(
  corpus: Corpus,
  target: ExportTarget,
): Promise<{ path: string; rows: number }> {
  const path = resolve(target.path);
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new UserError(say`A sheet of glosses is saved as .csv or .xlsx: ${path}`);
  const rows = listGlosses(corpus);
  writeExport(corpus.path, target, await writeGlosses(rows, format));
  return { path, rows: rows.length };
}
