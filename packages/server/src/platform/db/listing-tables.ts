import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import type { Millionths, RecordTable, Timestamp } from './column-types.ts';

/** What products can be filtered by: a lookup, a variation value, or something that they lack. */
export type FacetKind = RecordTable | 'value' | 'gap';

/** `value` and `combination` are of active variations, and `archivedValue` is of the others. */
export type SetKind = FacetKind | 'status' | 'combination' | 'archivedValue';

export const setName = (kind: SetKind, key: string | number) => `${kind} ${key}`;

export function setNamed(name: string): { kind: SetKind; key: string } {
  const [kind, key = ''] = name.split(' ');
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `setName` makes the names
  return { kind: kind as SetKind, key };
}

/** Derived from the catalogue by catalogue/listing/reindex.ts, and written by nothing else. */
export interface ListingTables {
  listing: {
    id: number;
    status: ProductStatus;
    sortName: string;
    sortCode: string;
    nameText: string;
    variationCount: number;
    completeness: number;
    lowestPrice: Millionths | null;
    updatedAt: Timestamp;
  };
  /** The names of the sets that a product is in, with `;` between them. It says which ones a changed product leaves. */
  listingMembership: { productId: number; sets: string };
  /** `key` is a facet's id, a status, or the value ids of a variation. */
  listingSet: {
    kind: SetKind;
    key: string;
    block: number;
    start: number;
    bits: string;
  };
}
