import { t } from '@varia/core/platform/i18n/translate.ts';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import styles from './data-table.module.css';
import { useRowFocus } from './use-row-focus.ts';

interface Sorting<Key> {
  sort: Key | undefined;
  direction: 'asc' | 'desc';
}

export interface Column<Row, Key> {
  title: string;
  cell: (row: Row) => ReactNode;
  sort?: Key;
  isNumeric?: boolean;
  /** Where the table is narrow, its text takes several lines rather than being cut off. */
  wraps?: boolean;
  /** The first column takes what is left. */
  width?: number | string | ((rows: readonly Row[]) => string);
  /** It is left out for a user who does not see costs. */
  isCost?: boolean;
  /** A column of lesser use gives way when the table gets this narrow. */
  hiddenWhen?: 'wide' | 'medium' | 'narrow';
}

interface Selection<Row> {
  has: (row: Row) => boolean;
  change: (rows: readonly Row[], isSelected: boolean) => void;
  nameOf: (row: Row) => string;
}

interface DataTableProps<Row, Key> {
  label: string;
  columns: readonly Column<Row, Key>[];
  rows: readonly Row[];
  sorting?: Sorting<Key>;
  onSort?: (sorting: Sorting<Key>) => void;
  selection?: Selection<Row>;
  /** With less room than this, in pixels, it scrolls sideways. */
  minWidth?: number;
  /** A row's own menu. */
  actions?: (row: Row) => ReactNode;
}

/** A link or button with `data-row-link` covers its whole row. */
export function DataTable<Row extends { id: number | string }, Key>({
  label,
  columns,
  rows,
  sorting,
  onSort,
  selection,
  minWidth,
  actions,
}: DataTableProps<Row, Key>) {
  const classOf = ({ isNumeric, wraps, hiddenWhen }: Column<Row, Key>) =>
    clsx(wraps && styles.wraps, isNumeric && styles.numeric, hiddenWhen && styles[hiddenWhen]);
  const isAscending = sorting?.direction === 'asc';
  const lastClicked = useRef<Row['id']>(null);
  const rowFocus = useRowFocus();

  function select(row: Row, index: number, isRange: boolean) {
    const from = isRange ? rows.findIndex(({ id }) => id === lastClicked.current) : -1;
    selection?.change(
      from < 0 ? [row] : rows.slice(Math.min(from, index), Math.max(from, index) + 1),
      !selection.has(row),
    );
    lastClicked.current = row.id;
  }

  const table = (
    <table className={styles.table} aria-label={label} style={{ minWidth }}>
      <thead>
        <tr>
          {selection && (
            <th scope="col" className={styles.control}>
              <Checkbox
                aria-label={t('Select this page')}
                checked={rows.every(selection.has)}
                onChange={(isOn) => selection.change(rows, isOn)}
              />
            </th>
          )}
          {columns.map((column) => {
            const { title, sort, width } = column;
            const isSorted = sort !== undefined && sort === sorting?.sort;
            return (
              <th
                key={title}
                scope="col"
                className={classOf(column)}
                style={{ width: typeof width === 'function' ? width(rows) : width }}
                aria-sort={isSorted ? (isAscending ? 'ascending' : 'descending') : undefined}
              >
                {sort === undefined ? (
                  title
                ) : (
                  <button
                    type="button"
                    onClick={() => onSort?.({ sort, direction: isSorted && isAscending ? 'desc' : 'asc' })}
                  >
                    {title}
                    {isSorted && (isAscending ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                )}
              </th>
            );
          })}
          {actions && (
            <th scope="col" className={styles.control}>
              <span className="visually-hidden">{t('Actions')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} data-selected={selection?.has(row)}>
            {selection && (
              <td className={styles.control}>
                <Checkbox
                  aria-label={t('Select {selection}', { selection: selection.nameOf(row) })}
                  checked={selection.has(row)}
                  onClick={(event) => {
                    event.preventDefault();
                    select(row, index, event.shiftKey);
                  }}
                  onChange={() => select(row, index, false)}
                />
              </td>
            )}
            {columns.map((column) => (
              <td key={column.title} className={classOf(column)}>
                {column.cell(row)}
              </td>
            ))}
            {actions && (
              <td className={styles.control} {...rowFocus}>
                {actions(row)}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return minWidth === undefined ? table : <div className={styles.scrolls}>{table}</div>;
}
