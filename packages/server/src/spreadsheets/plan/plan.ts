import type { ProductRevision } from '../../catalogue/stored/products.ts';
import type { VariationRevision } from '../../catalogue/stored/variations.ts';
import type { IdSource } from '../../platform/db/ids.ts';
import type { NewImage } from './images.ts';
import type { NewLookups } from './lookups.ts';

/** Every record that the rows speak of, changed or not. Nothing has been written. */
export interface Plan {
  ids: IdSource;
  lookups: NewLookups;
  images: NewImage[];
  products: (ProductRevision & { row: number })[];
  variations: (VariationRevision & { row: number })[];
  /** What the untouched cells of an older export would take back: `before` is without them, and `after` with them. */
  outdated: { entity: 'product' | 'variation'; label: string; row: number; before: object; after: object }[];
}
