import { breakHint, hintFor } from '@varia/core/picking/selection/hints.ts';
import {
  lineOf,
  pricedLine,
  type HeldOption,
  type Line,
  type ListName,
} from '@varia/core/picking/selection/lists.ts';
import { formatAmount, formatMoney, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { withOr, withAnd } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { totalsOf } from '@varia/core/platform/money/money.ts';
import { sumOfQuantities } from '@varia/core/platform/money/quantities.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
import { matrixOf } from '@varia/core/pricing/matrix.ts';
import type { VariationType } from '@varia/core/pricing/variation.ts';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { memo, useMemo, useState, type KeyboardEvent } from 'react';
import { OptionQuantity } from '../selection/option-quantity.tsx';
import { useLine, useWholeList } from '../selection/use-lists.ts';
import styles from './quantity-matrix.module.css';

/** Rows are added in steps of about this many cells. */
const CELLS_A_STEP = 300;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Goes to the next field in that direction, past any blank cells. */
function moveBetweenCells(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const step = STEPS[event.key];
  const start = event.target instanceof Element && event.target.closest('td');
  const { rows } = event.currentTarget;
  if (!step || !start || event.shiftKey) return;
  event.preventDefault();
  let row = [...rows].findIndex((candidate) => candidate.contains(start));
  let column = start.cellIndex;
  for (;;) {
    const cell = rows[(row += step[0])]?.cells[(column += step[1])];
    const field = cell?.querySelector('input');
    if (field || !cell) return field?.focus();
  }
}

interface CellProps {
  option: HeldOption;
  listName: ListName;
  onPoint: (option: HeldOption) => void;
}

const Cell = memo(function Cell({ option, listName, onPoint }: CellProps) {
  const line = useLine(option.id, listName);
  const { price, currency } = priceAt(option, (listName === 'bundle' ? undefined : line?.quantity) ?? 1);
  return (
    <td onFocus={() => onPoint(option)}>
      <OptionQuantity option={option} listName={listName} />
      <small>{price === null ? t('No price') : formatAmount(price, currency)}</small>
    </td>
  );
});

interface QuantityMatrixProps extends Omit<CellProps, 'option'> {
  productName: string;
  types: VariationType[];
  options: readonly HeldOption[];
}

export function QuantityMatrix({ productName, types, options, ...cell }: QuantityMatrixProps) {
  const list = useWholeList(cell.listName);
  const { columns, rows } = useMemo(() => matrixOf(types, options), [types, options]);
  const [steps, setSteps] = useState(1);
  const shown = rows.slice(0, steps * Math.ceil(CELLS_A_STEP / columns.length));

  const pickedIn = (cells: readonly (HeldOption | null | undefined)[]): Line[] =>
    cells.flatMap((option) => (option && lineOf(list, option.id)) ?? []);
  const piecesIn = (lines: Line[]) => lines.length > 0 && formatNumber(sumOfQuantities(lines));
  const currencies = withOr([...new Set(options.map(({ currency }) => currency))]);
  const minimums = [
    ...new Set(options.flatMap(({ breaks = [] }) => breaks.slice(1).map(({ minQuantity }) => minQuantity))),
  ].toSorted((a, b) => a - b);
  const picked = pickedIn(options);
  const { amounts, unpriced } = totalsOf(picked.map(pricedLine));
  const hints = picked.flatMap((line) => {
    const hint = [hintFor(line, cell.listName), breakHint(line, cell.listName)].filter(Boolean).join('. ');
    return hint ? `${Object.values(line.options).join(' · ')}: ${hint}` : [];
  });

  return (
    <div className={styles.matrix}>
      <div className={styles.scroller}>
        <table aria-label={t('Quantities of {productName}', { productName })}>
          <thead>
            <tr>
              <th scope="col">
                {types
                  .slice(0, -1)
                  .map(({ name }) => name)
                  .join(' · ')}
              </th>
              {columns.map(({ id, name, swatch }) => (
                <th key={id} scope="col">
                  <Swatch colour={swatch} /> {name}
                </th>
              ))}
              <th scope="col">{t('Total')}</th>
            </tr>
          </thead>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- for its fields */}
          <tbody onKeyDown={moveBetweenCells}>
            {shown.map(({ values, cells }) => (
              <tr key={values.map(({ id }) => id).join()}>
                <th scope="row">
                  {values.map(({ id, swatch }) => (
                    <Swatch key={id} colour={swatch} />
                  ))}{' '}
                  {values.map(({ name }) => name).join(' · ')}
                </th>
                {cells.map((option, index) =>
                  option ? (
                    <Cell key={index} option={option} {...cell} />
                  ) : (
                    <td key={index} aria-label={t('Not made')} />
                  ),
                )}
                <td>{piecesIn(pickedIn(cells))}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('Total')}</th>
              {columns.map(({ id }, index) => (
                <td key={id}>{piecesIn(pickedIn(rows.map(({ cells }) => cells[index])))}</td>
              ))}
              <td>{piecesIn(picked) || 0}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <p className={styles.foot}>
        <span>
          {minimums.length > 0
            ? t('Prices in {currencies}, with breaks from {quantities}', {
                currencies,
                quantities: withAnd(minimums.map(formatNumber)),
              })
            : t('Prices in {currencies}', { currencies })}{' '}
          {shown.length < rows.length && (
            <Button look="link" onClick={() => setSteps(steps + 1)}>
              {t('{count, plural, one {# more row} other {# more rows}}', {
                count: rows.length - shown.length,
              })}
            </Button>
          )}
        </span>
        <output aria-label={t('Amount of {productName}', { productName })}>
          {amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ')}
          {unpriced > 0 && ` ${t('(incomplete)')}`}
        </output>
      </p>
      <ul className={styles.hints}>
        {hints.map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ul>
    </div>
  );
}
