import { customers } from '@varia/core/contract/lookups.ts';
import { NEW, paths, pathTo } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Link } from 'wouter';
import { useBaseCurrency, useEntries } from '../../platform/data/server-data.ts';
import { useField } from '../../platform/form/field.ts';
import { Row } from '../../platform/form/layout.tsx';
import { CurrencyInput, ReferenceInput } from '../../platform/form/reference-input.tsx';

/** The customer of a new order, and its currency: theirs, unless another is chosen. */
export function useBuyer(start?: { customerId?: number; currency?: string | null }) {
  const chosen = useField(start?.customerId ?? null);
  const typed = useField(start?.currency ?? '');
  const [customer] = useEntries(customers, chosen.value === null ? [] : [chosen.value]);
  const base = useBaseCurrency();
  return { chosen, customer, currency: { ...typed, value: typed.value || customer?.currency || base } };
}

export function BuyerFields({ buyer: { chosen, currency } }: { buyer: ReturnType<typeof useBuyer> }) {
  return (
    <Row>
      <ReferenceInput
        label={t('Customer')}
        resource={customers}
        field={chosen}
        hint={<Link href={pathTo(paths.customerDetail, NEW)}>{t('Add one first if they are new')}</Link>}
      />
      <CurrencyInput label={t('Currency')} field={currency} />
    </Row>
  );
}
