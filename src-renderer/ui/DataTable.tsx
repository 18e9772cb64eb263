import type { ReactNode } from 'react';
import { LazyRows } from './LazyRows.tsx';

export interface Column<Row> {
  heading?: ReactNode;
  cell: (row: Row) => ReactNode;
  className?: string;
}

interface Props<Row> {
  className?: string;
  caption?: ReactNode;
  rows: readonly Row[];
  /** Keeps the focus with its row when the rows move. By default, the index. */
  keyOf?: (row: Row) => string | number;
  /** The first column heads the rows. */
  columns: Column<Row>[];
  /** The enclosing grid's name, for a table so long that it must render lazily. */
  lazyGrid?: string;
}

export function DataTable<Row>(props: Props<Row>): ReactNode {
  const { className = '', caption, rows, keyOf, columns, lazyGrid } = props;
  const renderRow = (row: Row, place: number): ReactNode => (
    <tr key={keyOf?.(row) ?? place} data-row>
      {columns.map(({ cell, className }, index) =>
        index === 0 ? (
          <th key={index} scope="row">
            {cell(row)}
          </th>
        ) : (
          <td key={index} className={className}>
            {cell(row)}
          </td>
        ),
      )}
    </tr>
  );
  return (
    <table className={`table ${className}`}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map(({ heading, className }, index) =>
            heading ? (
              <th key={index} scope="col" className={className}>
                {heading}
              </th>
            ) : (
              <td key={index} />
            ),
          )}
        </tr>
      </thead>
      {lazyGrid ? (
        <LazyRows grid={lazyGrid} rows={rows}>
          {renderRow}
        </LazyRows>
      ) : (
        <tbody>{rows.map(renderRow)}</tbody>
      )}
    </table>
  );
}
