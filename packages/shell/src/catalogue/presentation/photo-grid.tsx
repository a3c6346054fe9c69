import { listProducts } from '@varia/core/contract/products.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { formatPriceRange } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { ProductSummary } from '@varia/core/pricing/product-records.ts';
import { ExclusiveBadge } from '@varia/ui/catalogue/exclusive-badge.tsx';
import { Photo } from '@varia/ui/catalogue/photo.tsx';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { LayoutGrid } from 'lucide-react';
import * as v from 'valibot';
import { Link } from 'wouter';
import { usePageQuery } from '../../platform/data/use-page-query.ts';
import { ListPage } from '../../platform/lists/list-page.tsx';
import { useAddressState } from '../../platform/navigation/address-state.ts';
import { isNarrowed, ProductFilters } from '../products/product-filters.tsx';
import { statusLabels } from '../products/status-labels.ts';
import styles from './presentation.module.css';

const PAGE_SIZE = 60;
const SearchSchema = v.omit(listProducts.input, ['pageSize', 'facets']);

function Tile({
  product: { id, name, image, status, isExclusive, prices, variationCount },
}: {
  product: ProductSummary;
}) {
  return (
    <li>
      <Link href={pathTo(paths.presentation, id)}>
        <Photo image={image} />
        <strong>{name}</strong>
        <small>{prices.map(formatPriceRange).join(', ')}</small>
        <small>
          {variationCount > 1 &&
            t('{count, plural, one {# variation} other {# variations}}', { count: variationCount })}
        </small>
        <span className={styles.marks}>
          {isExclusive && <ExclusiveBadge />}
          {status !== 'active' && <Badge>{statusLabels[status]}</Badge>}
        </span>
      </Link>
    </li>
  );
}

export function PhotoGrid() {
  const { search, change, clear } = useAddressState(SearchSchema);
  const query = usePageQuery(listProducts, { ...search, pageSize: PAGE_SIZE, facets: true }, (page) =>
    change({ page }, { replace: true }),
  );
  return (
    <ListPage<ProductSummary>
      title={t('Showroom')}
      count={(total) => t('{count, plural, one {# product} other {# products}}', { count: total })}
      query={query}
      toolbar={
        <ProductFilters
          filter={search}
          facets={query.error ? null : query.shown?.answer.facets}
          onChange={change}
        />
      }
      nothingYet={
        <EmptyState
          icon={LayoutGrid}
          title={t('Nothing to show yet')}
          text={t(
            'Your products show here by their photographs, each leading to a page to turn towards a buyer.',
          )}
        >
          <Link href={paths.presentationMock}>{t('See a sample')}</Link>
        </EmptyState>
      }
      onClearSearch={isNarrowed(search) ? clear : undefined}
      onPageChange={(page) => change({ page })}
    >
      {(products) => (
        <ul className={styles.photos} aria-label={t('Products')}>
          {products.map((product) => (
            <Tile key={product.id} product={product} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
