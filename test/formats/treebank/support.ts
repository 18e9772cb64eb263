/** A sentence from rows with spaces between their columns. The columns that a row lacks are `_`, and `~` is a space. */
export function sentence(...rows) {
  const toLine = (row) => Object.assign(Array(10).fill('_'), row.split(' ')).join('\t').replaceAll('~', ' ');
  return `${rows.map((row) => (row.startsWith('#') ? row : toLine(row))).join('\n')}\n\n`;
}
