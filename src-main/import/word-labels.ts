// Reads a file's label for a word of a document.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { AnalysisRecord } from '../corpus/stores/inventory.ts';
import { normalizeCell, RowError } from '../formats/cells.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { UserError } from '../util/errors.ts';

/** The name that the label spells. A known analysis may be as no one may type it, such as an invalid parse. */
export function nameWordLabel(
  format: DocumentFormatName,
  label: string,
  homograph: string,
  known: readonly AnalysisRecord[],
): string | RowError {
  const exact = known.find(({ pointed }) => normalizeCell(pointed) === label);
  if (exact) return exact.pointed;
  try {
    return DOCUMENT_FORMATS[format].parseAnalysis(label, homograph);
  } catch (error) {
    if (error instanceof UserError) return new RowError(error.message);
    throw error;
  }
}
