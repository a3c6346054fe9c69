import { downloadOrder, type orders } from '@varia/core/api/endpoints/documents.ts';
import type { DraftOf, RowOf } from '@varia/core/api/resource.ts';
import { formatMoney, formatNumber } from '@varia/core/formats/numbers.ts';
import { lineTotal, totalsOf } from '@varia/core/pricing/money.ts';
import { NEW, paths, pathTo } from '@varia/core/session/paths.ts';
import { LineQuantitySchema } from '@varia/core/trade/packing-fields.ts';
import { LoadSummary } from '@varia/picker/tray/load-summary.tsx';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { X } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { useParams } from 'wouter';
import { Figures } from '../../catalogue/packing/figures.tsx';
import { DateInput } from '../../platform/form/date-input.tsx';
import { items, part, type Field } from '../../platform/form/field.ts';
import { LongTextInput, NumberInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note } from '../../platform/form/layout.tsx';
import { DataTable } from '../../platform/lists/data-table.tsx';
import { NotFound } from '../../platform/lists/not-found.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import { EntryPage } from '../../platform/records/entry-page.tsx';
import { orderDescription } from '../documents/descriptions.tsx';
import { DownloadButton, whileUnsaved } from '../documents/download-button.tsx';
import { NewOrderDialog } from './new-order-dialog.tsx';
import styles from './order.module.css';

type Lines = DraftOf<typeof orders>['lines'];

const PAGE_SIZE = 50;

/** Null while its quantity is mistyped. */
function counted(line: Lines[number]) {
  const result = v.safeParse(LineQuantitySchema, line.quantity);
  return result.success ? { ...line, quantity: result.output } : null;
}

function OrderLines({ field }: { field: Field<Lines> }) {
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, Math.ceil(field.value.length / PAGE_SIZE) || 1);
  const rows = items(field)
    .map((row, index) => ({ ...row, id: index }))
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  type Row = (typeof rows)[number];

  const about = ({ value: { name, sku, image, product, parts } }: Row) => (
    <div className={styles.item}>
      <Photo image={image ?? product.image} />
      <div>
        {name}
        <Note>{[sku, ...(parts ?? []).map((each) => `${each.quantity} × ${each.sku}`)].join(' · ')}</Note>
      </div>
    </div>
  );
  function quantity(row: Row) {
    const error = v.safeParse(LineQuantitySchema, row.value.quantity).issues?.[0].message;
    return (
      <div className={styles.quantity}>
        <NumberInput
          label={`Quantity of ${row.value.sku}`}
          isLabelHidden
          field={{ ...part(row, 'quantity'), errors: error ? { '': error } : {} }}
        />
      </div>
    );
  }
  function amount({ value }: Row) {
    const line = counted(value);
    const total = line && lineTotal(line);
    return total && formatMoney(total, value.currency);
  }

  return (
    <Card title="Lines">
      <div className={styles.lines}>
        <DataTable<Row, never>
          label="Lines"
          rows={rows}
          columns={[
            { title: 'Item', cell: about },
            { title: 'Quantity', width: 104, isNumeric: true, cell: quantity },
            {
              title: 'Price',
              width: 92,
              isNumeric: true,
              cell: ({ value: { price } }) => (price === null ? 'No price' : formatNumber(price)),
            },
            { title: 'Amount', width: 136, isNumeric: true, cell: amount },
          ]}
          actions={({ id, value }) => (
            <IconButton
              icon={X}
              label={`Remove ${value.sku}`}
              onClick={() => field.update((all) => all.toSpliced(id, 1))}
            />
          )}
        />
      </div>
      {field.value.length > PAGE_SIZE && (
        <Pagination page={page} pageSize={PAGE_SIZE} total={field.value.length} onChange={setPage} />
      )}
    </Card>
  );
}

function Totals({ lines }: { lines: Lines }) {
  const valid = lines.flatMap((line) => counted(line) ?? []);
  const { amounts, unpriced } = totalsOf(valid);
  const missing = unpriced + lines.length - valid.length;
  return (
    <>
      <Figures
        title="Total"
        figures={[
          ...amounts.map(({ amount, currency }) => ({
            name: currency,
            value: formatNumber(amount),
            look: 'sum' as const,
          })),
          missing > 0 && {
            name: 'Incomplete',
            value: `${missing} without a price or quantity`,
            look: 'problem',
          },
        ]}
      />
      <div style={{ margin: '0 -12px -8px' }}>
        <LoadSummary list={valid} />
      </div>
    </>
  );
}

export function OrderDetail() {
  const { orderId } = useParams();
  const [repeated, setRepeated] = useState<RowOf<typeof orders> | null>(null);
  if (orderId === NEW) return <NotFound text="An order starts as ticked variations." />;
  return (
    <EntryPage
      description={orderDescription}
      listPath={paths.orders}
      id={orderId}
      actions={({ isDirty }, record) => (
        <>
          <Button {...whileUnsaved(isDirty)} onClick={() => setRepeated(record)}>
            Reorder
          </Button>
          <Button
            {...whileUnsaved(isDirty)}
            onClick={() => navigate(`${pathTo(paths.packingListDetail, NEW)}?order=${record.id}`)}
          >
            Make a packing list
          </Button>
          {(['xlsx', 'csv'] as const).map((format) => (
            <DownloadButton key={format} endpoint={downloadOrder} {...{ record, format, isDirty }} />
          ))}
        </>
      )}
      after={() =>
        repeated && (
          <NewOrderDialog
            title={`Reorder ${repeated.name}`}
            lines={repeated.lines}
            customerId={repeated.customerId}
            onClose={() => setRepeated(null)}
          />
        )
      }
    >
      {({ root, record }) => (
        <Columns
          aside={
            <Card title={record?.terms.customer ?? ''}>
              <DateInput label="Date" field={part(root, 'date')} />
              <TextInput label="Customer’s reference" field={part(root, 'reference')} />
              <LongTextInput label="Notes" field={part(root, 'notes')} />
              <Totals lines={root.value.lines} />
              <Note>Prices are as they were when it was saved. Reorder shows today’s.</Note>
            </Card>
          }
        >
          <OrderLines field={part(root, 'lines')} />
        </Columns>
      )}
    </EntryPage>
  );
}
