import { type ListedCustomer } from '@varia/core/contract/lookups.ts';
import { getFulfilment } from '@varia/core/contract/orders.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'wouter';
import { DateInput } from '../../platform/form/date-input.tsx';
import { part } from '../../platform/form/field.ts';
import { LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note, Row } from '../../platform/form/layout.tsx';
import type { RecordForm } from '../../platform/form/use-record-form.ts';
import { TermsFields } from '../../pricing/customers/terms-fields.tsx';
import type { OrderDraft } from './draft-lines.ts';
import { OrderLines } from './order-lines.tsx';
import styles from './order.module.css';
import { RevisionsCard } from './revisions-card.tsx';
import { TotalsCard } from './totals-card.tsx';
import { UpdatePricesDialog } from './update-prices-dialog.tsx';
import { useLineFacts } from './use-line-facts.ts';

function ShipmentsCard({
  fulfilment: { lines, packingLists },
}: {
  fulfilment: OutputOf<typeof getFulfilment>;
}) {
  const open = lines.filter(({ remaining }) => remaining > 0).length;
  return (
    <Card
      title={t('Packing lists')}
      actions={
        <Badge tone={open > 0 ? 'caution' : 'positive'}>
          {open > 0
            ? t('{count, plural, one {# line} other {# lines}} still to pack', { count: open })
            : t('All packed')}
        </Badge>
      }
    >
      <ul className={styles.related}>
        {packingLists.map(({ id, name, date, cartons }) => (
          <li key={id}>
            <Link href={pathTo(paths.packingListDetail, id)}>{name}</Link>
            <Note>
              {formatCalendarDate(date)} ·{' '}
              {t('{count, plural, one {# carton} other {# cartons}}', { count: cartons })}
            </Note>
          </li>
        ))}
      </ul>
    </Card>
  );
}

interface OrderFormProps {
  form: RecordForm<Order, OrderDraft>;
  /** Undefined until they have been loaded. */
  customer: ListedCustomer | undefined;
  onAdd: () => void;
}

export function OrderForm({ form: { root, record, refusals }, customer, onAdd }: OrderFormProps) {
  const [isUpdating, setUpdating] = useState(false);
  const { customerId, currency, lines } = root.value;
  const facts = useLineFacts(customerId, record?.id, lines);
  const { data: fulfilment } = useAnswer(getFulfilment, record && { id: record.id });
  const packed = useMemo(() => fulfilment?.packingLists.flatMap((list) => list.lines) ?? [], [fulfilment]);

  return (
    <Columns
      aside={
        <>
          <TotalsCard field={root} facts={facts} />
          <Card
            title={record?.terms.customer ?? customer?.name ?? t('Customer')}
            actions={<Link href={pathTo(paths.customerDetail, customerId)}>{t('Their page')}</Link>}
          >
            <Row>
              <DateInput label={t('Date')} field={part(root, 'date')} />
              <DateInput label={t('Valid until')} field={part(root, 'validUntil')} />
            </Row>
            <TextInput label={t('Customer’s reference')} field={part(root, 'reference')} />
            <LongTextInput
              label={t('Notes')}
              hint={t('They are printed for the customer.')}
              field={part(root, 'notes')}
            />
          </Card>
          {fulfilment && fulfilment.packingLists.length > 0 && <ShipmentsCard fulfilment={fulfilment} />}
          {record && record.revision > 0 && <RevisionsCard order={record} />}
        </>
      }
    >
      <OrderLines
        field={part(root, 'lines')}
        {...{ facts, packed, refusals }}
        actions={
          <>
            {lines.length > 0 && (
              <Button disabled={!customer} onClick={() => setUpdating(true)}>
                {t('Update prices')}
              </Button>
            )}
            <Button look={lines.length === 0 ? 'primary' : 'plain'} disabled={!customer} onClick={onAdd}>
              <Plus /> {t('Add lines')}
            </Button>
          </>
        }
      />
      <Card title={t('Terms')}>
        <TermsFields field={root} />
        <LongTextInput label={t('Bank details')} rows={2} field={part(root, 'bankDetails')} />
      </Card>
      {isUpdating && customer && (
        <UpdatePricesDialog
          field={part(root, 'lines')}
          customer={customer.code}
          currency={currency}
          onClose={() => setUpdating(false)}
        />
      )}
    </Columns>
  );
}
