import { t } from '@varia/core/platform/i18n/translate.ts';
import { useEffectEvent, useId, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { NumberQuestion } from '../form/number-question.tsx';
import { useRowsInView } from '../lists/use-rows-in-view.ts';
import { GridDoubts } from './grid-doubts.tsx';
import { boundsOf, single, type Cell } from './grid-model.ts';
import styles from './grid.module.css';
import type { GridData, useGridInput } from './use-grid-input.ts';

/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/interactive-supports-focus -- only the rows in view exist, and one field has the focus */

const ROW_HEIGHT = 32;

export interface GridColumn {
  title: string;
  /** Follows the title in the heading. */
  unit?: string;
  width: number;
  isNumeric?: boolean;
  isReadOnly?: boolean;
}

interface GridProps {
  label: string;
  heading: string;
  columns: readonly GridColumn[];
  data: GridData;
  input: ReturnType<typeof useGridInput>;
  rowOf: (row: number) => { name: string; header: ReactNode; isMuted?: boolean };
  stateOf: (cell: Cell) => { error?: string; isChanged?: boolean };
  /** The cells that have an error, in view or not. */
  faulty: readonly Cell[];
}

/** About what a heading needs, in pixels, since it may be longer in another language. */
const roomFor = (title: string) => 18 + 6 * title.replace(/\p{sc=Han}/gu, 'xx').length;

export function Grid({ label, heading, columns, data, input, rowOf, stateOf, faulty }: GridProps) {
  const errorId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const hasFocus = useRef(false);
  const { selection, mode, select } = input;
  const { active, corner } = selection;
  const { top, bottom, left, right } = boundsOf(selection);
  const { error } = stateOf(active);
  const text = input.fieldProps.value;

  const inView = useRowsInView(data.rows, (offset) => Math.floor(offset / ROW_HEIGHT), 17);
  // The active row holds the focus, wherever it has been scrolled to.
  const rows = [...new Set([...inView.rows, active.row])].toSorted((a, b) => a - b);

  const followSelection = useEffectEvent(() => {
    const element = scroller.current;
    if (!element) return;
    const y = corner.row * ROW_HEIGHT;
    element.scrollTop = Math.min(y, Math.max(element.scrollTop, y + 2 * ROW_HEIGHT - element.clientHeight));
    if (!hasFocus.current) return;
    field.current?.focus({ preventScroll: true });
    if (corner.row === active.row && corner.column === active.column)
      field.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- on each move
  useLayoutEffect(() => followSelection(), [active.row, active.column, corner.row, corner.column]);
  const selectedText = mode === 'select' && text;
  // With its text selected, typing replaces the cell.
  useLayoutEffect(() => {
    if (hasFocus.current && mode !== 'replace')
      field.current?.setSelectionRange(
        mode === 'select' ? 0 : field.current.value.length,
        field.current.value.length,
      );
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- and again for each new cell or text
  }, [mode, selectedText, active.row, active.column]);

  function press(event: MouseEvent, from: Cell, to = from) {
    if (event.button !== 0 || (mode !== 'select' && event.target === field.current)) return;
    event.preventDefault();
    hasFocus.current = true;
    field.current?.focus({ preventScroll: true });
    select(
      event.shiftKey ? { active, corner: to } : to === from ? single(from) : { active: from, corner: to },
    );
  }

  function cellAt(cell: Cell, name: string, { title, isNumeric, isReadOnly }: GridColumn) {
    const isActive = cell.row === active.row && cell.column === active.column;
    const state = stateOf(cell);
    return (
      <div
        key={title}
        role="gridcell"
        title={state.error}
        aria-selected={cell.row >= top && cell.row <= bottom && cell.column >= left && cell.column <= right}
        data-numeric={isNumeric}
        data-calculated={isReadOnly}
        data-state={state.error ? 'error' : state.isChanged ? 'changed' : undefined}
        onMouseDown={(event) => press(event, cell)}
        onMouseEnter={({ buttons }) =>
          buttons === 1 && hasFocus.current && mode === 'select' && select({ active, corner: cell })
        }
        onDoubleClick={input.amend}
      >
        {isActive ? (
          <input
            ref={field}
            className={styles.field}
            {...input.fieldProps}
            readOnly={isReadOnly}
            data-mode={mode}
            autoComplete="off"
            spellCheck={false}
            aria-label={t('{title} of {name}', { title, name })}
            aria-invalid={error !== undefined}
            aria-describedby={error && errorId}
            onFocus={({ target }) => {
              hasFocus.current = true;
              if (mode === 'select') target.select();
            }}
            onBlur={({ target }) => queueMicrotask(() => target.isConnected && (hasFocus.current = false))}
          />
        ) : (
          input.shown(cell)
        )}
      </div>
    );
  }

  const sized = columns.map(({ title, width, isNumeric }) => ({
    isNumeric,
    width: Math.max(width, roomFor(title)),
  }));
  const template = `minmax(var(--header-width), 2fr) ${sized.map(({ width, isNumeric }) => (isNumeric ? `${width}px` : `minmax(${width}px, ${width / 200}fr)`)).join(' ')}`;
  const minWidth = `calc(var(--header-width) + ${sized.reduce((sum, { width }) => sum + width, 0)}px)`;
  return (
    <div>
      <div ref={scroller} className={styles.scroller} onScroll={inView.onScroll}>
        <div
          role="grid"
          aria-label={label}
          aria-multiselectable
          aria-rowcount={data.rows + 1}
          className={styles.grid}
          style={{ minWidth, height: (data.rows + 1) * ROW_HEIGHT }}
        >
          <div
            role="row"
            aria-rowindex={1}
            className={styles.headings}
            style={{ gridTemplateColumns: template }}
          >
            <div role="columnheader">{heading}</div>
            {columns.map(({ title, unit, isNumeric }, column) => (
              <div
                key={title}
                role="columnheader"
                data-numeric={isNumeric}
                onMouseDown={(event) => press(event, { row: 0, column }, { row: data.rows - 1, column })}
              >
                {title} {unit}
              </div>
            ))}
          </div>
          {rows.map((row) => {
            const { name, header, isMuted } = rowOf(row);
            return (
              <div
                key={row}
                role="row"
                aria-rowindex={row + 2}
                data-muted={isMuted}
                style={{ gridTemplateColumns: template, top: (row + 1) * ROW_HEIGHT }}
              >
                <div
                  role="rowheader"
                  title={name}
                  onMouseDown={(event) =>
                    press(event, { row, column: 0 }, { row, column: columns.length - 1 })
                  }
                >
                  {header}
                </div>
                {columns.map((column, index) => cellAt({ row, column: index }, name, column))}
              </div>
            );
          })}
        </div>
      </div>
      {input.question && <NumberQuestion {...input.question} />}
      <GridDoubts
        faulty={faulty}
        doubtAt={input.doubtAt}
        nameOf={({ row, column }) =>
          t('{title} of {name}', { title: columns[column]?.title, name: rowOf(row).name })
        }
        onAnswer={(edits) => {
          data.write(edits);
          select(selection);
          field.current?.focus({ preventScroll: true });
        }}
      />
      <p id={errorId} className={styles.message} data-error={error !== undefined} aria-live="polite">
        {error ??
          t(
            'Type, or paste a block from a spreadsheet. Shift and the arrow keys select, Ctrl+D fills down, Ctrl+Z undoes.',
          )}
      </p>
    </div>
  );
}
