import type { ProductFilter } from '@varia/core/api/endpoints/products.ts';
import { gaps } from '@varia/core/catalogue/completeness.ts';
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
  const { q, category, material, value, status, missing } = filter;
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
    locks: groups.filter(({ ids }) => ids.length > 0).map((group) => ({ ...group, isLocked: true })),
  };
}
