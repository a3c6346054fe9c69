import { marginAt } from '@varia/core/catalogue/costs/piece-costs.ts';
import type { LineFacts } from '@varia/core/contract/orders.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { breakHint, hintFor } from '@varia/core/picking/selection/hints.ts';
import { quantityHolds } from '@varia/core/picking/selection/quantity.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import {
  formatAmount,
  formatMargin,
  formatMoney,
  formatNumber,
  formatSize,
  formatSkus,
} from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { type FieldErrors, validate } from '@varia/core/platform/validation/rules.ts';
import type { LineProgress } from '@varia/core/trade/orders/fulfilment.ts';
import { OrderLineSchema } from '@varia/core/trade/orders/line.ts';
import { withCataloguePrice, withGivenPrice } from '@varia/core/trade/orders/prices.ts';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { rich } from '@varia/ui/languages/rich.ts';
import * as v from 'valibot';
import { Link } from 'wouter';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { type Field, part, useField } from '../../platform/form/field.ts';
import { LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { NumberInput } from '../../platform/form/number-input.tsx';
import { asPicked, type DraftLine, quantityOf, readDraftLine, withQuantity } from './draft-lines.ts';
import styles from './order.module.css';
import type { Facts } from './use-line-facts.ts';
import { use } from 'react';
import { GoodsNamesContext, unitName } from '../documents/goods-names.ts';

function LastPaid({ paid }: { paid: NonNullable<LineFacts['lastPaid']> }) {
  return (
    <small>
      {rich('Last paid {amount} on {date}, for {quantity} in {order}', {
        amount: formatMoney(paid.price, paid.currency),
        date: formatCalendarDate(paid.date),
        quantity: formatNumber(paid.quantity),
        order: <Link href={pathTo(paths.orderDetail, paid.orderId)}>{paid.order}</Link>,
      })}
    </small>
  );
}

export function ItemCell({ draft, facts }: { draft: DraftLine; facts: LineFacts | undefined }) {
  const name = use(GoodsNamesContext)(draft.id, draft);
  const { sku, image, product, parts = [], note } = draft;
  const buyerItem = draft.buyerItem ?? facts?.buyerItem;
  const hints = readDraftLine(draft).line
    ? [hintFor(asPicked(draft), 'order'), breakHint(asPicked(draft), 'order')].filter(Boolean)
    : [];
  return (
    <div className={styles.item}>
      <Photo image={image ?? product.image} />
      <div title={name === draft.name ? undefined : draft.name}>
        {name}
        <small>
          {[
            sku,
            draft.isCustom && t('Custom line'),
            draft.isCustom && draft.size && formatSize(draft.size),
            buyerItem && t('their no. {buyerItem}', { buyerItem }),
            ...parts.map((each) => formatSkus([each])),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {facts?.lastPaid && <LastPaid paid={facts.lastPaid} />}
        {hints.length > 0 && <small className={styles.caution}>{hints.join('. ')}</small>}
        {note && <p className={styles.lineNote}>{note}</p>}
      </div>
    </div>
  );
}

/** The server's word on the field, or else what reading it has found. */
function errorsOf(row: Field<DraftLine>, name: 'quantity' | 'price'): FieldErrors {
  const error = readDraftLine(row.value).errors[name] ?? row.errors[name];
  return error ? { '': error } : {};
}

export function QuantityCell({ row }: { row: Field<DraftLine> }) {
  const { sku, quantity, unit } = row.value;
  return (
    <div className={styles.entry}>
      <NumberInput
        label={t('Quantity of {sku}', { sku })}
        isLabelHidden
        holds={quantityHolds(row.value)}
        field={{
          value: quantity,
          errors: errorsOf(row, 'quantity'),
          update: (typed) => row.update((line) => withQuantity(line, typed())),
        }}
      />
      <small>{unitName(unit)}</small>
    </div>
  );
}

export function PriceCell({ row }: { row: Field<DraftLine> }) {
  const { sku, price, cataloguePrice } = row.value;
  const { editsPrices } = usePermissions();
  const type = (text: string) =>
    row.update((line) => withGivenPrice(line, quantityOf(line), text.trim() === '' ? null : text));
  return (
    <div className={styles.entry}>
      <NumberInput
        disabled={!editsPrices}
        label={t('Price of {sku}', { sku })}
        isLabelHidden
        placeholder={t('No price')}
        holds={{ currency: row.value.currency }}
        field={{ value: price, errors: errorsOf(row, 'price'), update: (typed) => type(typed()) }}
      />
      {cataloguePrice === undefined || row.value.isCustom ? (
        <small>{row.value.currency}</small>
      ) : (
        <Button
          look="link"
          title={t('Use the catalogue’s price again')}
          onClick={() => row.update((line) => withCataloguePrice(line, quantityOf(line)))}
        >
          {cataloguePrice === null
            ? t('Catalogue: none')
            : t('Catalogue: {cataloguePrice}', {
                cataloguePrice: formatAmount(cataloguePrice, row.value.currency),
              })}
        </Button>
      )}
    </div>
  );
}

export function AmountCell({ draft, facts }: { draft: DraftLine; facts: Facts }) {
  const { line } = readDraftLine(draft);
  const amount = line && lineTotal(line);
  if (!line || amount === null) return null;
  const margin = marginAt(line.price, facts.costOf(line));
  return (
    <div className={styles.entry}>
      {formatMoney(amount, line.currency)}
      {facts.hasCosts && (
        <small
          className={typeof margin === 'number' && margin < 0 ? styles.caution : undefined}
          title={typeof margin === 'string' ? margin : undefined}
        >
          {typeof margin === 'number'
            ? t('Margin {margin}', { margin: formatMargin(margin) })
            : t('Margin unknown')}
        </small>
      )}
    </div>
  );
}

export function PackedCell({ progress }: { progress: LineProgress | undefined }) {
  if (!progress) return null;
  const { ordered, packed, remaining, parts = [] } = progress;
  const hasLooseParts = parts.some(
    (each) => exactQuantity(each.packed * ordered) !== exactQuantity(each.ordered * packed),
  );
  return (
    <div
      className={styles.entry}
      title={
        parts
          .map((each) =>
            t('{sku}: {packed} of {ordered}', { sku: each.sku, packed: each.packed, ordered: each.ordered }),
          )
          .join('\n') || undefined
      }
    >
      {hasLooseParts
        ? t('{packed} packed, and loose parts', { packed: formatNumber(packed) })
        : t('{packed} packed', { packed: formatNumber(packed) })}
      <small className={packed > ordered ? styles.caution : undefined}>
        {packed > ordered
          ? t('{packed} too many', { packed: formatNumber(exactQuantity(packed - ordered)) })
          : t('{remaining} remaining', { remaining: formatNumber(remaining) })}
      </small>
    </div>
  );
}

export function RemarksDialog({
  draft,
  known,
  onApply,
  onClose,
}: {
  draft: DraftLine;
  known: string | null | undefined;
  onApply: (remarks: Pick<DraftLine, 'note' | 'buyerItem'>) => void;
  onClose: () => void;
}) {
  const remarks = useField({ note: draft.note ?? '', buyerItem: draft.buyerItem ?? known ?? '' });
  const checked = validate(v.pick(OrderLineSchema, ['note', 'buyerItem']), remarks.value);
  const root = { ...remarks, errors: checked.valid ? {} : checked.errors };
  return (
    <ActionDialog
      title={draft.sku}
      okLabel={t('Apply')}
      act={checked.valid ? () => onApply(checked.value) : undefined}
      onClose={onClose}
    >
      <LongTextInput
        label={t('Note')}
        hint={t('The customer sees it on the quotation and the proforma invoice.')}
        field={part(root, 'note')}
      />
      <TextInput
        label={t('Their item number')}
        hint={t('It is remembered for their next orders.')}
        field={part(root, 'buyerItem')}
      />
    </ActionDialog>
  );
}
