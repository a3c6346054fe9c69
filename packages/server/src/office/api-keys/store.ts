import { createHash, randomBytes } from 'node:crypto';
import { type ApiKey, createApiKey } from '@varia/core/contract/api-keys.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import type { Page, PageInput } from '@varia/core/platform/api/paging.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { openRules, recordChanges, type Write } from '../../platform/changes/store.ts';
import type { Backlog } from '../../platform/db/backlog.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { takeId } from '../../platform/db/ids.ts';
import { matchesQuery, selectPage } from '../../platform/db/paging.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import { isNameTaken } from '../accounts/users.ts';

const PREFIX = 'varia_';
const USE_NOTED_EVERY_MS = 60_000;

/** A key is 256 random bits, so a quick hash is enough: there is nothing to guess. */
const hashOf = (key: string) => createHash('sha256').update(key).digest('base64');

export const newApiKey = () => PREFIX + randomBytes(32).toString('base64url');
export const isApiKey = (token: string) => token.startsWith(PREFIX);

export const findApiKey = (queries: Queries, key: string) =>
  queries.selectFrom('apiKey').selectAll().where('hash', '=', hashOf(key)).executeTakeFirst();

export function findApiKeys(queries: Queries, input: PageInput): Promise<Page<ApiKey>> {
  return selectPage(
    queries
      .selectFrom('apiKey')
      .select(['id', 'name', 'access', 'createdAt', 'createdBy', 'lastUsedAt'])
      .where(matchesQuery('nameKey', input.q))
      .orderBy('nameKey'),
    input,
  );
}

export async function addApiKey(
  { queries, author }: Write,
  { name, access }: ParsedInputOf<typeof createApiKey>,
  key: string,
): Promise<number> {
  if (await isNameTaken(queries, name)) {
    const message = t('A user or another key has this name, and the log could not tell them apart');
    throw conflict('duplicate', `${message}.`, { name: message });
  }
  const id = await takeId(queries, 'apiKey');
  await queries
    .insertInto('apiKey')
    .values({
      id,
      name,
      nameKey: nameKey(name),
      access,
      hash: hashOf(key),
      createdAt: new Date().toISOString(),
      createdBy: author.actor,
      lastUsedAt: null,
    })
    .execute();
  await recordChanges(queries, author, [
    { entity: 'apiKey', rules: openRules, entityId: id, label: name, before: null, after: { name, access } },
  ]);
  return id;
}

export async function removeApiKey({ queries, author }: Write, id: number): Promise<void> {
  const before = await queries
    .deleteFrom('apiKey')
    .where('id', '=', id)
    .returning(['name', 'access'])
    .executeTakeFirst();
  if (!before)
    throw notFound(
      t('There is no API key with the id {id}.', { id }),
      t('It may have been revoked already.'),
    );
  await recordChanges(queries, author, [
    { entity: 'apiKey', rules: openRules, entityId: id, label: before.name, before, after: null },
  ]);
}

/** The keys whose use this server is about to store. */
const waiting = new WeakMap<Backlog, Set<number>>();

/** At most once a minute, so that a poll stays a read. Only a key's first use is waited for. */
export async function noteUse(backlog: Backlog, { id, lastUsedAt }: Tables['apiKey']): Promise<void> {
  const ids = waiting.get(backlog) ?? new Set();
  if (ids.has(id) || Date.now() - Date.parse(lastUsedAt ?? '1970') < USE_NOTED_EVERY_MS) return;
  waiting.set(backlog, ids.add(id));
  const now = new Date().toISOString();
  const noted = backlog.add(async (queries) => {
    ids.delete(id);
    await queries.updateTable('apiKey').set({ lastUsedAt: now }).where('id', '=', id).execute();
  });
  if (lastUsedAt === null) await noted;
}
