import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { setPricesFromCost } from '@varia/core/api/endpoints/prices.ts';
import { formatCount, formatMargin, formatMoney, formatNumber } from '@varia/core/formats/numbers.ts';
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
    <Note>{margin === null ? '\u00a0' : `${formatMargin(margin)} margin`}</Note>
  </>
);

export function CostPreview({ preview, currency, pageSize, view, onViewChange }: CostPreviewProps) {
  const { variations, unchanged, lacking, withBreaks, dearerBreaks, rows } = preview;
  const unpriced = lacking.reduce((sum, { count }) => sum + count, 0);
  const total = view.onlyLacking ? unpriced : variations + unchanged + unpriced;
  const columns: Column<Line, never>[] = [
    {
      title: 'Variation',
      wraps: true,
      cell: ({ name, sku }) => (
        <div title={name}>
          {sku}
          <Note>{name}</Note>
        </div>
      ),
    },
    partColumn('Cost', 'goods'),
    partColumn('Packing', 'packing'),
    partColumn('Charge', 'charge'),
    {
      title: 'Old price',
      width: 'min(132px, 30cqw)',
      isNumeric: true,
      cell: ({ oldPrice, oldCurrency, oldMargin }) => (
        <PriceCell
          price={oldPrice === null ? <Soft>No price</Soft> : formatMoney(oldPrice, oldCurrency)}
          margin={oldMargin}
        />
      ),
    },
    {
      title: 'New price',
      width: 'min(170px, 34cqw)',
      isNumeric: true,
      wraps: true,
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
          {variations === 0 ? 'This changes nothing.' : `This changes ${describeOutcome(preview)}.`}
        </strong>
        {unchanged > 0 && ` ${formatCount(unchanged, 'price is', 'prices are')} right already.`}
        {withBreaks > 0 &&
          ` The quantity breaks of ${formatCount(withBreaks, 'variation')} stay as they are.`}
      </output>
      {dearerBreaks > 0 && (
        <Banner tone="caution">
          {formatCount(dearerBreaks, 'variation')} would cost more each in a larger quantity. Set the breaks
          again afterwards.
        </Banner>
      )}
      {(unpriced > 0 || view.onlyLacking) && (
        <Banner
          tone="caution"
          actions={
            <Button onClick={() => onViewChange({ page: 1, onlyLacking: !view.onlyLacking })}>
              {view.onlyLacking ? 'Show all' : 'Show only these'}
            </Button>
          }
        >
          {formatCount(unpriced, 'variation')} cannot be priced.{' '}
          {lacking.map(({ reason, count }) => `${reason}: ${formatNumber(count)}.`).join(' ')}
        </Banner>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <section className={styles.costRows} tabIndex={0} aria-label="Variations">
        <DataTable<Line, never>
          label="Prices"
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
