/** Cells that a spreadsheet may run as a formula (CSV injection), and those that look guarded by an apostrophe. */
export const FORMULA = /^(?:['\s]*[=+\-@]|'*[\t\r])/;

/** Takes off the apostrophe that kept a cell from being run. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/**
 * Text for a workbook's cell, which is typed and so needs a guard only if reading would take one off. A workbook
 * reads `_x0041_` as A, and hucre does not escape text that looks like that.
 */
export function escapeForWorkbook(cell: string, isCellStart = true): string {
  const guarded = isCellStart && unguard(cell) !== cell ? `'${cell}` : cell;
  return guarded.replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
}
