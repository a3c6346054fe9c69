import { orders } from '@varia/core/contract/saved-orders.ts';
import {
  formatAmounts,
  formatMoney,
  formatNumber,
  formatPieces,
} from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { pricedForQuantity } from '@varia/core/trade/orders/prices.ts';
import { orderTotals } from '@varia/core/trade/orders/totals.ts';
import { shippedGoods } from '@varia/core/trade/shipping/fill.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { useContainerSizes } from '../../catalogue/packing/use-packing-terms.ts';
import { type Field, useField } from '../../platform/form/field.ts';
import { Note, Stack } from '../../platform/form/layout.tsx';
import { LoadViews } from '../load-plans/load-view.tsx';
import { PlanFigure } from '@varia/picker/load/plan-figure.tsx';
import { usePlanner } from '@varia/picker/load/use-planner.ts';
import { countedLines, type OrderDraft, readDraftLine, withQuantity } from './draft-lines.ts';
import styles from './order.module.css';
import { type Target, TargetFields } from './target-fields.tsx';

const FILLING_MS = 3000;
const TargetSchema = v.pick(orders.fields, ['targetContainer', 'targetCount']);
const AdjustmentsSchema = v.pick(orders.fields, ['discount', 'discountKind', 'charges']);

interface FillDialogProps {
  field: Field<OrderDraft>;
  start: Target;
  /** What the order takes now, where that is containers of several types. */
  mixed?: string;
  onClose: () => void;
}

const changeOf = (was: string, now: string) => (was === now ? was : `${was} → ${now}`);
const priceOf = ({ price, currency }: SavedLine) =>
  price === null ? t('no price') : formatMoney(price, currency);
const isPacked = (line: SavedLine) => shippedGoods([line]).every(({ packing }) => packing);

/** Shows the quantities that fill the target, with their prices and their plan, and puts them into the form. */
export function FillDialog({ field, start, mixed, onClose }: FillDialogProps) {
  const [order] = useState(field.value);
  const lines = useMemo(() => countedLines(order.lines), [order]);
  const [fixed, setFixed] = useState<ReadonlySet<SavedLine>>(
    new Set(lines.filter((line) => !isPacked(line))),
  );
  const target = useField(start);
  const checked = validate(TargetSchema, target.value);
  const containers = checked.valid ? checked.value.targetCount : 0;
  const hold = useContainerSizes().find(({ name }) => name === target.value.targetContainer);
  const job = useMemo(() => {
    const chosen = lines.map((line) => ({ ...line, isFixed: fixed.has(line) }));
    return hold && containers > 0 ? { lines: chosen, hold, containers, timeMs: FILLING_MS } : null;
  }, [lines, fixed, hold, containers]);
  const { result, isRunning, hasFailed } = usePlanner('fill', job);

  const pairs = lines.map((was, index) => {
    const quantity = result?.quantities[index] ?? was.quantity;
    return { was, now: quantity === was.quantity ? was : pricedForQuantity({ ...was, quantity }, quantity) };
  });
  const adjustments = validate(AdjustmentsSchema, order);
  const totalOf = (some: SavedLine[]) =>
    formatAmounts(
      orderTotals(
        some,
        adjustments.valid ? adjustments.value : { discount: null, discountKind: 'percent', charges: [] },
      ).amounts,
    );
  const isCut = pairs.some(({ was, now }) => now.quantity < was.quantity);
  const unpacked = lines.filter((line) => !isPacked(line)).map(({ sku }) => sku);

  function apply() {
    if (!result) return;
    const quantities = new Map(pairs.map(({ was, now }) => [was, now.quantity]));
    const changed = order.lines.map((draft) => {
      const { line } = readDraftLine(draft);
      const quantity = line && quantities.get(line);
      return quantity && quantity !== line.quantity ? withQuantity(draft, quantity) : draft;
    });
    field.update((draft) => ({ ...draft, ...target.value, lines: changed, loadPlan: result.plan }));
    onClose();
  }
  const toggle = (line: SavedLine) =>
    setFixed((now) => new Set(now.has(line) ? [...now].filter((each) => each !== line) : [...now, line]));

  return (
    <Dialog title={t('Fill the containers')} size="huge" onDismiss={onClose}>
      <Stack>
        <TargetFields field={{ ...target, errors: checked.valid ? {} : checked.errors }} />
        {mixed && (
          <Banner tone="caution">
            {t('{plan}. Filling takes containers of one type, so this books others.', { plan: mixed })}
          </Banner>
        )}
        <Note>
          {t(
            'The ticked lines change in proportion, in whole cartons, and never go below their minimum order.',
          )}
        </Note>
        <section className={styles.filled} aria-label={t('New quantities')}>
          <table>
            <thead>
              <tr>
                <th>{t('Line')}</th>
                <th>{t('Quantity')}</th>
                <th>{t('Price')}</th>
              </tr>
            </thead>
            <tbody>
              {pairs.map(({ was, now }, index) => (
                <tr key={index}>
                  <td>
                    <label title={was.name}>
                      <Checkbox
                        checked={!fixed.has(was)}
                        disabled={!isPacked(was)}
                        onChange={() => toggle(was)}
                      />
                      {was.sku}
                    </label>
                  </td>
                  <td>
                    {now !== was && `${formatNumber(was.quantity)} → `}
                    {formatPieces([now])}
                  </td>
                  <td>{changeOf(priceOf(was), priceOf(now))}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th>{t('Total')}</th>
                <td colSpan={2}>{changeOf(totalOf(lines), totalOf(pairs.map(({ now }) => now)))}</td>
              </tr>
            </tfoot>
          </table>
        </section>
        {unpacked.length > 0 && (
          <Banner tone="caution">
            {t('No room is kept for {names}, which has no packing data.', { names: unpacked.join(', ') })}
          </Banner>
        )}
        {hasFailed && (
          <Banner tone="negative">
            {t('The planner could not be started. Check the connection, and open this again.')}
          </Banner>
        )}
        {job && !isRunning && !hasFailed && !result && (
          <Banner tone="negative">{t('Not even the fixed lines and the minimum orders go in.')}</Banner>
        )}
        {(result ?? isRunning) && <PlanFigure plan={isRunning ? undefined : result?.plan} />}
        {result && !isRunning && <LoadViews plan={result.plan} />}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{t('Cancel')}</Button>
        <Button look="primary" disabled={!result || isRunning} onClick={apply}>
          {isCut ? t('Cut to fit') : t('Fill up')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
