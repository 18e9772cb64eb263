import { formatCsv, buildWorkbook } from '../sheet/write.ts';
import { COLUMNS, type GlossRow } from './columns.ts';

export async function writeGlosses(
  rows: readonly GlossRow[],
  format: 'csv' | 'xlsx',
): Promise<(string | Uint8Array)[]> {
  const cells = rows.map((row) => COLUMNS.map((name) => row[name] || null));
  return format === 'csv'
    ? [formatCsv([...COLUMNS], cells)]
    : buildWorkbook('glosses', COLUMNS, cells.values());
}
