import { extname } from 'node:path';
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { ExclusionReason } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import type { WordObstacle } from '../../concepts/documents.ts';
import { PLACE_COLUMNS } from '../documents/place-columns.ts';
import { formatCsv, buildWorkbook } from '../sheet/write.ts';

/** One line that has to change. Labels are pointed forms or `other`. */
export interface Erratum {
  id: string;
  homograph: string;
  sentence: Sentence;
  file: string | null;
  line: number | null;
  sentId?: string | undefined;
  tokenId?: string | undefined;
  was: string | null;
  /** Null for an exclusion. */
  label: string | null;
  excluded: ExclusionReason | null;
  note: string | null;
  expert: string | null;
  /** Why a sync leaves a document's word as it is. */
  heldBack?: WordObstacle | 'other' | 'excluded' | 'conflict' | undefined;
}

const listColumns = (format: DocumentFormatName | null): (keyof Erratum)[] => [
  ...(['id', 'homograph', 'sentence'] as const),
  ...PLACE_COLUMNS[format ?? 'pointed-text'],
  ...(['was', 'label', 'excluded', 'note', 'expert'] as const),
  ...(format === null ? [] : (['heldBack'] as const)),
];

/** A workbook or TSV where the path's extension says so, and otherwise CSV. */
export async function buildErrataFile(
  path: string,
  errata: readonly Erratum[],
  format: DocumentFormatName | null,
): Promise<(string | Uint8Array)[]> {
  const header = listColumns(format);
  const rows = errata.map((erratum) =>
    header.map((name) => (name === 'sentence' ? formatMarked(erratum.sentence) : (erratum[name] ?? null))),
  );
  const extension = extname(path).toLowerCase();
  if (extension === '.xlsx') return buildWorkbook('errata', header, rows.values());
  return [formatCsv(header, rows, extension === '.tsv' ? '\t' : ',')];
}
