import type { Connection } from './file/connection.ts';

/** The queries of one subject, over a corpus's connection. */
export abstract class Store {
  protected readonly db: Connection;

  constructor(db: Connection) {
    this.db = db;
  }
}

/** Groups a query's rows by key, in their order. `toEntry` gives a row's key and value. */
export function groupRows<Row, Key, Value>(
  rows: readonly Row[],
  toEntry: (row: Row) => [Key, Value],
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const row of rows) {
    const [key, value] = toEntry(row);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
