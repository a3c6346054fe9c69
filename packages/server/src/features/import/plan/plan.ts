import type { IdSource } from '../../../db/ids.ts';
import type { ProductRevision } from '../../products/records.ts';
import type { VariationRevision } from '../../variations/records.ts';
import type { NewImage } from './images.ts';
import type { NewLookups } from './lookups.ts';

/** Every record that the rows speak of, changed or not. Nothing has been written. */
export interface Plan {
  ids: IdSource;
  lookups: NewLookups;
  images: NewImage[];
  products: (ProductRevision & { row: number })[];
  variations: (VariationRevision & { row: number })[];
}
