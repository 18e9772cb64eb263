// Arrow-key focus for grids. The rows of all the grids on a screen form one list.
type Place = [row: number, column: number];

const lastPlaces = new Map<string, Place>();

function listCells(): HTMLElement[][] {
  return Array.from(document.querySelectorAll('main [data-row]'), (row) => [
    ...row.querySelectorAll<HTMLElement>('button:not(:disabled)'),
  ]).filter((row) => row.length > 0);
}

function findCell(target: EventTarget | null): Place | undefined {
  const rows = listCells();
  const holds = (cell: HTMLElement): boolean => target instanceof Node && cell.contains(target);
  const row = rows.findIndex((candidates) => candidates.some(holds));
  return row < 0 ? undefined : [row, rows[row]?.findIndex(holds) ?? 0];
}

const atClamped = <Item>(items: Item[], index: number): Item | undefined =>
  items[Math.max(0, Math.min(index, items.length - 1))];

function centreOf(cell: Element): number {
  const { x, width } = cell.getBoundingClientRect();
  return x + width / 2;
}

export function rememberCell(grid: string, target: EventTarget): void {
  const place = findCell(target);
  if (place) lastPlaces.set(grid, place);
}

export function lastFocusedRow(grid: string): number {
  return lastPlaces.get(grid)?.[0] ?? 0;
}

export function restoreCell(grid: string): void {
  if (document.activeElement?.closest('.grid, .overlay')) return;
  const place = lastPlaces.get(grid);
  const cell = place
    ? atClamped(atClamped(listCells(), place[0]) ?? [], place[1])
    : listCells()
        .flat()
        .find((first) => !first.closest('thead'));
  cell?.focus({ preventScroll: !place });
}

/** Rows differ in their number of cells, so up and down go to the nearest. */
export function moveFocus(down: number, forward: number): void {
  const rows = listCells();
  const [row, column] = findCell(document.activeElement) ?? [-down, -forward];
  const candidates = atClamped(rows, row + down) ?? [];
  const from = rows[row]?.[column];
  const distance = (cell: Element): number => (from ? Math.abs(centreOf(cell) - centreOf(from)) : 0);
  const [nearest] = candidates.toSorted((a, b) => distance(a) - distance(b));
  (forward === 0 ? nearest : atClamped(candidates, column + forward))?.focus();
}
