/** What a spreadsheet may run, and whatever would look like such a cell once guarded by an apostrophe. */
export const FORMULA = /^(?:['\s]*[=+\-@]|'*[\t\r])/;

/** Takes off the apostrophe that kept a cell from being run. */
export function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
