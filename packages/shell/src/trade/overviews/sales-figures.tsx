import { formatAmount, formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { currentLanguage, t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { ChartColumn } from 'lucide-react';
import { lazy, Suspense, useMemo } from 'react';
import { Link } from 'wouter';
import { marginShareOf } from '../../catalogue/products/sales-card.tsx';
import { usePermissions } from '../../platform/data/use-may-call.ts';
import { Card, Note } from '../../platform/form/layout.tsx';
import { type Column, DataTable } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import styles from './overviews.module.css';
import { ordersOf, type Row, type Sales, type Search } from './sales-links.ts';

const SalesChart = lazy(async () => ({ default: (await import('./sales-chart.tsx')).SalesChart }));

const PAGE_SIZE = 50;
const MOST_BARS = 10;

export const byLabels = {
  month: t('Month'),
  customer: t('Customer'),
  product: t('Product'),
  category: t('Category'),
  order: t('Order'),
};

const labelOf = ({ name }: Row, { by }: Search) =>
  by === 'month'
    ? new Date(`${name}-15`).toLocaleDateString(currentLanguage(), { month: 'short', year: 'numeric' })
    : name;

function columnsOf(search: Search, sales: Sales): Column<Row, never>[] {
  const amount = (text: string | null) =>
    text === null ? <Soft>{t('Unknown')}</Soft> : formatAmount(text, sales.currency);
  const figure = { isNumeric: true, width: 120 };
  const before: Column<Row, never> = {
    ...figure,
    title: t('A year before'),
    hiddenWhen: 'narrow',
    cell: (row) =>
      Number(row.yearBefore) === 0 ? null : (
        <Link href={ordersOf(search, sales, row, true)}>{amount(row.yearBefore ?? null)}</Link>
      ),
  };
  return [
    {
      title: byLabels[search.by],
      cell: (row) => (
        <Link data-row-link href={ordersOf(search, sales, row)}>
          {labelOf(row, search)}
        </Link>
      ),
    },
    {
      ...figure,
      title: t('Amount'),
      hiddenWhen: search.unshipped ? 'narrow' : undefined,
      cell: (row) => amount(row.amount),
    },
    ...(sales.total.yearBefore === undefined ? [] : [before]),
    {
      ...figure,
      title: t('Not yet shipped'),
      hiddenWhen: search.unshipped ? undefined : 'narrow',
      cell: (row) => Number(row.unshipped) > 0 && amount(row.unshipped),
    },
    {
      ...figure,
      title: t('Cost of goods'),
      isCost: true,
      hiddenWhen: 'narrow',
      cell: (row) => amount(row.goodsCost),
    },
    {
      ...figure,
      title: t('Margin earned'),
      isCost: true,
      hiddenWhen: 'narrow',
      cell: (row) => amount(row.margin),
    },
    {
      ...figure,
      title: t('Margin (%)'),
      width: 90,
      isCost: true,
      hiddenWhen: 'narrow',
      cell: (row) => <Soft>{marginShareOf(row)}</Soft>,
    },
  ];
}

export function Figures({
  search,
  sales,
  onPageChange,
}: {
  search: Search;
  sales: Sales;
  onPageChange: (page: number) => void;
}) {
  const { seesCosts } = usePermissions();
  const { rows, total, currency } = sales;
  const bars = useMemo(
    () =>
      rows.slice(0, search.by === 'month' ? undefined : MOST_BARS).map((row) => ({
        label: labelOf(row, search),
        amount: Number(row.amount),
        yearBefore: Number(row.yearBefore),
      })),
    [rows, search],
  );
  if (total.orders === 0 && !Number(total.yearBefore))
    return (
      <EmptyState
        icon={ChartColumn}
        title={t('No sales here')}
        text={t('An order counts from the moment that it is confirmed.')}
      />
    );
  const page = Math.min(search.page, Math.ceil(rows.length / PAGE_SIZE));
  return (
    <>
      {total.uncounted > 0 && (
        <Banner tone="caution">
          {t(
            '{count, plural, one {# line is} other {# lines are}} not counted, for lack of a price or an exchange rate.',
            { count: total.uncounted },
          )}
        </Banner>
      )}
      {total.uncosted ? (
        <Banner tone="caution">
          {t(
            '{count, plural, one {# line has} other {# lines have}} no known cost. The margin of the others is {margin}.',
            { count: total.uncosted, margin: formatMoney(total.knownMargin ?? '0', currency) },
          )}
        </Banner>
      ) : null}
      <Card title={t('In {currency}', { currency })}>
        {total.yearBefore !== undefined && (
          <Suspense fallback={<div className={styles.chart} />}>
            <SalesChart
              bars={bars}
              isSideways={search.by !== 'month'}
              onPick={(index, isYearBefore) => navigate(ordersOf(search, sales, rows[index], isYearBefore))}
            />
          </Suspense>
        )}
        <div className={styles.figures}>
          <DataTable
            label={t('Sales')}
            columns={columnsOf(search, sales).filter(({ isCost }) => seesCosts || !isCost)}
            rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          />
        </div>
        {rows.length > PAGE_SIZE && (
          <Pagination page={page} pageSize={PAGE_SIZE} total={rows.length} onChange={onPageChange} />
        )}
        <Note>
          {t('Amounts are after discounts, and without charges such as freight.')}{' '}
          {seesCosts &&
            t('The margin also takes off the packing and haulage costs that were known at confirmation.')}
        </Note>
      </Card>
    </>
  );
}
