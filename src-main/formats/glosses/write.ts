import { csvFile, workbookFile } from '../sheet/write.ts';
import { COLUMNS, type GlossRow } from './columns.ts';

export async function writeGlosses(
  rows: readonly GlossRow[],
  format: 'csv' | 'xlsx',
): Promise<(string | Uint8Array)[]> {
  const cells = rows.map((row) => COLUMNS.map((name) => row[name] || null));
  return format === 'csv' ? [csvFile([...COLUMNS], cells)] : workbookFile('glosses', COLUMNS, cells.values());
}
