import type { Counts } from '@varia/core/contract/imports.ts';
import { isChange, type Revision } from '../../platform/changes/store.ts';
import type { IdSource } from '../../platform/db/ids.ts';
import type { ProductRevision } from '../stored/products.ts';
import type { VariationRevision } from '../stored/variations.ts';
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

export function countsOf(revisions: readonly Revision<unknown, object>[] = []): Counts {
  const created = revisions.filter(({ before }) => before === null).length;
  const changed = revisions.filter(isChange).length;
  return { created, updated: changed - created, unchanged: revisions.length - changed };
}
