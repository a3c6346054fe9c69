import { msg } from '@varia/core/platform/i18n/translate.ts';
import { selectInBatches } from '../db/batches.ts';
import type { RecordTable } from '../db/column-types.ts';
import type { Queries } from '../db/dialect.ts';

export const GONE = msg('This has been deleted. Choose another');

export async function missingIds(
  queries: Queries,
  table: RecordTable | 'image' | 'upload' | 'product' | 'variationValue',
  ids: readonly number[],
): Promise<number[]> {
  const found = new Set(
    (
      await selectInBatches(ids, (batch) => queries.selectFrom(table).select('id').where('id', 'in', batch))
    ).map(({ id }) => id),
  );
  return ids.filter((id) => !found.has(id));
}
