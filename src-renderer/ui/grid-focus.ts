// The rows of all the grids on a screen are walked as one.
type Place = [row: number, column: number];

const lastPlaces = new Map<string, Place>();

function cells(): HTMLElement[][] {
  return Array.from(document.querySelectorAll('main [data-row]'), (row) => [
    ...row.querySelectorAll<HTMLElement>('button:not(:disabled)'),
  ]).filter((row) => row.length > 0);
}

function placeOf(target: EventTarget | null): Place | undefined {
  const rows = cells();
  const holds = (cell: HTMLElement): boolean => target instanceof Node && cell.contains(target);
  const row = rows.findIndex((candidates) => candidates.some(holds));
  return row < 0 ? undefined : [row, rows[row]?.findIndex(holds) ?? 0];
}

const within = <Item>(items: Item[], index: number): Item | undefined =>
  items[Math.max(0, Math.min(index, items.length - 1))];

function centreOf(cell: Element): number {
  const { x, width } = cell.getBoundingClientRect();
  return x + width / 2;
}

export function leaveCell(grid: string, target: EventTarget): void {
  const place = placeOf(target);
  if (place) lastPlaces.set(grid, place);
}

export function lastRowOf(grid: string): number {
  return lastPlaces.get(grid)?.[0] ?? 0;
}

export function returnToCell(grid: string): void {
  if (document.activeElement?.closest('.grid, .overlay')) return;
  const place = lastPlaces.get(grid);
  const cell = place
    ? within(within(cells(), place[0]) ?? [], place[1])
    : cells()
        .flat()
        .find((first) => !first.closest('thead'));
  cell?.focus({ preventScroll: !place });
}

/** Rows differ in their number of cells, so up and down go to the nearest. */
export function moveFocus(down: number, forward: number): void {
  const rows = cells();
  const [row, column] = placeOf(document.activeElement) ?? [-down, -forward];
  const candidates = within(rows, row + down) ?? [];
  const from = rows[row]?.[column];
  const distance = (cell: Element): number => (from ? Math.abs(centreOf(cell) - centreOf(from)) : 0);
  const [nearest] = candidates.toSorted((a, b) => distance(a) - distance(b));
  (forward === 0 ? nearest : within(candidates, column + forward))?.focus();
}
