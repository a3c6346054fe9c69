import type { Queries } from '../dialect.ts';

/** A product's cover is read from its own pictures. */
export async function dropIndexedCovers(queries: Queries): Promise<void> {
  await queries.schema.alterTable('listing').dropColumn('imageId').execute();
}
