import type { Queries } from '../../platform/db/dialect.ts';
import { savePackingLines, storedLists } from '../documents/stored-lists.ts';
import { recordAllSales } from '../orders/record-sales.ts';

const FIRST_SCHEMA = 31;

/** Works out what Sales and Today read, for a database from before that was kept. It needs today's rules, so it follows the last migration. */
export async function fillOverviews(queries: Queries, earlierSchema: number): Promise<void> {
  if (earlierSchema >= FIRST_SCHEMA) return;
  await recordAllSales(queries);
  const waiting = await queries
    .selectFrom('packingList')
    .select('id')
    .where('shippedOn', 'is', null)
    .execute();
  for (const { id } of waiting) await savePackingLines(queries, id, await storedLists.loadLines(queries, id));
}
