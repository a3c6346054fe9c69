import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './data-table.module.css';

interface Sorting<Key> {
  sort: Key | undefined;
  direction: 'asc' | 'desc';
}

export interface Column<Row, Key> {
  title: string;
  cell: (row: Row) => ReactNode;
  sort?: Key;
  isNumeric?: boolean;
  /** The first column takes what is left. */
  width?: number | string;
  /** A column of lesser use gives way when the table gets this narrow. */
  hiddenWhen?: 'wide' | 'medium' | 'narrow';
}

interface DataTableProps<Row, Key> {
  label: string;
  columns: readonly Column<Row, Key>[];
  rows: readonly Row[];
  sorting: Sorting<Key>;
  onSort: (sorting: Sorting<Key>) => void;
}

/** A link in the first cell covers its whole row. */
export function DataTable<Row extends { id: number }, Key>({
  label,
  columns,
  rows,
  sorting,
  onSort,
}: DataTableProps<Row, Key>) {
  const classOf = ({ isNumeric, hiddenWhen }: Column<Row, Key>) =>
    clsx(isNumeric && styles.numeric, hiddenWhen && styles[hiddenWhen]);
  const isAscending = sorting.direction === 'asc';
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => {
            const { title, sort, width } = column;
            const isSorted = sort !== undefined && sort === sorting.sort;
            return (
              <th
                key={title}
                scope="col"
                className={classOf(column)}
                style={{ width }}
                aria-sort={isSorted ? (isAscending ? 'ascending' : 'descending') : undefined}
              >
                {sort === undefined ? (
                  title
                ) : (
                  <button
                    type="button"
                    onClick={() => onSort({ sort, direction: isSorted && isAscending ? 'desc' : 'asc' })}
                  >
                    {title}
                    {isSorted && (isAscending ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map((column) => (
              <td key={column.title} className={classOf(column)}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
