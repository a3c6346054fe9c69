import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import type { Queries } from '../db/dialect.ts';
import { conflict } from '../errors/refusals.ts';
import { abridged, selectRecords } from './bounded-records.ts';
import { describeRecords } from './describe.ts';

const MOST_RECORDS = 30;
const shortened = (text: string) =>
  text === '' ? t('nothing') : `“${text.length > 200 ? `${text.slice(0, 200)}…` : text}”`;

/**
 * Refuses a save that was made from an older version, and says what has changed since. Each version is one
 * set of changes in the log. A product's takes in its variations.
 */
export async function refuseIfStale(
  queries: Queries,
  entity: string,
  current: { id: string | number; name: string; version: number },
  version: number,
): Promise<void> {
  if (version === current.version) return;
  const own = selectRecords(queries).where((eb) =>
    entity === 'product'
      ? eb('productId', '=', Number(current.id))
      : eb.and({ entity, entityId: String(current.id) }),
  );
  const sets = own
    .clearSelect()
    .select('changeSetId')
    .distinct()
    .orderBy('changeSetId', 'desc')
    .limit(Math.max(0, current.version - version));
  const rows = await own
    .innerJoin('changeSet', 'changeSet.id', 'changeSetId')
    .select('actor')
    .where('changeSetId', 'in', sets)
    .orderBy('changeRecord.id', 'desc')
    .limit(MOST_RECORDS)
    .execute();

  const fields: Record<string, string> = {};
  for (const record of await describeRecords(queries, await abridged(queries, rows))) {
    const prefix = record.entity === entity ? '' : `${record.label} › `;
    if (record.before === null) fields[record.label] ??= t('added by {actor}', { actor: record.actor });
    else
      for (const { field, before, after } of record.fields)
        fields[prefix + field] ??= t('changed by {actor} from {before} to {after}', {
          actor: record.actor,
          before: shortened(before),
          after: shortened(after),
        });
  }
  throw conflict(
    'stale',
    t('“{name}” has been changed since you opened it. Look at what changed, and save again.', {
      name: current.name,
    }),
    Object.fromEntries(Object.entries(fields).slice(0, limits.namedProblems)),
  );
}
