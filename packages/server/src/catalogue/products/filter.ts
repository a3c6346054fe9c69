import { gaps } from '@varia/core/catalogue/completeness.ts';
import type { ProductFilter } from '@varia/core/contract/products.ts';
import { loadMerges } from '../../platform/changes/merges.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { missingIds } from '../../platform/records/references.ts';
import type { ListingRequest } from '../listing/criteria.ts';

/** The filters that have no counts. */
const kinds = [
  'tag',
  'supplier',
  'segment',
  'source',
  'unit',
  'template',
  'variationType',
  'cartonType',
  'packingStyle',
  'customer',
  'currency',
  'language',
] as const;

export function listingRequestOf(filter: ProductFilter): ListingRequest {
  const { q, category, material, value, status, missing, marginBelow, productFile, expiringFiles } = filter;
  const gapIds = gaps.flatMap((gap, index) =>
    missing.includes(gap) || missing.includes('anything') ? index : [],
  );
  const groups = [
    ...kinds.map((kind) => ({ kind, ids: filter[kind] })),
    { kind: 'gap' as const, ids: gapIds },
  ];
  return {
    q,
    category,
    material,
    value,
    statuses: status ? [status] : ['draft', 'active'],
    includeArchived: true,
    marginBelow,
    productFile,
    expiringFiles,
    locks: groups.filter(({ ids }) => ids.length > 0).map((group) => ({ ...group, isLocked: true })),
  };
}

/** For a search that was remembered or bookmarked before some of its entries were merged or deleted. */
export async function renewFilter(queries: Queries, filter: ProductFilter): Promise<ProductFilter> {
  const merges = await loadMerges(queries);
  const renewed = { ...filter };
  for (const name of [...kinds, 'category', 'material', 'value', 'productFile'] as const) {
    const table = name === 'value' ? 'variationValue' : name;
    const ids = [...new Set(filter[name].map((id) => merges.id(table, id)))];
    const deleted = await missingIds(queries, table, ids);
    renewed[name] = ids.filter((id) => !deleted.includes(id));
  }
  return renewed;
}
