// Reads a file's label for a word of a document.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import { normalizeCell, RowError } from '../formats/cells.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { findAnalysis } from '../hebrew/readings.ts';
import { UserError } from '../util/errors.ts';

/** The name of a known analysis, or of a new one. A known one may be as no one may type it: bare, or an invalid parse. */
export function nameWordLabel(
  format: DocumentFormatName,
  label: string,
  homograph: string,
  known: readonly AnalysisRecord[],
): string | RowError {
  const exact = known.find(({ pointed }) => normalizeCell(pointed) === label);
  if (exact) return exact.pointed;
  try {
    const name = DOCUMENT_FORMATS[format].parseAnalysis(label, homograph);
    return findAnalysis(format, name, known)?.pointed ?? name;
  } catch (error) {
    if (error instanceof UserError) return new RowError(error.message);
    throw error;
  }
}
