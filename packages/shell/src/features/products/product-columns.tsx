import { toQueryString } from '@varia/core/api/query-string.ts';
import type { ProductSummary } from '@varia/core/catalogue/product.ts';
import { formatDate, formatTime } from '@varia/core/formats/dates.ts';
import { formatNumber, formatPriceRange } from '@varia/core/formats/numbers.ts';
import { ExclusiveBadge } from '@varia/ui/catalogue/exclusive-badge.tsx';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Link } from 'wouter';
import { paths } from '../../app/paths.ts';
import type { Column } from '../../resource/data-table.tsx';
import styles from './product-columns.module.css';
import type { ProductSearch } from './product-search.ts';

export const statusLabels = { active: 'Active', draft: 'Draft', archived: 'Archived' };

function ProductCell({ product: { name, code, image, status, isExclusive } }: { product: ProductSummary }) {
  return (
    <div className={styles.product}>
      <Photo image={image} />
      <span className={styles.name}>
        {/* Only an active product has variations to pick. */}
        {status === 'active' ? (
          <Link href={paths.variationFollowProduct + toQueryString({ q: code })}>{name}</Link>
        ) : (
          name
        )}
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

export const productColumns: Column<ProductSummary, NonNullable<ProductSearch['sort']>>[] = [
  { title: 'Product', sort: 'name', cell: (product) => <ProductCell product={product} /> },
  { title: 'Code', sort: 'code', width: 112, hiddenWhen: 'narrow', cell: ({ code }) => soft(code) },
  {
    title: 'Status',
    sort: 'status',
    width: 92,
    hiddenWhen: 'narrow',
    cell: ({ status }) => (
      <Badge tone={status === 'active' ? 'positive' : 'neutral'}>{statusLabels[status]}</Badge>
    ),
  },
  { title: 'Category', width: 180, hiddenWhen: 'medium', cell: ({ categories }) => names(categories) },
  { title: 'Materials', width: 200, hiddenWhen: 'wide', cell: ({ materials }) => names(materials) },
  {
    title: 'Variations',
    sort: 'variationCount',
    width: 100,
    isNumeric: true,
    hiddenWhen: 'narrow',
    cell: ({ variationCount }) => formatNumber(variationCount),
  },
  {
    title: 'Price',
    sort: 'price',
    width: 'min(196px, 36cqw)',
    isNumeric: true,
    cell: ({ prices }) => (
      <span className={styles.prices}>
        {prices.length === 0 ? soft('No price') : prices.map(priceText).join('\n')}
      </span>
    ),
  },
  {
    title: 'Updated',
    sort: 'updatedAt',
    width: 148,
    isNumeric: true,
    hiddenWhen: 'medium',
    cell: ({ updatedAt }) => soft(`${formatDate(updatedAt)} ${formatTime(updatedAt)}`),
  },
];
