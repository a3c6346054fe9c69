import { agreedKey } from '@varia/core/contract/lookups.ts';
import { previewAgreedPrices, readAgreedPrices } from '@varia/core/contract/prices.ts';
import { formatMoney, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { shownInField } from '@varia/core/platform/validation/typed-numbers.ts';
import { agreedPriceFields } from '@varia/core/spreadsheets/sheet-fields.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import type { Field } from '../../platform/form/field.ts';
import type { Column } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { PreviewTable, SheetDialog } from '../../platform/sheets/sheet-dialog.tsx';
import type { Upload } from '../../platform/sheets/upload-button.tsx';
import { useSheet } from '../../platform/sheets/use-preview.ts';
import { withRows, type AgreedDraft } from './agreed-rows.ts';

interface Row {
  id: string;
  sku: string;
  minQuantity?: number | null;
  currency: string;
  price?: string;
  now: AgreedDraft | undefined;
}

const columns: Column<Row, never>[] = [
  { title: 'SKU', wraps: true, cell: ({ sku }) => sku },
  {
    title: t('From quantity'),
    width: 110,
    isNumeric: true,
    wraps: true,
    cell: ({ minQuantity }) => minQuantity && formatNumber(minQuantity),
  },
  {
    title: t('Now'),
    width: 130,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ now, currency }) => now && <Soft>{`${shownInField(now.price, {})} ${currency}`}</Soft>,
  },
  {
    title: t('Price'),
    width: 110,
    isNumeric: true,
    wraps: true,
    cell: ({ price, currency }) => (price === undefined ? t('Removed') : formatMoney(price, currency)),
  },
];

interface AgreedFileDialogProps {
  upload: Upload;
  field: Field<AgreedDraft[]>;
  currency: string | null;
  onClose: () => void;
}

export function AgreedFileDialog({ upload, field, currency, onClose }: AgreedFileDialogProps) {
  const input = { id: upload.id, currency: currency ?? undefined };
  const { request, ready, ...sheet } = useSheet(upload.id, (choices, signal) =>
    api.call(previewAgreedPrices, { ...choices, ...input }, { signal }),
  );
  const present = new Map(field.value.map((row) => [agreedKey(row), row]));
  const { agreedPrices = [], cleared = [] } = sheet.query.data ?? {};
  const rows = [...agreedPrices, ...cleared.filter((row) => present.has(agreedKey(row)))].map((row) => ({
    ...row,
    id: agreedKey(row),
    now: present.get(agreedKey(row)),
  }));

  async function take() {
    const read = await api.call(readAgreedPrices, { ...request, ...input });
    field.update((all) => withRows(all, read.agreedPrices, read.cleared));
    const count = read.agreedPrices.length + read.cleared.length;
    notify(
      `${t('Read {count, plural, one {# agreed price} other {# agreed prices}}', { count })}. ${t('Look them over, and save.')}`,
    );
    onClose();
  }
  return (
    <SheetDialog
      {...sheet}
      title={t('Agreed prices')}
      fileName={upload.name}
      targets={{ groups: { [msg('Agreed prices')]: agreedPriceFields } }}
      okLabel={t('Put them in the form')}
      take={ready && rows.length > 0 ? take : undefined}
      onClose={onClose}
    >
      <PreviewTable columns={columns} rows={rows} />
    </SheetDialog>
  );
}
