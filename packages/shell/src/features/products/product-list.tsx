import { listProducts } from '@varia/core/api/endpoints/products.ts';
import { hasFilter } from '@varia/core/catalogue/facets.ts';
import type { ProductSummary } from '@varia/core/catalogue/product.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { FacetFilters } from '@varia/ui/catalogue/facet-filters.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { PackageOpen } from 'lucide-react';
import { DataTable } from '../../resource/data-table.tsx';
import { ListPage } from '../../resource/list-page.tsx';
import { usePageQuery } from '../../resource/use-page-query.ts';
import { productColumns, statusLabels } from './product-columns.tsx';
import { noSearch, showProducts, useProductSearch } from './product-search.ts';

const PAGE_SIZE = 50;

const statusChoices = [
  { value: 'current', label: 'Current' },
  ...(['active', 'draft', 'archived'] as const).map((value) => ({ value, label: statusLabels[value] })),
] as const;

const nothingYet = (
  <EmptyState
    icon={PackageOpen}
    title="No products yet"
    text={
      <>
        Bring in a Shopify export with <code>varia import FILE</code>
      </>
    }
  />
);

export function ProductList() {
  const { search, page } = useProductSearch();
  const query = usePageQuery(listProducts, { ...search, page, pageSize: PAGE_SIZE, facets: true }, (last) =>
    showProducts(search, last, { replace: true }),
  );
  const isNarrowed = search.q !== '' || search.status !== undefined || hasFilter(search);

  const toolbar = (
    <>
      <SearchField
        isMain
        label="Search"
        placeholder="Search by name, code, SKU or barcode"
        value={search.q}
        onChange={(q) => showProducts({ ...search, q }, 1, { replace: search.q !== '' })}
      />
      <RadioGroup
        label="Status"
        look="segments"
        choices={statusChoices}
        value={search.status ?? 'current'}
        onChange={(status) => showProducts({ ...search, status: status === 'current' ? undefined : status })}
      />
      {!query.error && (
        <FacetFilters
          facets={query.shown?.answer.facets}
          filter={search}
          onChange={(filter) => showProducts({ ...search, ...filter })}
        />
      )}
    </>
  );

  return (
    <ListPage<ProductSummary>
      title="Products"
      count={(total) => formatCount(total, 'product')}
      query={query}
      toolbar={toolbar}
      nothingYet={nothingYet}
      onClearSearch={isNarrowed ? () => showProducts(noSearch) : undefined}
      onPageChange={(next) => showProducts(search, next)}
    >
      {(products) => (
        <DataTable
          label="Products"
          columns={productColumns}
          rows={products}
          // Unsorted, a search shows its best match first and the whole list goes by name.
          sorting={{
            sort: search.sort ?? (search.q === '' ? 'name' : undefined),
            direction: search.direction,
          }}
          onSort={(sorting) => showProducts({ ...search, ...sorting })}
        />
      )}
    </ListPage>
  );
}
