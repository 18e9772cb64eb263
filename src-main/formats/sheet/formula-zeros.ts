// A formula that passes on an empty cell has the result 0, which as a label would mean "other".
import type { Sheet } from 'hucre';
import { parseCellRef } from 'hucre/xlsx';
import { memoize } from '../../util/memoize.ts';

export type ZeroOrigin = 'typed' | 'empty' | 'unknown';

interface Address {
  sheet: Sheet;
  row: number;
  column: number;
}

/** A formula, and the cell that it was written in. A shared formula or an array's also fills other cells. */
interface Formula {
  text: string;
  row: number;
  column: number;
  isArray: boolean;
}

const REFERENCE =
  /^\+?\(?(?:(?:'(?<quoted>(?:[^']|'')+)'|(?<plain>[^\s'!(),&]+))!)?(?<fixedColumn>\$?)(?<letters>[A-Z]{1,3})(?<fixedRow>\$?)(?<digits>\d+)(?<range>:\$?[A-Z]+\$?\d+)?\)?$/i;

/** The usual ways to keep an empty cell empty. Each captures the value that it passes on. */
const GUARDS = [
  /^IF\((.+?) ?= ?"", ?"", ?\1\)$/i,
  /^IF\(ISBLANK\((.+?)\), ?"", ?\1\)$/i,
  /^IF\((.+?) ?<> ?"", ?\1, ?""\)$/i,
  /^(.+?) ?& ?""$/,
];
/** Excel's own limit, which bounds the time that the patterns take. */
const LONGEST_FORMULA = 8192;

/** Returns a function that follows a cell's 0 back through the references that brought it. */
export function createZeroTracer(
  sheets: readonly Sheet[],
): (sheet: Sheet, row: number, column: number) => ZeroOrigin {
  const byName = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
  const getFormulas = memoize((name) => listFormulas(byName.get(name.toLowerCase())));
  const origins = new Map<string, ZeroOrigin>();

  function followOnce({ sheet, row, column }: Address): Address | ZeroOrigin {
    const value = sheet.rows[row]?.[column] ?? '';
    const formula = getFormulas(sheet.name).get(`${row},${column}`);
    if (value === '') return 'empty';
    // A script saves every formula with the result 0, whatever it points at.
    if (String(value) !== '0') return 'unknown';
    if (!formula || /^(0|"0")$/.test(formula.text)) return 'typed';
    if (formula.text.length > LONGEST_FORMULA) return 'unknown';
    const guarded = GUARDS.map((guard) => guard.exec(formula.text)?.[1]).find(Boolean);
    const reference = REFERENCE.exec(guarded ?? formula.text)?.groups;
    // An empty cell turns into the number 0, and never into the text.
    if (!reference) return guarded !== undefined || value === '0' ? 'typed' : 'unknown';

    const { quoted, plain, letters = '', digits = '', range } = reference;
    const name = plain ?? quoted?.replaceAll("''", "'");
    const source = name === undefined ? sheet : byName.get(name.toLowerCase());
    if (!source) return guarded === undefined ? 'unknown' : 'typed';
    if (range && !formula.isArray) return 'unknown';
    const moves = (fixed: string | undefined): boolean => (formula.isArray ? Boolean(range) : !fixed);
    const first = parseCellRef(letters.toUpperCase() + digits);
    return {
      sheet: source,
      row: first.row + (moves(reference.fixedRow) ? row - formula.row : 0),
      column: first.col + (moves(reference.fixedColumn) ? column - formula.column : 0),
    };
  }

  return (sheet, row, column) => {
    if (getFormulas(sheet.name).size === 0) return 'typed';
    const chain: string[] = [];
    let next: Address | ZeroOrigin = { sheet, row, column };
    while (typeof next !== 'string') {
      const key: string = `${next.row},${next.column},${next.sheet.name}`;
      const known = origins.get(key);
      // A circular reference comes back to this.
      origins.set(key, 'unknown');
      chain.push(key);
      next = known ?? followOnce(next);
    }
    for (const key of chain) origins.set(key, next);
    return next;
  };
}

/** By `row,column`, as hucre keys its cells. */
function listFormulas(sheet: Sheet | undefined): Map<string, Formula> {
  const formulas = new Map<string, Formula>();
  const shared = new Map<number | undefined, Formula>();
  for (const [key, { formula: text, formulaType, formulaSharedIndex, formulaRef }] of sheet?.cells ?? []) {
    if (text === undefined) continue;
    const [row = 0, column = 0] = key.split(',').map(Number);
    const own = { text: text.trim(), row, column, isArray: formulaType === 'array' };
    if (text && formulaType === 'shared') shared.set(formulaSharedIndex, own);
    formulas.set(key, text ? own : (shared.get(formulaSharedIndex) ?? own));
    const corner = own.isArray && /:([A-Z]+\d+)$/.exec(formulaRef ?? '')?.[1];
    if (!corner) continue;
    const last = parseCellRef(corner);
    for (const [down, values] of (sheet?.rows.slice(row, last.row + 1) ?? []).entries())
      for (const across of values.slice(column, last.col + 1).keys())
        formulas.set(`${row + down},${column + across}`, own);
  }
  return formulas;
}
