import { paths, pathTo } from '@varia/core/office/paths.ts';
import { formatDate, formatTime } from '@varia/core/platform/formats/dates.ts';
import { formatMargin, formatNumber, formatPriceRange } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { CostSummary, ProductSummary } from '@varia/core/pricing/product-records.ts';
import { ExclusiveBadge } from '@varia/ui/catalogue/exclusive-badge.tsx';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Link } from 'wouter';
import type { Column } from '../../platform/lists/data-table.tsx';
import styles from './product-columns.module.css';
import type { ProductSearch } from './product-search.ts';
import { statusLabels } from './status-labels.ts';

function ProductCell({ product: { id, name, image, isExclusive } }: { product: ProductSummary }) {
  return (
    <div className={styles.product}>
      <Photo image={image} />
      <span className={styles.name}>
        <Link data-row-link href={pathTo(paths.productDetail, id)}>
          {name}
        </Link>
        {isExclusive && <ExclusiveBadge />}
      </span>
    </div>
  );
}

/** Where a narrow column breaks the range, the currency stays with its number. */
const priceText = (range: ProductSummary['prices'][number]) =>
  formatPriceRange(range).replace(/ (?=\w+$)/, '\u00a0');
const soft = (text: string) => <span className={styles.soft}>{text}</span>;
const names = (items: { name: string }[]) => soft(items.map(({ name }) => name).join(', '));

/** The choice of columns is remembered by their names, which are the same in every language. */
export const productColumns: (Column<ProductSummary, NonNullable<ProductSearch['sort']>> & {
  name: string;
})[] = [
  {
    name: 'product',
    title: t('Product'),
    sort: 'name',
    cell: (product) => <ProductCell product={product} />,
  },
  {
    name: 'code',
    title: t('Code'),
    sort: 'code',
    width: (products) =>
      `clamp(100px, ${Math.max(0, ...products.map(({ code }) => code.length)) * 8 + 24}px, 14cqw)`,
    hiddenWhen: 'narrow',
    cell: ({ code }) => soft(code),
  },
  {
    name: 'status',
    title: t('Status'),
    sort: 'status',
    width: 92,
    hiddenWhen: 'narrow',
    cell: ({ status }) => (
      <Badge tone={status === 'active' ? 'positive' : 'neutral'}>{statusLabels[status]}</Badge>
    ),
  },
  {
    name: 'category',
    title: t('Category'),
    width: 160,
    hiddenWhen: 'medium',
    cell: ({ categories }) => names(categories),
  },
  {
    name: 'materials',
    title: t('Materials'),
    width: 180,
    hiddenWhen: 'wide',
    cell: ({ materials }) => names(materials),
  },
  {
    name: 'variations',
    title: t('Variations'),
    sort: 'variationCount',
    width: 100,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ variationCount }) => formatNumber(variationCount),
  },
  {
    name: 'price',
    title: t('Price'),
    wraps: true,
    sort: 'price',
    width: 'min(180px, 36cqw)',
    isNumeric: true,
    cell: ({ prices }) => (
      <span className={styles.prices}>
        {prices.length === 0 ? soft(t('No price')) : prices.map(priceText).join('\n')}
      </span>
    ),
  },
  {
    name: 'complete',
    title: t('Complete'),
    sort: 'completeness',
    width: 96,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ completeness }) =>
      completeness === 100 ? soft('100 %') : <Badge tone="caution">{completeness} %</Badge>,
  },
  {
    name: 'updated',
    title: t('Updated'),
    sort: 'updatedAt',
    width: 148,
    isNumeric: true,
    hiddenWhen: 'medium',
    cell: ({ updatedAt }) => soft(`${formatDate(updatedAt)} ${formatTime(updatedAt)}`),
  },
];

function marginText({ margin, unknownMargins }: CostSummary) {
  if (!margin) return soft(t('Unknown'));
  const least = formatMargin(margin.min);
  const most = formatMargin(margin.max);
  return (
    <span className={styles.prices}>
      {least === most ? most : `${least.replace(' %', '')} – ${most}`}
      {unknownMargins > 0 && soft(`\n${t('{count, number} unknown', { count: unknownMargins })}`)}
    </span>
  );
}

const kept = (...wanted: string[]) => productColumns.filter(({ name }) => wanted.includes(name));

/** For pricing work. They take the place of the columns that describe a product. */
export const costColumns: typeof productColumns = [
  ...kept('product', 'code'),
  {
    name: 'supplier',
    title: t('Supplier'),
    width: 190,
    hiddenWhen: 'medium',
    cell: ({ costing }) => soft(costing?.supplier ?? ''),
  },
  ...kept('variations'),
  {
    name: 'cost',
    title: t('Cost'),
    width: 220,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ costing }) =>
      costing && (
        <span className={styles.prices}>{costing.costs.map(priceText).join('\n') || soft(t('No cost'))}</span>
      ),
  },
  ...kept('price').map((column) => ({ ...column, width: 'min(180px, 28cqw)' })),
  {
    name: 'margin',
    title: t('Margin'),
    wraps: true,
    width: 'min(130px, 24cqw)',
    isNumeric: true,
    cell: ({ costing }) => costing && marginText(costing),
  },
];
