import { customers } from '@varia/core/contract/lookups.ts';
import { exportSales, getSales, SalesBySchema, SalesFilterSchema } from '@varia/core/contract/sales.ts';
import { paths } from '@varia/core/office/paths.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { X } from 'lucide-react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { marginShareOf } from '../../catalogue/products/sales-card.tsx';
import { download } from '../../platform/data/download.ts';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { DateFilter } from '../../platform/form/date-filter.tsx';
import { Stack } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { ReferenceInput } from '../../platform/form/reference-input.tsx';
import { FormatMenu } from '../../platform/lists/format-menu.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import styles from './overviews.module.css';
import { ordersOf, type Sales, type Search, SearchSchema } from './sales-links.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { byLabels, Figures } from './sales-figures.tsx';

function Totals({ search, sales }: { search: Search; sales: Sales }) {
  const { seesCosts } = usePermissions();
  const { customerId, productId, categoryId } = search;
  const open = { customerId, productId, categoryId, unshipped: true, by: 'order' } as const;
  const unshipped = useAnswer(getSales, open).data?.total.unshipped;
  const { total, currency } = sales;
  const money = (amount: string) => formatMoney(amount, currency);
  const tiles = [
    {
      name: t('{count, plural, one {# order} other {# orders}}', { count: total.orders }),
      value: money(total.amount),
      href: ordersOf(search, sales),
    },
    total.yearBefore !== undefined && {
      name: t('A year before'),
      value: money(total.yearBefore),
      href: ordersOf(search, sales, undefined, true),
    },
    seesCosts && {
      name: [t('Margin earned'), total.margin && marginShareOf(total)].filter(Boolean).join(' · '),
      value: total.margin === null ? t('Unknown') : money(total.margin),
      href: ordersOf(search, sales),
    },
    {
      name: t('Not yet shipped, of any date'),
      value: unshipped === undefined ? '…' : money(unshipped),
      href: paths.sales + toQueryString(open),
    },
  ].filter((tile) => tile !== false);
  return (
    <div className={styles.totals}>
      {tiles.map(({ name, value, href }) => (
        <Link key={name} href={href}>
          <small>{name}</small> <strong>{value}</strong>
        </Link>
      ))}
    </div>
  );
}

/** A filter that a figure's link has set, by the name of its row. */
function Narrowed({
  search,
  by,
  onLift,
}: {
  search: Search;
  by: 'product' | 'category';
  onLift: () => void;
}) {
  const [row] =
    useAnswer(getSales, { ...v.parse(SalesFilterSchema, search), by, compare: true }).data?.rows ?? [];
  return (
    <Button onClick={onLift}>
      {row ? `${byLabels[by]}: ${row.name}` : byLabels[by]} <X />
    </Button>
  );
}

export function SalesScreen() {
  const { search, change } = useAddressState(SearchSchema);
  const filter = v.parse(SalesFilterSchema, search);
  const query = useAnswer(getSales, { ...filter, by: search.by, compare: true });
  const periodError = query.error instanceof ApiError ? query.error.body.fields?.from : undefined;
  return (
    <PageFrame
      title={t('Sales')}
      actions={
        <FormatMenu
          label={t('Export the lines')}
          onSelect={(format) => download(exportSales, { ...filter, format }, `Sales.${format}`)}
        />
      }
    >
      <Stack>
        <section className={styles.filters} aria-label={t('Filters')}>
          <DateFilter
            label={t('From')}
            value={search.from ?? (search.unshipped ? undefined : query.data?.from)}
            error={periodError}
            onChange={(from) => change({ from })}
          />
          <DateFilter
            label={t('To')}
            value={search.to ?? (search.unshipped ? undefined : query.data?.to)}
            onChange={(to) => change({ to })}
          />
          <ReferenceInput
            label={t('Customer')}
            placeholder={t('Any')}
            resource={customers}
            field={{
              value: search.customerId ?? null,
              errors: {},
              update: (next) => change({ customerId: next(search.customerId ?? null) ?? undefined }),
            }}
          />
          {search.productId !== undefined && (
            <Narrowed search={search} by="product" onLift={() => change({ productId: undefined })} />
          )}
          {search.categoryId !== undefined && (
            <Narrowed search={search} by="category" onLift={() => change({ categoryId: undefined })} />
          )}
          {search.unshipped && (
            <Button onClick={() => change({ unshipped: undefined, from: undefined, to: undefined })}>
              {t('Not yet shipped')} <X />
            </Button>
          )}
        </section>
        {query.data && <Totals search={search} sales={query.data} />}
        <RadioGroup
          label={t('By')}
          look="segments"
          choices={SalesBySchema.options.map((value) => ({ value, label: byLabels[value] }))}
          value={search.by}
          onChange={(by) => change({ by })}
        />
        {!periodError && (
          <Loaded failure={t('The sales could not be loaded')} query={query}>
            {(sales) => <Figures search={search} sales={sales} onPageChange={(page) => change({ page })} />}
          </Loaded>
        )}
      </Stack>
    </PageFrame>
  );
}
