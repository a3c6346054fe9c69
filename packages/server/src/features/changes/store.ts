import type { listChanges } from '@varia/core/api/endpoints/system.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import { searchText } from '@varia/core/search/terms.ts';
import * as v from 'valibot';
import { batchesOf, insertAll } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { loadIdSource } from '../../db/ids.ts';
import { matchesQuery, selectPage } from '../../db/paging.ts';

/** Who is writing, and as part of what: an import, the first start. */
export interface Author {
  actor: string;
  action: string;
}

/** A record as it is and as it is to be. `before` is null for a new one. */
export interface Revision<Id, Fields> {
  id: Id;
  before: Fields | null;
  after: Fields;
}

/** A revision as the log keeps it. Neither side may hold a hash, token or key. */
export interface Change {
  entity: string;
  entityId: string | number;
  label: string;
  before: object | null;
  after: object;
}

/** The fields that differ, as they were and as they are. Of a new record, those that have a value. */
function difference({ before, after }: Change) {
  const was = new Map<string, unknown>(Object.entries(before ?? {}));
  const changed = Object.entries(after).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(was.get(field) ?? null),
  );
  return {
    before: before && JSON.stringify(Object.fromEntries(changed.map(([field]) => [field, was.get(field)]))),
    after: JSON.stringify(Object.fromEntries(changed)),
  };
}

/** Call it in the transaction that makes the changes. */
export async function recordChanges(
  queries: Queries,
  author: Author,
  changes: readonly Change[],
): Promise<void> {
  if (changes.length === 0) return;
  const ids = await loadIdSource(queries);
  const changeSetId = ids.next('changeSet');
  await queries
    .insertInto('changeSet')
    .values({ id: changeSetId, at: new Date().toISOString(), ...author })
    .execute();
  for (const batch of batchesOf(changes)) {
    const rows = batch.map((change) => ({
      id: ids.next('changeRecord'),
      changeSetId,
      entity: change.entity,
      entityId: String(change.entityId),
      label: change.label,
      searchText: searchText([change.label]),
      ...difference(change),
    }));
    await insertAll(queries, 'changeRecord', rows);
  }
  await ids.save(queries);
}

const StoredFieldsSchema = v.nullable(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())));

export async function findChanges(
  queries: Queries,
  { entity, entityId, ...input }: ParsedInputOf<typeof listChanges>,
): Promise<OutputOf<typeof listChanges>> {
  let query = queries
    .selectFrom('changeRecord')
    .innerJoin('changeSet', 'changeSet.id', 'changeSetId')
    .select(['changeRecord.id', 'at', 'actor', 'action', 'entity', 'entityId', 'label', 'before', 'after'])
    .where(matchesQuery('searchText', input.q))
    .orderBy('changeRecord.id', 'desc');
  if (entity !== undefined) query = query.where('entity', '=', entity);
  if (entityId !== undefined) query = query.where('entityId', '=', entityId);

  const { items, total } = await selectPage(query, input);
  return {
    items: items.map((row) => ({
      ...row,
      before: v.parse(StoredFieldsSchema, row.before),
      after: v.parse(StoredFieldsSchema, row.after),
    })),
    total,
  };
}
