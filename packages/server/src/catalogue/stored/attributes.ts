import type { Attribute } from '@varia/core/catalogue/attributes.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';

/** Each template's attributes, by its id. */
export async function loadAttributes(queries: Queries): Promise<Map<number | null, Attribute[]>> {
  const rows = await queries.selectFrom('template').select(['id', 'attributes']).execute();
  return new Map(rows.map(({ id, attributes }) => [id, fromJson<Attribute[]>(attributes)]));
}
