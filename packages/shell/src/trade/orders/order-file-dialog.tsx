import { previewQuote, quoteFromFile, type UnderstoodLine } from '@varia/core/contract/orders.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { formatMoney, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { orderFields, quantityUnits } from '@varia/core/spreadsheets/sheet-fields.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { write } from '../../platform/data/server-data.ts';
import type { Column } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import type { Targets } from '../../platform/sheets/columns-card.tsx';
import { PreviewTable, SheetDialog } from '../../platform/sheets/sheet-dialog.tsx';
import type { Upload } from '../../platform/sheets/upload-button.tsx';
import { useSheet } from '../../platform/sheets/use-preview.ts';
import { unitName } from '../documents/goods-names.ts';

const targets: Targets = {
  groups: { [msg('Order')]: orderFields },
  unitsOf: (field) => (field === 'Quantity' ? { units: quantityUnits, none: t('As sold') } : undefined),
};

const columns: Column<UnderstoodLine & { id: string }, never>[] = [
  {
    title: t('Item'),
    wraps: true,
    cell: ({ name, sku, rows, remarks, price, currency }) => (
      <>
        {name}
        <small>
          {sku} · {t('row {place}', { place: rows[0] })}
        </small>
        {price !== null && <small data-narrow>{formatMoney(price, currency)}</small>}
        {remarks.map((remark) => (
          <small key={remark} data-remark>
            {remark}
          </small>
        ))}
      </>
    ),
  },
  {
    title: t('They wrote'),
    width: 110,
    isNumeric: true,
    wraps: true,
    hiddenWhen: 'narrow',
    cell: ({ theirQuantity }) => <Soft>{theirQuantity}</Soft>,
  },
  {
    title: t('Quantity'),
    width: 100,
    isNumeric: true,
    wraps: true,
    cell: ({ quantity, unit }) => `${formatNumber(quantity)} ${unitName(unit)}`,
  },
  {
    title: t('Their price'),
    wraps: true,
    width: 130,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ theirPrice }) => <Soft>{theirPrice}</Soft>,
  },
  {
    title: t('Our price'),
    width: 120,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ price, currency }) =>
      price === null ? <Soft>{t('no price')}</Soft> : formatMoney(price, currency),
  },
];

interface OrderFileDialogProps {
  upload: Upload;
  customer: { id: number; name: string };
  currency: string;
  onClose: () => void;
}

/** A buyer's order as it has been understood, before a quote is made of it. */
export function OrderFileDialog({ upload, customer, currency, onClose }: OrderFileDialogProps) {
  const input = { id: upload.id, customerId: customer.id, currency };
  const { request, ready, ...sheet } = useSheet(upload.id, (choices, signal) =>
    api.call(previewQuote, { ...choices, ...input }, { signal }),
  );
  const lines = sheet.query.data?.lines ?? [];

  async function makeQuote(fingerprint: string) {
    const { order } = await write(quoteFromFile, { ...request, ...input, fingerprint });
    if (!order) return;
    navigate(pathTo(paths.orderDetail, order.id));
    notify(
      t('{name} has {count, plural, one {# line} other {# lines}}', {
        name: order.name,
        count: order.lines.length,
      }),
      { tone: 'positive' },
    );
  }
  return (
    <SheetDialog
      {...sheet}
      title={t('The order of {name}', { name: customer.name })}
      fileName={upload.name}
      targets={targets}
      okLabel={t('Make the quote')}
      take={ready && lines.length > 0 ? () => makeQuote(ready.fingerprint) : undefined}
      onClose={onClose}
    >
      <PreviewTable columns={columns} rows={lines.map((line) => ({ ...line, id: line.sku }))} />
    </SheetDialog>
  );
}
