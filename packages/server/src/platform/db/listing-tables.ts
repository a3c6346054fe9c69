import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import type { Flag, Millionths, RecordTable, Timestamp } from './column-types.ts';

/** What products can be filtered by: a lookup, a variation value, or something that they lack. */
export type FacetKind = RecordTable | 'value' | 'gap';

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
    imageId: number | null;
    updatedAt: Timestamp;
  };
  listingFacet: { productId: number; kind: FacetKind; facetId: number; status: ProductStatus };
  listingOption: { productId: number; position: number; valueId: number; isActive: Flag };
  listingCombinations: { productId: number; combinations: string };
  /** `key` is a facet's id, a status, or the value ids of a variation. */
  listingSet: {
    kind: FacetKind | 'status' | 'combination';
    key: string;
    block: number;
    start: number;
    bits: string;
  };
}
