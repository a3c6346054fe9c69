import { breakKey, breakName } from '@varia/core/catalogue/price-rows.ts';
import { setPricesFromCost } from '@varia/core/contract/prices.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import {
  formatAmount,
  formatMargin,
  formatMoney,
  formatNumber,
} from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import type { ReactNode } from 'react';
import { Note } from '../../platform/form/layout.tsx';
import { DataTable, type Column } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { describeOutcome } from './bulk-dialog.tsx';
import styles from './product-list.module.css';

type Preview = OutputOf<typeof setPricesFromCost>;
type Line = Preview['rows'][number] & { id: string };

interface CostPreviewProps {
  preview: Preview;
  currency: string;
  pageSize: number;
  view: { page: number; onlyLacking: boolean };
  onViewChange: (view: CostPreviewProps['view']) => void;
}

const partColumn = (title: string, name: 'goods' | 'packing' | 'charge'): Column<Line, never> => ({
  title,
  width: 84,
  isNumeric: true,
  hiddenWhen: 'narrow',
  cell: (line) => <Soft>{formatNumber(line[name] ?? '?')}</Soft>,
});

const PriceCell = ({ price, margin }: { price: ReactNode; margin: number | null }) => (
  <>
    {price}
    <Note>{margin === null ? '\u00a0' : t('{margin} margin', { margin: formatMargin(margin) })}</Note>
  </>
);

/** The breaks and the prices in other currencies, each as it is and as it will be. */
const OtherPrices = ({ prices }: { prices: Line['otherPrices'] }) =>
  prices.length > 0 && (
    <ul className={styles.otherPrices} aria-label={t('Other prices')}>
      {prices.map(({ oldPrice, newPrice, newMargin, ...place }) => (
        <li
          key={breakKey(place)}
          className={newMargin !== null && newMargin < 0 ? styles.lacking : undefined}
        >
          {breakName(place)}:{' '}
          {oldPrice !== null && oldPrice !== newPrice && `${formatAmount(oldPrice, place.currency)} → `}
          <strong>{formatAmount(newPrice, place.currency)}</strong>
          {newMargin !== null && ` (${formatMargin(newMargin)})`}
        </li>
      ))}
    </ul>
  );

export function CostPreview({ preview, currency, pageSize, view, onViewChange }: CostPreviewProps) {
  const { variations, unchanged, lacking, belowCost, dearerBreaks, rows } = preview;
  const unpriced = lacking.reduce((sum, { count }) => sum + count, 0);
  const total = view.onlyLacking ? unpriced : variations + unchanged + unpriced;
  const columns: Column<Line, never>[] = [
    {
      title: t('Variation'),
      wraps: true,
      cell: ({ name, sku, otherPrices }) => (
        <div title={name}>
          {sku}
          <Note>{name}</Note>
          <OtherPrices prices={otherPrices} />
        </div>
      ),
    },
    partColumn(t('Cost'), 'goods'),
    partColumn(t('Packing'), 'packing'),
    partColumn(t('Charge'), 'charge'),
    {
      title: t('Old price'),
      wraps: true,
      width: 'min(132px, 30cqw)',
      isNumeric: true,
      cell: ({ oldPrice, oldCurrency, oldMargin }) => (
        <PriceCell
          price={oldPrice === null ? <Soft>{t('No price')}</Soft> : formatMoney(oldPrice, oldCurrency)}
          margin={oldMargin}
        />
      ),
    },
    {
      title: t('New price'),
      wraps: true,
      width: 'min(170px, 34cqw)',
      isNumeric: true,
      cell: ({ newPrice, newMargin, problem }) =>
        newPrice === null ? (
          <span className={styles.lacking}>{problem}</span>
        ) : (
          <PriceCell price={<strong>{formatMoney(newPrice, currency)}</strong>} margin={newMargin} />
        ),
    },
  ];
  return (
    <>
      <output>
        <strong>
          {variations === 0
            ? t('This changes nothing.')
            : t('This changes {preview}.', { preview: describeOutcome(preview) })}
        </strong>
        {unchanged > 0 &&
          ` ${t('{count, plural, one {# price is} other {# prices are}} right already.', { count: unchanged })}`}
      </output>
      {belowCost > 0 && (
        <Banner tone="caution">
          {t(
            '{count, plural, one {# variation} other {# variations}} would keep a break or another currency’s price that is below cost.',
            { count: belowCost },
          )}
        </Banner>
      )}
      {dearerBreaks > 0 && (
        <Banner tone="caution">
          {t(
            '{count, plural, one {# variation} other {# variations}} would cost more each in a larger quantity. Set the breaks again afterwards.',
            { count: dearerBreaks },
          )}
        </Banner>
      )}
      {(unpriced > 0 || view.onlyLacking) && (
        <Banner
          tone="caution"
          actions={
            <Button onClick={() => onViewChange({ page: 1, onlyLacking: !view.onlyLacking })}>
              {view.onlyLacking ? t('Show all') : t('Show only these')}
            </Button>
          }
        >
          {t('{count, plural, one {# variation} other {# variations}} cannot be priced. {lacking}', {
            count: unpriced,
            lacking: lacking.map(({ reason, count }) => `${reason}: ${formatNumber(count)}.`).join(' '),
          })}
        </Banner>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <section className={styles.costRows} tabIndex={0} aria-label={t('Variations')}>
        <DataTable<Line, never>
          label={t('Prices')}
          columns={columns}
          rows={rows.map((row) => ({ ...row, id: row.sku }))}
        />
      </section>
      {total > pageSize && (
        <Pagination
          page={view.page}
          pageSize={pageSize}
          total={total}
          onChange={(page) => onViewChange({ ...view, page })}
        />
      )}
    </>
  );
}
