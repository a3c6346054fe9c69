import { type ListedCustomer } from '@varia/core/contract/lookups.ts';
import { getFulfilment } from '@varia/core/contract/orders.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { DateInput } from '../../platform/form/date-input.tsx';
import { part } from '../../platform/form/field.ts';
import { ChoiceInput, LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Row } from '../../platform/form/layout.tsx';
import type { RecordForm } from '../../platform/form/use-record-form.ts';
import { TermsFields } from '../../pricing/customers/terms-fields.tsx';
import { Attachments } from './attachments.tsx';
import { ClausesInput } from './clause-fields.tsx';
import { DeliveryFields } from './delivery-fields.tsx';
import type { DraftLine, OrderDraft } from './draft-lines.ts';
import { freeLine } from './free-line.ts';
import { HistoryCard } from './history-card.tsx';
import { OrderLines } from './order-lines.tsx';
import { RevisionsCard } from './revisions-card.tsx';
import { ShipmentCards } from './shipments-card.tsx';
import { TotalsCard } from './totals-card.tsx';
import { UpdatePricesDialog } from './update-prices-dialog.tsx';
import { useLineFacts } from './use-line-facts.ts';
import { useOwners } from './use-owners.ts';
import { LoadCard } from './load-card.tsx';
import { BuyerCard } from '../offers/buyer-card.tsx';
import { GoodsNamesContext, useGoodsNames } from '../documents/goods-names.ts';

const CustomLineDialog = lazy(async () => ({
  default: (await import('./custom-line-dialog.tsx')).CustomLineDialog,
}));

interface OrderFormProps {
  form: RecordForm<Order, OrderDraft>;
  /** Undefined until they have been loaded. */
  customer: ListedCustomer | undefined;
  onAdd: () => void;
}

export function OrderForm({ form: { root, record, refusals, isDirty }, customer, onAdd }: OrderFormProps) {
  const [isUpdating, setUpdating] = useState(false);
  const [customised, setCustomised] = useState<DraftLine | null>(null);
  const { editsPrices } = usePermissions();
  const owners = useOwners();
  const { customerId, currency, lines } = root.value;
  const facts = useLineFacts(customerId, record, lines);
  const { data: fulfilment } = useAnswer(getFulfilment, record && { id: record.id });
  const packed = useMemo(() => fulfilment?.packingLists.flatMap((list) => list.lines) ?? [], [fulfilment]);
  const names = useGoodsNames(lines.map(({ id }) => id));

  return (
    <GoodsNamesContext value={names}>
      <Columns
        aside={
          <>
            <TotalsCard field={root} facts={facts} />
            {record && <BuyerCard order={record} />}
            <LoadCard field={root} />
            <Card
              title={customer?.name ?? t('Customer')}
              actions={<Link href={pathTo(paths.customerDetail, customerId)}>{t('Their page')}</Link>}
            >
              <Row>
                <DateInput label={t('Date')} field={part(root, 'date')} />
                <DateInput label={t('Valid until')} field={part(root, 'validUntil')} />
              </Row>
              <TextInput label={t('Customer’s reference')} field={part(root, 'reference')} />
              <LongTextInput
                label={t('Notes')}
                hint={t('They are printed on every paper, also on the forwarder’s.')}
                field={part(root, 'notes')}
              />
            </Card>
            {record && fulfilment && <ShipmentCards order={record} fulfilment={fulfilment} />}
            {record && <RevisionsCard order={record} />}
          </>
        }
      >
        <OrderLines
          field={part(root, 'lines')}
          {...{ facts, packed, refusals, isDirty }}
          order={record}
          onCustomise={setCustomised}
          actions={
            <>
              {lines.length > 0 && (
                <Button disabled={!customer} onClick={() => setUpdating(true)}>
                  {t('Update prices')}
                </Button>
              )}
              {editsPrices && (
                <Button onClick={() => setCustomised(freeLine(currency, lines[0]?.currencyDigits))}>
                  {t('Add a free line')}
                </Button>
              )}
              <Button look={lines.length === 0 ? 'primary' : 'plain'} disabled={!customer} onClick={onAdd}>
                <Plus /> {t('Add lines')}
              </Button>
            </>
          }
        />
        <Card title={t('Terms')}>
          <DeliveryFields field={root} leadTimeDays={facts.leadTimeDays} />
          <TermsFields field={root} />
          <LongTextInput label={t('Bank details')} rows={2} field={part(root, 'bankDetails')} />
          <TextInput label={t('Letter of credit')} field={part(root, 'letterOfCredit')} />
          <ClausesInput field={part(root, 'clauses')} />
        </Card>
        <Card title={t('The customer on its papers')}>
          <Row>
            <TextInput
              label={t('Customer’s name')}
              hint={t('What has been issued stays as it is.')}
              field={part(root, 'customerName')}
            />
            <LongTextInput label={t('Customer’s address')} rows={2} field={part(root, 'customerAddress')} />
          </Row>
          {customer &&
            (customer.name !== root.value.customerName ||
              customer.address !== root.value.customerAddress) && (
              <div>
                <Button
                  onClick={() =>
                    root.update((order) => ({
                      ...order,
                      customerName: customer.name,
                      customerAddress: customer.address,
                    }))
                  }
                >
                  {t('Take their name and address of today')}
                </Button>
              </div>
            )}
        </Card>
        <Card title={t('For staff only')}>
          <ChoiceInput
            label={t('Owner')}
            field={part(root, 'ownerId')}
            choices={[[null, t('Nobody')], ...owners]}
          />
          <LongTextInput label={t('Internal notes')} field={part(root, 'internalNotes')} />
          {record && <Attachments id={record.id} />}
        </Card>
        {customised && (
          <Suspense>
            <CustomLineDialog
              line={customised}
              facts={facts}
              onApply={(line) =>
                part(root, 'lines').update((all) =>
                  all.includes(customised)
                    ? all.map((each) => (each === customised ? line : each))
                    : [...all, line],
                )
              }
              onClose={() => setCustomised(null)}
            />
          </Suspense>
        )}
        {isUpdating && customer && (
          <UpdatePricesDialog
            field={part(root, 'lines')}
            customer={customer.code}
            currency={currency}
            onClose={() => setUpdating(false)}
          />
        )}
      </Columns>
      {record && <HistoryCard id={record.id} />}
    </GoodsNamesContext>
  );
}
