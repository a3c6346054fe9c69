import { isDeepStrictEqual } from 'node:util';
import type { listChanges } from '@varia/core/api/endpoints/system.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import { searchText } from '@varia/core/search/terms.ts';
import * as v from 'valibot';
import { batchesOf, insertAll } from '../../db/batches.ts';
import type { Dialect, Queries } from '../../db/dialect.ts';
import { loadIdSource } from '../../db/ids.ts';
import { matchesQuery, selectPage } from '../../db/paging.ts';

/** Who is writing, and as part of what: an import, the first start. */
export interface Author {
  actor: string;
  action: string;
  /** The action can be undone as a whole. */
  canUndo?: boolean;
}

/** A write transaction, and whose it is. */
export interface Write {
  queries: Queries;
  dialect: Dialect;
  author: Author;
  /** Told what share of a long write is done. It may throw, to cancel the write. */
  onProgress?: (share: number) => void;
}

/** A record as it is and as it is to be. `before` is null for a new one. */
export interface Revision<Id, Fields> {
  id: Id;
  before: Fields | null;
  after: Fields;
}

export function isChange({ before, after }: Revision<unknown, object>): boolean {
  return before === null || !isDeepStrictEqual(before, after);
}

/** A revision as the log keeps it. Neither side may hold a hash, token or key. */
export interface Change {
  entity: string;
  entityId: string | number;
  productId?: number;
  label: string;
  before: object | null;
  /** Null for a deletion. */
  after: object | null;
}

/** The fields that differ, as they were and as they are. Of a new record, those that have a value. */
export function difference({ before, after }: Pick<Change, 'before' | 'after'>) {
  if (after === null) return { before: JSON.stringify(before), after: null };
  if (before === null) {
    const filled: Record<string, unknown> = {};
    for (const field in after) filled[field] = Reflect.get(after, field) ?? undefined;
    return { before, after: JSON.stringify(filled) };
  }
  const was = new Map<string, unknown>(Object.entries(before));
  const changed = Object.entries(after).filter(
    ([field, value]) => !isDeepStrictEqual(value, was.get(field) ?? null),
  );
  return {
    before: JSON.stringify(Object.fromEntries(changed.map(([field]) => [field, was.get(field)]))),
    after: JSON.stringify(Object.fromEntries(changed)),
  };
}

/** Call it in the transaction that makes the changes. Returns the id of their set, if there are any. */
export async function recordChanges(
  queries: Queries,
  author: Author,
  changes: readonly Change[],
  onSaved?: (count: number) => void,
): Promise<number | null> {
  if (changes.length === 0) return null;
  const ids = await loadIdSource(queries);
  const changeSetId = ids.next('changeSet');
  await queries
    .insertInto('changeSet')
    .values({ id: changeSetId, at: new Date().toISOString(), ...author, canUndo: author.canUndo ? 1 : 0 })
    .execute();
  for (const batch of batchesOf(changes)) {
    const rows = batch.map((change) => ({
      id: ids.next('changeRecord'),
      changeSetId,
      entity: change.entity,
      entityId: String(change.entityId),
      productId: change.productId ?? null,
      label: change.label,
      searchText: searchText([change.label]),
      ...difference(change),
    }));
    await insertAll(queries, 'changeRecord', rows);
    onSaved?.(rows.length);
  }
  await ids.save(queries);
  return changeSetId;
}

export const SIGN_IN = 'signIn';

/** A sign-in stands in the log as a record whose name is the address that it came from. */
export async function recordSignIn(queries: Queries, author: Author, address: string): Promise<void> {
  await recordChanges(queries, author, [
    { entity: SIGN_IN, entityId: '', label: address, before: null, after: {} },
  ]);
}

export const StoredFieldsSchema = v.nullable(
  v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())),
);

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
  query = entity === undefined ? query.where('entity', '<>', SIGN_IN) : query.where('entity', '=', entity);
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
