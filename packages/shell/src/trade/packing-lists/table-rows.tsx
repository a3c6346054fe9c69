import type { PackingTotals } from '@varia/core/catalogue/packing/packing.ts';
import { quantityHolds } from '@varia/core/picking/selection/quantity.ts';
import {
  formatFigure,
  formatNumber,
  formatQuantities,
  formatSides,
} from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { roundedUp } from '@varia/core/platform/money/quantities.ts';
import { whatIsMissing, type PackingRow } from '@varia/core/trade/shipping/packing-list.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Menu } from '@varia/ui/controls/menu.tsx';
import { ArrowDown, ArrowUp, Globe, Package, Split, X, Layers } from 'lucide-react';
import type { FocusEvent, KeyboardEvent } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { useNumberEntry } from '../../platform/form/number-input.tsx';
import type { LineDraft, ReadLine } from './lines.ts';
import styles from './packing-list.module.css';
import { use } from 'react';
import { GoodsNamesContext, unitName } from '../documents/goods-names.ts';

const measure = (value: number | null | undefined, decimals: number) =>
  value === null || value === undefined ? '' : formatFigure(value, decimals);

/** Where rows are cards, these stand in for the headings. */
const FIGURE_UNITS = [t('cartons'), t('kg net'), t('kg gross'), 'CBM'];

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

export function Sums({ label, totals, span }: { label: string; totals: PackingTotals; span: number }) {
  return (
    <tr className={styles.sums}>
      <th scope="row" colSpan={2}>
        {label}
        {totals.incomplete > 0 && <span className={styles.flag}> {t('(incomplete)')}</span>}
      </th>
      {[
        totals.quantity === null
          ? totals.byUnit.map((sum) => formatQuantities([sum])).join('\n')
          : formatNumber(totals.quantity),
        formatNumber(totals.cartons),
        measure(totals.netWeightKg, 2),
        measure(totals.grossWeightKg, 2),
        measure(totals.cbm, 3),
        '',
      ].map((text, index) => (
        <td
          key={index}
          className={styles.number}
          style={{ whiteSpace: 'pre' }}
          data-unit={
            totals.byUnit.length === 1 && index === 0
              ? unitName(totals.byUnit[0]?.unit)
              : FIGURE_UNITS[index - 1]
          }
          colSpan={text ? 1 : span}
        >
          {text}
        </td>
      ))}
    </tr>
  );
}

interface LineRowProps {
  row: PackingRow<ReadLine>;
  field: Field<LineDraft[]>;
  /** The containers, after the choice of none. */
  choices: (readonly [key: string | null, label: string])[];
  onOpen: (dialog: { kind: 'split' | 'mend' | 'customs' | 'materials'; line: ReadLine }) => void;
}

export function LineRow({ row: { line, isFirst, run }, field, choices, onOpen }: LineRowProps) {
  const change = (key: string, changes: Partial<LineDraft>) =>
    field.update((lines) => lines.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  function move({ key, containerKey }: LineDraft, step: number) {
    field.update((lines) => {
      const siblings = lines.filter((each) => each.containerKey === containerKey);
      const place = siblings.findIndex((each) => each.key === key);
      const own = siblings[place];
      const other = siblings[place + step];
      return own && other ? lines.map((each) => (each === own ? other : each === other ? own : each)) : lines;
    });
  }

  const { draft, problem } = line;
  const goodsName = use(GoodsNamesContext)(draft.variationId, draft);
  const { sku } = draft;
  const missing = problem ? null : whatIsMissing(line);
  const entry = useNumberEntry(
    {
      value: draft.quantity,
      errors: problem ? { '': problem } : {},
      update: (typed) => change(draft.key, { quantity: typed() }),
    },
    quantityHolds(draft),
  );
  const inputProps = (name: string, label: string) => ({
    name,
    'aria-label': t('{label} of {sku}', { label, sku }),
    autoComplete: 'off',
    maxLength: 255,
    onFocus: ({ target }: FocusEvent<HTMLInputElement>) => target.select(),
    onKeyDown: moveInColumn,
  });
  const input = (name: 'buyerOrder' | 'buyerItem', label: string) =>
    isFirst && (
      <input
        {...inputProps(name, label)}
        placeholder={label}
        value={draft[name]}
        onChange={({ target }) => change(draft.key, { [name]: target.value })}
      />
    );
  const carton =
    run &&
    `${run.carton.label || t('{piecesPerCarton}{value} in', { piecesPerCarton: run.piecesPerCarton, value: draft.unitDecimals ? ` ${draft.unit}` : '' })} ${formatSides(run.carton)}`;
  return (
    <tr data-continued={!isFirst} data-flagged={missing !== null}>
      <td>{run && (run.to > run.from ? `${run.from}–${run.to}` : run.from)}</td>
      <td title={draft.name}>
        {' '}
        {isFirst ? (
          <div className={styles.name}>{goodsName}</div>
        ) : (
          <div className={styles.soft}>
            {run?.carton.label || line.packing?.cartons.length !== 1
              ? t('Next part')
              : t('Short last carton')}
          </div>
        )}
        <small>
          {isFirst && missing && (
            <Button
              look="link"
              className={styles.mend}
              aria-label={t('{missing}: mend {sku}', { missing: t(missing), sku })}
              onClick={() => onOpen({ kind: 'mend', line })}
            >
              {t('{missing}: mend it', { missing: t(missing) })}{' '}
            </Button>
          )}
          {[isFirst && sku, isFirst && draft.bundle && t('of {bundle}', { bundle: draft.bundle }), carton]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </td>
      <td
        className={styles.number}
        data-label={isFirst ? `${t('Quantity')}, ${unitName(draft.unit ?? 'pcs')}` : undefined}
      >
        {isFirst && (
          <input
            {...inputProps('quantity', t('Quantity'))}
            ref={entry.ref}
            aria-invalid={problem !== undefined}
            inputMode="decimal"
            value={entry.value}
            onChange={({ target }) => entry.onChange(target.value)}
            onBlur={entry.onBlur}
          />
        )}
        {isFirst && <small>{unitName(draft.unit)}</small>}
      </td>
      {problem ? (
        <td colSpan={4} className={styles.problem}>
          <span role="alert">{entry.question ?? entry.error}</span>
        </td>
      ) : (
        [
          measure(run?.cartons, 0),
          measure(run?.netWeightKg, 2),
          measure(run?.grossWeightKg, 2),
          measure(run?.cbm, 3),
        ].map((text, index) => (
          <td key={index} className={styles.number} data-unit={FIGURE_UNITS[index]}>
            {' '}
            {text || '?'}
          </td>
        ))
      )}
      <td className={styles.buyer}>
        {input('buyerOrder', t('Buyer’s order'))}
        {input('buyerItem', t('Buyer’s item'))}
      </td>
      {choices.length > 1 && (
        <td className={styles.container}>
          {isFirst && (
            <select
              aria-label={t('Container of {sku}', { sku })}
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
            label={t('Actions for {sku}', { sku })}
            items={[
              line.quantity > roundedUp(0, draft.unitDecimals ?? 0) && {
                label: t('Split…'),
                icon: Split,
                onSelect: () => onOpen({ kind: 'split', line }),
              },
              { label: t('Packing…'), icon: Package, onSelect: () => onOpen({ kind: 'mend', line }) },
              {
                label: t('Materials by weight…'),
                icon: Layers,
                onSelect: () => onOpen({ kind: 'materials', line }),
              },
              {
                label: t('HS code and origin…'),
                icon: Globe,
                onSelect: () => onOpen({ kind: 'customs', line }),
              },
              { label: t('Move up'), icon: ArrowUp, onSelect: () => move(draft, -1) },
              { label: t('Move down'), icon: ArrowDown, onSelect: () => move(draft, 1) },
              {
                label: t('Remove'),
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
