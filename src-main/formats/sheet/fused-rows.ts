// A quotation that opens in one row of an unquoted file and closes in a later one is valid CSV: one cell of several
// lines. What tells it from a real cell of several lines is that each of its lines is a row.
import { parseMarked } from '../../hebrew/sentence.ts';

const THOUSANDS = /(?<=\d),(?=\d{3}(?!\d))/g;

/** Returns the test for the cells of a row that spans lines. `width` is the header's. */
export function createFusedRowTest(
  separator: string,
  width: number,
  headerEnding: string,
): (cells: readonly string[]) => boolean {
  const isTab = separator.startsWith('\t');
  // In prose, a space, a closing quotation mark or the line's end follows a comma.
  const holdsSeparator = (cell: string): boolean =>
    `${cell} `
      .replace(THOUSANDS, '')
      .split(separator)
      .some((part, index) => index > 0 && (isTab || !/^[\s"'”’]/.test(part)));

  return (cells) => {
    // Excel and Magiah end a row with CRLF, and a line inside a cell with LF alone.
    const rowEnding = headerEnding === '\r\n' && isTab && cells.some(holdsSeparator) ? '\n' : headerEnding;
    const spanning = cells.filter((cell) => cell.includes(rowEnding));
    if (spanning.length === 0) return false;
    const lines = cells
      .join(separator)
      .split(rowEnding)
      .filter((line) => line.trim());
    const widths = lines.map((line) => line.split(separator).length);
    const isSpaced = cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' '));
    const isSeparated = spanning.some((cell) => (isSpaced ? cell.includes(separator) : holdsSeparator(cell)));
    // A row may lack its last cells, but a tab is never punctuation.
    if (isTab && isSeparated) return widths.filter((own) => own > 1).length > 1;
    // Beside the row's own sentence, a note may list examples.
    const mayBeNote = !isSeparated && cells.some((cell) => !spanning.includes(cell) && parseMarked(cell));
    if (!mayBeNote && spanning.some((cell) => cell.split(rowEnding).filter(parseMarked).length > 1))
      return true;
    const fewest = Math.max(2, Math.min(width - 1, widths[0] ?? 0, widths.at(-1) ?? 0));
    const areRows =
      widths.every((own) => own >= fewest) && (fewest >= width - 1 || new Set(widths).size === 1);
    return areRows && isSeparated;
  };
}
