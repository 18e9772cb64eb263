import { extname } from 'node:path';
import type { ExclusionReason } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import { formatCsv, buildWorkbook } from '../sheet/write.ts';

/** One line that has to change. Labels are pointed forms or `other`. */
export interface Erratum {
  id: string;
  homograph: string;
  sentence: Sentence;
  file: string | null;
  line: number | null;
  was: string | null;
  /** Null for an exclusion. */
  label: string | null;
  excluded: ExclusionReason | null;
  note: string | null;
  expert: string | null;
}

const HEADER = [
  'id',
  'homograph',
  'sentence',
  'file',
  'line',
  'was',
  'label',
  'excluded',
  'note',
  'expert',
] as const;

/** A workbook or TSV where the path's extension says so, and otherwise CSV. */
export async function buildErrataFile(
  path: string,
  errata: readonly Erratum[],
): Promise<(string | Uint8Array)[]> {
  const rows = errata.map((erratum) =>
    HEADER.map((name) => (name === 'sentence' ? formatMarked(erratum.sentence) : erratum[name])),
  );
  const extension = extname(path).toLowerCase();
  if (extension === '.xlsx') return buildWorkbook('errata', HEADER, rows.values());
  return [formatCsv([...HEADER], rows, extension === '.tsv' ? '\t' : ',')];
}
