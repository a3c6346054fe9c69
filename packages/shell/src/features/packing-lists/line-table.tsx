import { formatCount, formatMeasure, formatNumber } from '@varia/core/formats/numbers.ts';
import { whatIsMissing, type layOut, type PackingRow } from '@varia/core/packing/packing-list.ts';
import type { PackingTotals } from '@varia/core/packing/packing.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { ArrowDown, ArrowUp, Package, Split, X } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react';
import { onDemand } from '../../app/on-demand.tsx';
import type { Field } from '../../resource/form/field.ts';
import { useRowsInView } from '../../resource/use-rows-in-view.ts';
import type { LineDraft, PackingListDraft, ReadLine } from './lines.ts';
import styles from './packing-list.module.css';
import { SplitDialog } from './split-dialog.tsx';

const MendDialog = onDemand(async () => (await import('./mend-dialog.tsx')).MendDialog);

type Container = PackingListDraft['containers'][number];
type Entry = { key: string } & (
  { row: PackingRow<ReadLine> } | { heading: string } | { subtotals: PackingTotals }
);

const ROW_HEIGHT = 44;
const MOST_IN_VIEW = 16;

export const containerName = ({ number, type }: Container, index: number) =>
  [`${index + 1}. ${type}`, number].filter(Boolean).join(' · ');

const measure = (value: number | null | undefined, decimals: number) =>
  value === null || value === undefined ? '' : formatMeasure(value, decimals);

/** Up, Down and Enter keep to their column. */
function moveInColumn(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
  const { currentTarget: field } = event;
  if (!step || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const fields = [
    ...(field.closest('tbody')?.querySelectorAll<HTMLInputElement>(`input[name="${field.name}"]`) ?? []),
  ];
  fields[fields.indexOf(field) + step]?.focus();
}

function Sums({ label, totals, span }: { label: string; totals: PackingTotals; span: number }) {
  return (
    <tr className={styles.sums}>
      <th scope="row" colSpan={2}>
        {label}
        {totals.incomplete > 0 && <span className={styles.flag}> (incomplete)</span>}
      </th>
      {[
        formatNumber(totals.quantity),
        formatNumber(totals.cartons),
        measure(totals.netWeightKg, 2),
        measure(totals.grossWeightKg, 2),
        measure(totals.cbm, 3),
        '',
      ].map((text, index) => (
        <td key={index} className={styles.number} colSpan={text ? 1 : span}>
          {text}
        </td>
      ))}
    </tr>
  );
}

interface LineTableProps {
  field: Field<LineDraft[]>;
  containers: Container[];
  layout: ReturnType<typeof layOut<ReadLine, Container>>;
  /** Rises with each save that is refused. */
  refusals: number;
}

export function LineTable({ field, containers, layout: { sections, totals }, refusals }: LineTableProps) {
  const [dialog, setDialog] = useState<{ kind: 'split' | 'mend'; line: ReadLine } | null>(null);
  const hasContainers = containers.length > 0;
  const choices = [
    [null, 'None'] as const,
    ...containers.map((container, index) => [container.key, containerName(container, index)] as const),
  ];
  const entries = sections.flatMap(({ container, rows, totals: subtotals }, index): Entry[] => {
    const own = rows.map((row, place) => ({
      key: row.isFirst ? row.line.draft.key : `${index} ${place}`,
      row,
    }));
    return hasContainers
      ? [
          {
            key: `heading ${index}`,
            heading: container ? containerName(container, index) : 'In no container',
          },
          ...own,
          { key: `sums ${index}`, subtotals },
        ]
      : own;
  });
  const inView = useRowsInView(entries.length, ROW_HEIGHT, MOST_IN_VIEW);
  const span = hasContainers ? 4 : 3;

  const scroller = useRef<HTMLDivElement>(null);
  const lastShown = useRef(-1);
  function showNext(isWanted: (line: ReadLine) => unknown) {
    const places = entries.flatMap((entry, place) =>
      'row' in entry && entry.row.isFirst && isWanted(entry.row.line) ? place : [],
    );
    const next = places.find((place) => place > lastShown.current) ?? places[0];
    if (next === undefined) return;
    lastShown.current = next;
    inView.skipTo(next);
    scroller.current?.scrollTo({ top: next * ROW_HEIGHT });
  }
  const showMistake = useEffectEvent(() => showNext(({ problem }) => problem));
  // Before the next frame, in which the form looks for the field to focus.
  useLayoutEffect(() => (refusals > 0 ? showMistake() : undefined), [refusals]);

  const change = (key: string, changes: Partial<LineDraft>) =>
    field.update((lines) => lines.map((line) => (line.key === key ? { ...line, ...changes } : line)));
  function move({ key, containerKey }: LineDraft, step: number) {
    field.update((lines) => {
      const siblings = lines.filter((line) => line.containerKey === containerKey);
      const place = siblings.findIndex((line) => line.key === key);
      const [own, other] = [siblings[place], siblings[place + step]];
      return own && other ? lines.map((line) => (line === own ? other : line === other ? own : line)) : lines;
    });
  }

  function lineRow(key: string, { line, isFirst, run }: PackingRow<ReadLine>) {
    const { draft, problem } = line;
    const { sku } = draft;
    const missing = problem ? null : whatIsMissing(line);
    const input = (name: 'buyerOrder' | 'buyerItem' | 'quantity', label: string) =>
      isFirst && (
        <input
          name={name}
          aria-label={`${label} of ${sku}`}
          aria-invalid={name === 'quantity' && problem !== undefined}
          inputMode={name === 'quantity' ? 'numeric' : undefined}
          autoComplete="off"
          maxLength={255}
          value={draft[name]}
          onChange={({ target }) => change(draft.key, { [name]: target.value })}
          onFocus={({ target }) => target.select()}
          onKeyDown={moveInColumn}
        />
      );
    const carton =
      run &&
      `${run.carton.label || `${run.piecesPerCarton} in`} ${run.carton.lengthCm} × ${run.carton.widthCm} × ${run.carton.heightCm}`;
    return (
      <tr key={key} data-continued={!isFirst} data-flagged={missing !== null}>
        <td>{run && (run.to > run.from ? `${run.from}–${run.to}` : run.from)}</td>
        <td title={draft.name}>
          {isFirst ? (
            <div>{draft.name}</div>
          ) : (
            <div className={styles.soft}>
              {run?.carton.label || line.packing?.cartons.length !== 1 ? 'Next part' : 'Short last carton'}
            </div>
          )}
          <small>
            {isFirst && missing && (
              <Button
                look="link"
                className={styles.mend}
                aria-label={`${missing}: mend ${sku}`}
                onClick={() => setDialog({ kind: 'mend', line })}
              >
                {missing}: mend it{' '}
              </Button>
            )}
            {[isFirst && sku, isFirst && draft.bundle && `of ${draft.bundle}`, carton]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </td>
        <td className={styles.number}>{input('quantity', 'Quantity')}</td>
        {problem ? (
          <td colSpan={4} className={styles.problem}>
            <span role="alert">{problem}</span>
          </td>
        ) : (
          [
            measure(run?.cartons, 0),
            measure(run?.netWeightKg, 2),
            measure(run?.grossWeightKg, 2),
            measure(run?.cbm, 3),
          ].map((text, index) => (
            <td key={index} className={styles.number}>
              {text || '?'}
            </td>
          ))
        )}
        <td>{input('buyerOrder', 'Buyer’s order')}</td>
        <td>{input('buyerItem', 'Buyer’s item')}</td>
        {hasContainers && (
          <td>
            {isFirst && (
              <select
                aria-label={`Container of ${sku}`}
                value={draft.containerKey ?? ''}
                onChange={({ target }) => change(draft.key, { containerKey: target.value || null })}
              >
                {choices.map(([value, label]) => (
                  <option key={value} value={value ?? ''}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </td>
        )}
        <td>
          {isFirst && (
            <Menu
              label={`Actions for ${sku}`}
              items={[
                line.quantity > 1 && {
                  label: 'Split…',
                  icon: Split,
                  onSelect: () => setDialog({ kind: 'split', line }),
                },
                { label: 'Packing…', icon: Package, onSelect: () => setDialog({ kind: 'mend', line }) },
                { label: 'Move up', icon: ArrowUp, onSelect: () => move(draft, -1) },
                { label: 'Move down', icon: ArrowDown, onSelect: () => move(draft, 1) },
                {
                  label: 'Remove',
                  icon: X,
                  isNegative: true,
                  onSelect: () => field.update((lines) => lines.filter((other) => other.key !== draft.key)),
                },
              ]}
            />
          )}
        </td>
      </tr>
    );
  }

  const gap = (rows: number) => rows > 0 && <tr aria-hidden="true" style={{ height: rows * ROW_HEIGHT }} />;
  const shared = dialog && {
    line: dialog.line,
    onChange: (edit: (lines: LineDraft[]) => LineDraft[]) => field.update(edit),
    onClose: () => setDialog(null),
  };
  const headings: [title: string, width?: number, isFigure?: boolean][] = [
    ['Carton no.', 88],
    ['Item'],
    ['Quantity', 84, true],
    ['Cartons', 68, true],
    ['Net kg', 100, true],
    ['Gross kg', 100, true],
    ['CBM', 84, true],
    ['Buyer’s order', 100],
    ['Buyer’s item', 92],
  ];
  if (hasContainers) headings.push(['Container', 112]);
  return (
    <>
      {totals.incomplete > 0 && (
        <Banner
          tone="caution"
          actions={
            entries.length > MOST_IN_VIEW / 2 && (
              <Button onClick={() => showNext(whatIsMissing)}>Show the next</Button>
            )
          }
        >
          The totals are incomplete: {formatCount(totals.incomplete, 'line lacks', 'lines lack')} packing
          data, a weight or a quantity.
        </Banner>
      )}
      <div ref={scroller} className={styles.lines} onScroll={inView.onScroll}>
        <table aria-label="Lines">
          <thead>
            <tr>
              {headings.map(([title, width, isFigure]) => (
                <th
                  key={title}
                  scope="col"
                  className={isFigure ? styles.number : undefined}
                  style={{ width }}
                >
                  {title}
                </th>
              ))}
              <th scope="col" style={{ width: 44 }}>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {gap(inView.rows[0] ?? 0)}
            {inView.rows
              .flatMap((index) => entries[index] ?? [])
              .map((entry) => {
                if ('row' in entry) return lineRow(entry.key, entry.row);
                if ('subtotals' in entry)
                  return <Sums key={entry.key} label="Subtotal" totals={entry.subtotals} span={span} />;
                return (
                  <tr key={entry.key} className={styles.heading}>
                    <th scope="rowgroup" colSpan={span + 7}>
                      {entry.heading}
                    </th>
                  </tr>
                );
              })}
            {gap(entries.length - 1 - (inView.rows.at(-1) ?? 0))}
          </tbody>
          <tfoot>
            <Sums label="Total" totals={totals} span={span} />
          </tfoot>
        </table>
        {shared &&
          (dialog.kind === 'split' ? (
            <SplitDialog {...shared} containers={choices} />
          ) : (
            <MendDialog {...shared} />
          ))}{' '}
      </div>
    </>
  );
}
