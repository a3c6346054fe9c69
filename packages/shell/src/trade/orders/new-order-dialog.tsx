import { useQuery } from '@tanstack/react-query';
import { messageOf } from '@varia/core/api/api-error.ts';
import type { InputOf } from '@varia/core/api/endpoint.ts';
import { orders } from '@varia/core/api/endpoints/documents.ts';
import { customers } from '@varia/core/api/endpoints/lookups.ts';
import { isOutcomeUnknown } from '@varia/core/api/repeats.ts';
import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { today } from '@varia/core/formats/dates.ts';
import { formatCount, formatMoney } from '@varia/core/formats/numbers.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
import { totalsOf } from '@varia/core/pricing/money.ts';
import { isSamePrice } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { NEW, paths, pathTo } from '@varia/core/session/paths.ts';
import { isFramed } from '@varia/picker/embed/parent.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { notifySaved } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useState } from 'react';
import { Link } from 'wouter';
import { Figures, type Figure } from '../../catalogue/packing/figures.tsx';
import { useEntries, write } from '../../platform/data/server-data.ts';
import { ActionDialog } from '../../platform/form/action-dialog.tsx';
import { useField } from '../../platform/form/field.ts';
import { FlagInput, TextInput } from '../../platform/form/inputs.tsx';
import { Row } from '../../platform/form/layout.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { navigate } from '../../platform/navigation/location.ts';

type Line = LinkedOption & { quantity: number };

const MOST_LISTED = 200;
const priceOf = ({ price, currency }: Line) => (price === null ? 'no price' : formatMoney(price, currency));

interface NewOrderDialogProps {
  title: string;
  lines: readonly Line[];
  customerId?: number;
  /** For lines that are ticked: takes these out of their list. */
  untick?: (ids: string[]) => void;
  onClose: () => void;
}

/** Prices the lines for a customer as of today, shows how that differs, and saves them as a new order. */
export function NewOrderDialog({ title, lines, customerId, untick, onClose }: NewOrderDialogProps) {
  const chosen = useField(customerId ?? null);
  const reference = useField('');
  // In a frame the ticked lines are the host's order, which must not be emptied unasked.
  const unticks = useField(!isFramed);
  /** A save whose answer never came. Only the same request can be sent again without making a second order. */
  const [unanswered, setUnanswered] = useState<InputOf<typeof orders.create> | null>(null);
  const [customer] = useEntries(customers, chosen.value === null ? [] : [chosen.value]);
  const references = lines.map(({ id }) => ({ id }));
  const { data: options, error } = useQuery({
    queryKey: ['prices', customer?.code, references],
    enabled: customer !== undefined,
    staleTime: 0,
    gcTime: 0,
    queryFn: () => lookUp(api, { customer: customer?.code }, references),
  });

  const pairs = lines.map((line, index) => {
    const was = { ...line, ...priceAt(line, line.quantity) };
    const option = options?.[index]?.[0];
    return { was, now: option && { ...option, ...priceAt(option, was.quantity), quantity: was.quantity } };
  });
  const priced = pairs.flatMap(({ now }) => now ?? []);
  const changes = pairs.flatMap(({ was, now }): Figure[] => {
    if (!now)
      return [{ name: was.sku, value: 'Not available to this customer, and left out', look: 'problem' }];
    return isSamePrice(was, now) ? [] : [{ name: was.sku, value: `${priceOf(was)} → ${priceOf(now)}` }];
  });
  const { amounts, unpriced } = totalsOf(priced);
  const foreign = [...new Set(priced.map(({ currency }) => currency))].filter(
    (code) => customer?.currency && code !== customer.currency,
  );

  async function save(id: number) {
    const input = unanswered ?? { customerId: id, date: today(), reference: reference.value, lines: priced };
    const order = await write(orders.create, input).catch((failure: unknown) => {
      setUnanswered(isOutcomeUnknown(failure) ? input : null);
      throw failure;
    });
    if (unticks.value) untick?.(order.lines.map((line) => line.id));
    notifySaved();
    navigate(pathTo(paths.orderDetail, order.id));
  }
  const customerField: typeof chosen = {
    ...chosen,
    errors:
      foreign.length > 0
        ? {
            '': `There is no exchange rate from ${foreign.join(', ')} to ${customer?.currency}, so those prices are not converted.`,
          }
        : {},
  };

  return (
    <ActionDialog
      title={title}
      okLabel="Save the order"
      act={customer && priced.length > 0 ? () => save(customer.id) : undefined}
      onClose={onClose}
    >
      {unanswered && (
        <Banner tone="caution">
          The order may have been saved already. Save it again to be sure: that never makes a second one.
        </Banner>
      )}
      <div inert={unanswered !== null}>
        <Row>
          <ReferenceInput
            label="Customer"
            resource={customers}
            field={customerField}
            hint={<Link href={pathTo(paths.customerDetail, NEW)}>Add one first if they are new</Link>}
          />
          <TextInput label="Customer’s reference" field={reference} />
        </Row>
      </div>
      {error && <Banner tone="negative">{messageOf(error)}</Banner>}
      {options && (
        <Figures
          title="At this customer’s prices today"
          figures={[
            ...changes.slice(0, MOST_LISTED),
            changes.length > MOST_LISTED && {
              name: `and ${formatCount(changes.length - MOST_LISTED, 'more change')}`,
              value: '',
            },
            changes.length === 0 && { name: 'No price differs.', value: '' },
            {
              name: `Total of ${formatCount(priced.length, 'line')}${unpriced > 0 ? ', incomplete' : ''}`,
              value: amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + '),
              look: 'sum',
            },
          ]}
        />
      )}
      {untick && (
        <FlagInput
          label={
            isFramed
              ? 'Untick these lines afterwards, which empties the order around this frame too'
              : 'Untick these lines afterwards'
          }
          field={unticks}
        />
      )}
    </ActionDialog>
  );
}
