import { marginAt } from '@varia/core/catalogue/costs/piece-costs.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import {
  formatAmounts,
  formatMargin,
  formatMoney,
  formatPieces,
} from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { adjustmentProblems, type OrderTotals, orderTotals } from '@varia/core/trade/orders/totals.ts';
import { useMemo } from 'react';
import * as v from 'valibot';
import { type Figure, Figures } from '../../catalogue/packing/figures.tsx';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { type Field, part, withoutRequired } from '../../platform/form/field.ts';
import { ChoiceInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, EditableIf, Row } from '../../platform/form/layout.tsx';
import { NumberInput } from '../../platform/form/number-input.tsx';
import { RowsInput } from '../../platform/form/rows-input.tsx';
import { countedLines, type OrderDraft } from './draft-lines.ts';
import styles from './order.module.css';
import type { Facts } from './use-line-facts.ts';

const AdjustmentsSchema = v.pick(orders.fields, ['discount', 'discountKind', 'charges']);

/** After the discount, and without the charges. Lines whose cost is not known are left out, and counted. */
function marginFigures(
  lines: SavedLine[],
  { goods, discount }: OrderTotals,
  facts: Facts,
): (Figure | false)[] {
  const [only] = goods;
  if (!only || !facts.hasCosts) return [];
  const costed = lines.map((line) => ({
    line,
    cost: line.price === null ? t('No price') : facts.costOf(line),
  }));
  const unknown = costed.filter(({ cost }) => typeof cost === 'string');
  let sold = 0;
  let costs = 0;
  for (const { line, cost } of costed) {
    if (typeof cost === 'string') continue;
    sold += Number(line.price) * line.quantity;
    costs += cost * line.quantity;
  }
  const margin = marginAt(sold * (1 - Number(discount) / Number(only.amount)), costs);
  return [
    typeof margin === 'number' && {
      name:
        unknown.length > 0
          ? t('Margin without {count, plural, one {# line} other {# lines}}', { count: unknown.length })
          : t('Margin'),
      value: formatMargin(margin),
    },
    ...unknown
      .slice(0, 3)
      .map(({ line, cost }): Figure => ({ name: line.sku, value: cost, look: 'problem' })),
  ];
}

export function TotalsCard({ field, facts }: { field: Field<OrderDraft>; facts: Facts }) {
  const lines = useMemo(() => countedLines(field.value.lines), [field.value.lines]);
  const checked = validate(AdjustmentsSchema, field.value);
  const errors = checked.valid ? adjustmentProblems(lines, checked.value) : checked.errors;
  const isValid = checked.valid && Object.keys(errors).length === 0;
  const totals = orderTotals(
    lines,
    isValid ? checked.value : { discount: null, discountKind: 'percent', charges: [] },
  );
  const root = { ...field, errors: { ...withoutRequired(errors), ...field.errors } };
  const missing = totals.unpriced + field.value.lines.length - lines.length;
  const { currency } = field.value;
  const margins = marginFigures(lines, totals, facts);

  return (
    <Card title={t('Total')}>
      <div className={styles.totals}>
        <Figures
          title={`${t('{count, plural, one {# line} other {# lines}}', { count: field.value.lines.length })}${lines.length > 0 ? ` · ${formatPieces(lines)}` : ''}`}
          figures={[
            (totals.discount !== null || totals.charges.length > 0) && {
              name: t('Goods'),
              value: formatAmounts(totals.goods),
            },
            totals.discount !== null && {
              name: t('Discount'),
              value: `−${formatMoney(totals.discount, currency)}`,
            },
            ...totals.charges.map(({ name, amount }) => ({ name, value: formatMoney(amount, currency) })),
            ...totals.amounts.map((total): Figure => ({
              name: isValid ? t('Total') : t('Goods'),
              value: formatAmounts([total]),
              look: 'sum',
            })),
            !isValid && {
              name: t('Incomplete'),
              value: t('Finish the discount and the charges'),
              look: 'problem',
            },
            missing > 0 && {
              name: t('Incomplete'),
              value: t('{missing} without a price or quantity', { missing }),
              look: 'problem',
            },
          ]}
        />
      </div>
      <EditableIf may={usePermissions().editsPrices}>
        <Row isTight>
          <NumberInput
            label={t('Discount')}
            placeholder={t('None')}
            holds={field.value.discountKind === 'amount' ? { currency } : { unit: '%' }}
            field={part(root, 'discount')}
          />
          <ChoiceInput
            label={t('Discount in')}
            field={part(root, 'discountKind')}
            choices={[
              ['percent', '%'],
              ['amount', currency],
            ]}
          />
        </Row>
      </EditableIf>
      <RowsInput
        label={t('Charges')}
        isLabelHidden
        field={part(root, 'charges')}
        nameOf={({ name }) => name}
        add={{
          label: t('Add a charge, such as freight'),
          blank: () => ({
            name: '',
            amount: '',
            id: newKey(),
          }),
        }}
      >
        {(charge, place) => (
          <div className={styles.charge}>
            <TextInput
              label={t('Charge {place}', { place })}
              isLabelHidden
              placeholder={t('For what')}
              field={part(charge, 'name')}
            />
            <NumberInput
              label={t('Amount of charge {place}', { place })}
              isLabelHidden
              placeholder={currency}
              holds={{ currency }}
              field={part(charge, 'amount')}
            />
          </div>
        )}
      </RowsInput>
      {margins.some(Boolean) && (
        <Figures
          title={
            facts.isConfirmed
              ? t('For staff only, at the costs when it was confirmed')
              : t('For staff only, at today’s costs')
          }
          figures={margins}
        />
      )}
    </Card>
  );
}
