import { type Action } from '@varia/core/platform/history/actions.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import type { Insertable } from 'kysely';
import { traitsOf, type Caller } from '../callers/caller.ts';
import { batchesOf, insertAll, inTurns } from '../db/batches.ts';
import type { Dialect, Queries } from '../db/dialect.ts';
import { loadIdSource } from '../db/ids.ts';
import type { Tables } from '../db/tables.ts';
import { changedNames, difference } from './difference.ts';
import { moveInFeed, type FeedRule } from './feed-entries.ts';
import { permissionRefusal, type PermissionRules } from './permitted.ts';
import { pack } from '../db/packed.ts';

/** Who is writing, and as part of what: an import, the first start. */
export interface Author {
  caller: Caller;
  action: Action;
  /** The file that an import, or the undoing of one, is of. */
  fileName?: string;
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
  return before === null || changedNames(before, after).length > 0;
}

/** What each kind of record declares about changes to it. */
export interface ChangeRules extends PermissionRules {
  feed?: FeedRule[];
  /** Its records in the log are long, and are only ever shown, so they are kept packed. */
  isPacked?: boolean;
}

/** For what the endpoint alone decides, such as accounts. */
export const openRules: ChangeRules = { needs: [] };

export const catalogueRules: ChangeRules = { needs: ['editsCatalogue'] };

/** A revision as the log keeps it. Neither side may hold a hash, token or key. */
export interface Change {
  entity: string;
  rules: ChangeRules;
  entityId: string | number;
  productId?: number;
  label: string;
  before: object | null;
  /** Null for a deletion. */
  after: object | null;
}

const PACKED_FROM_BYTES = 1000;

/** Packs a record's sides if they are long, and gives the record as its own table is to hold it. */
async function withoutLongSides<Row extends Pick<Tables['changeRecord'], 'id' | 'before' | 'after'>>(
  queries: Queries,
  row: Row,
): Promise<Row> {
  const { id, before, after } = row;
  const sides = JSON.stringify([before, after]);
  const bytes = Buffer.byteLength(before ?? '') + Buffer.byteLength(after ?? '');
  if (bytes < PACKED_FROM_BYTES) return row;
  await queries
    .insertInto('packedChange')
    .values({ id, bytes, sides: await pack(sides) })
    .execute();
  return { ...row, before: before && '{}', after: after && '{}' };
}

async function writeSet(
  queries: Queries,
  set: Omit<Insertable<Tables['changeSet']>, 'id'>,
  changes: readonly Change[],
  onSaved?: (count: number) => void,
): Promise<number> {
  const ids = await loadIdSource(queries);
  const changeSetId = ids.next('changeSet');
  await queries
    .insertInto('changeSet')
    .values({ ...set, id: changeSetId })
    .execute();
  for (const batch of batchesOf(changes)) {
    const rows = [];
    for (const change of batch) {
      const row = {
        id: ids.next('changeRecord'),
        changeSetId,
        entity: change.entity,
        entityId: String(change.entityId),
        productId: change.productId ?? null,
        label: change.label,
        searchText: searchText([change.label]),
        ...difference(change),
      };
      rows.push(change.rules.isPacked ? await withoutLongSides(queries, row) : row);
    }
    await insertAll(queries, 'changeRecord', rows);
    await moveInFeed(queries, changeSetId, batch);
    onSaved?.(rows.length);
  }
  await ids.save(queries);
  return changeSetId;
}

/** Call it in the transaction that makes the changes. Returns the id of their set, if there are any. */
export async function recordChanges(
  queries: Queries,
  { caller, action, fileName, canUndo }: Author,
  changes: readonly Change[],
  onSaved?: (count: number) => void,
): Promise<number | null> {
  if (changes.length === 0) return null;
  for await (const batch of inTurns(changes)) {
    const refusal = permissionRefusal(caller, batch);
    if (refusal) throw refusal;
  }
  const set = { at: new Date().toISOString(), actor: traitsOf(caller).name, action, fileName };
  return writeSet(queries, { ...set, canUndo: canUndo ? 1 : 0 }, changes, onSaved);
}

export const SIGN_IN = 'signIn';

export interface SignIn {
  /** Made up by whoever records it, so that it can be found again. */
  id: string;
  at: string;
  actor: string;
  action: Action;
  address: string;
}

/** A sign-in stands in the log as a record whose name is the address that it came from. */
export async function recordSignIn(
  queries: Queries,
  { id, at, actor, action, address }: SignIn,
): Promise<void> {
  await writeSet(queries, { at, actor, action, canUndo: 0 }, [
    { entity: SIGN_IN, rules: openRules, entityId: id, label: address, before: null, after: {} },
  ]);
}
