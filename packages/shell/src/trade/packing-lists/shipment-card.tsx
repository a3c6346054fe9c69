import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { DateInput } from '../../platform/form/date-input.tsx';
import { type Field, part } from '../../platform/form/field.ts';
import { LongTextInput, TextInput } from '../../platform/form/inputs.tsx';
import { Card, Row } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import type { PackingListDraft } from './lines.ts';

function OrderLinks({ orderId, stored }: { orderId: number; stored: PackingList | null }) {
  if (stored?.orderId !== orderId || stored.orders.length === 1)
    return <Link href={pathTo(paths.orderDetail, orderId)}>{t('Open the order')}</Link>;
  return stored.orders.map(({ id, name }, index) => (
    <Fragment key={id}>
      {index > 0 && ', '}
      <Link href={pathTo(paths.orderDetail, id)}>{name}</Link>
    </Fragment>
  ));
}

export function ShipmentCard({
  field,
  stored,
}: {
  field: Field<PackingListDraft>;
  stored: PackingList | null;
}) {
  const { orderId } = field.value;
  return (
    <Card title={t('Shipment')}>
      <Row>
        <LongTextInput label={t('Shipper')} field={part(field, 'shipper')} />
        <LongTextInput label={t('Consignee')} field={part(field, 'consignee')} />
        <LongTextInput label={t('Notify party')} field={part(field, 'notifyParty')} />
        <LongTextInput
          label={t('Shipping marks')}
          hint={t('{placeholder} stands for their reference of the order.', { placeholder: '{reference}' })}
          field={part(field, 'shippingMarks')}
        />
      </Row>
      <Row>
        <DateInput label={t('Date')} field={part(field, 'date')} />
        <ReferenceInput
          label={stored && stored.orders.length > 1 ? t('First order') : t('Order')}
          placeholder={t('None')}
          resource={orders}
          field={part(field, 'orderId')}
          hint={orderId !== null && <OrderLinks {...{ orderId, stored }} />}
        />
        {/* With an order, the number is chosen when its invoice is issued. */}
        {(orderId === null || Boolean(stored?.invoiceNumber && stored.invoices.length === 0)) && (
          <TextInput label={t('Invoice number')} field={part(field, 'invoiceNumber')} />
        )}
        <TextInput label={t('Vessel')} field={part(field, 'vessel')} />
        <TextInput label={t('Port of loading')} field={part(field, 'portOfLoading')} />
        <TextInput label={t('Port of discharge')} field={part(field, 'portOfDischarge')} />
      </Row>
      <Row>
        <TextInput label={t('Booking number')} field={part(field, 'bookingNumber')} />
        <TextInput label={t('B/L number')} field={part(field, 'billOfLading')} />
        <DateInput label={t('ETD')} field={part(field, 'etd')} />
        <DateInput label={t('ETA')} field={part(field, 'eta')} />
        <DateInput label={t('Shipped on')} field={part(field, 'shippedOn')} />
      </Row>
    </Card>
  );
}
