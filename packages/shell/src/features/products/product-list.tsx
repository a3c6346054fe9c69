import { listProducts, ProductFilterSchema } from '@varia/core/api/endpoints/products.ts';
import type { ProductSummary } from '@varia/core/catalogue/product-records.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { PackageOpen } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { navigate } from '../../app/location.ts';
import { NEW, paths, pathTo } from '../../app/paths.ts';
import { DataTable } from '../../resource/data-table.tsx';
import { ListPage } from '../../resource/list-page.tsx';
import { NewButton } from '../../resource/lookup/lookup-parts.tsx';
import { usePageQuery } from '../../resource/use-page-query.ts';
import { BulkBar, nothing, type Selected } from './bulk-bar.tsx';
import { productColumns } from './product-columns.tsx';
import { isNarrowed, ProductFilters } from './product-filters.tsx';
import { noSearch, showProducts, useProductSearch } from './product-search.ts';

const PAGE_SIZE = 50;

export function ProductList() {
  const { search, page } = useProductSearch();
  const query = usePageQuery(listProducts, { ...search, page, pageSize: PAGE_SIZE, facets: true }, (last) =>
    showProducts(search, last, { replace: true }),
  );
  const { total = 0, facets } = query.shown?.answer ?? {};

  // A selection lasts through paging and sorting, but "all matches" must never come to mean other products.
  const filterKey = JSON.stringify(v.parse(ProductFilterSchema, search));
  const [selection, setSelection] = useState<{ filterKey: string; selected: Selected }>({
    filterKey,
    selected: nothing,
  });
  const selected = selection.filterKey === filterKey ? selection.selected : nothing;
  const select = (next: Selected) => setSelection({ filterKey, selected: next });
  function change(rows: readonly ProductSummary[], isSelected: boolean) {
    const ids = rows.map(({ id }) => id);
    const others = selected.ids.filter((id) => !ids.includes(id));
    select({ ...selected, ids: isSelected === selected.isAll ? others : [...others, ...ids] });
  }

  const add = <NewButton noun="product" onClick={() => navigate(pathTo(paths.productDetail, NEW))} />;
  const hint = (
    <>
      Add one here, or bring in a CSV file or a Shopify export with <code>varia import FILE</code>
    </>
  );

  return (
    <ListPage<ProductSummary>
      title="Products"
      count={(count) => formatCount(count, 'product')}
      query={query}
      actions={(!query.shown || total > 0 || isNarrowed(search)) && add}
      toolbar={
        <ProductFilters
          filter={search}
          facets={query.error ? null : facets}
          onChange={(changes, options) => showProducts({ ...search, ...changes }, 1, options)}
        />
      }
      nothingYet={
        <EmptyState icon={PackageOpen} title="No products yet" text={hint}>
          {add}
        </EmptyState>
      }
      onClearSearch={isNarrowed(search) ? () => showProducts(noSearch) : undefined}
      onPageChange={(next) => showProducts(search, next)}
      footer={<BulkBar selected={selected} onSelect={select} filter={search} total={total} />}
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
          selection={{
            has: ({ id }) => selected.isAll !== selected.ids.includes(id),
            change,
            nameOf: ({ name }) => name,
          }}
        />
      )}
    </ListPage>
  );
}
