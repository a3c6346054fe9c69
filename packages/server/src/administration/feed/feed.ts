import { customers } from '@varia/core/contract/lookups.ts';
import { type FeedEvent, readFeed } from '@varia/core/contract/sync.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { sql } from 'kysely';
import * as v from 'valibot';
import { loadSummaries } from '../../catalogue/products/find-products.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { loadFigures } from '../../catalogue/stored/figures.ts';
import { loadProducts } from '../../catalogue/stored/products.ts';
import { restartFeed } from '../../platform/changes/feed-entries.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { missingIds } from '../../platform/records/references.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import { loadInvoice } from '../../trade/documents/stored-invoices.ts';
import { loadOrder } from '../../trade/orders/stored.ts';

type Entry = Tables['feedEntry'];

export const refillFeed = (queries: Queries) =>
  restartFeed(queries, [
    ['product', sql`select id from product`],
    ['variation', sql`select id from variation`],
    ['customer', sql`select id from customer`],
    ['order', sql`select id from "savedOrder" where stage <> 'quote'`],
    ['invoice', sql`select id from invoice`],
  ]);

/** The feed's epoch, the position at which this consumer began, and the last entry that it has had. */
const CursorSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.string(), v.number(), v.number(), v.string(), v.string()]),
);

function cursorIn(after: string): v.InferOutput<typeof CursorSchema> {
  const read = v.safeParse(CursorSchema, Buffer.from(after, 'base64url').toString());
  if (!read.success)
    throw invalidInput({
      after: t(
        'This is no cursor of the feed. Send an earlier answer’s next as it is, or start again without one',
      ),
    });
  return read.output;
}

/** A customer, an order or an invoice can have thousands of rows. */
const MOST_LARGE_RECORDS = 10;

function withinOneAnswer(entries: Entry[], limit: number): Entry[] {
  let large = 0;
  return entries
    .slice(0, limit)
    .filter(
      ({ kind }) => (large += Number(kind !== 'product' && kind !== 'variation')) <= MOST_LARGE_RECORDS,
    );
}

async function loadProductData(queries: Queries, ids: number[]) {
  const products = await loadProducts(queries, 'id', ids);
  const summaries = await loadSummaries(queries, await loadFigures(queries, products));
  const units = byId(await queries.selectFrom('unit').select(['id', 'name']).execute());
  return byId(
    products.map(
      ({ id, record: { description, unitId, hsCode, countryOfOrigin, minimumOrderQuantity } }) => ({
        ...mustGet(summaries, id),
        description,
        unit: mustGet(units, unitId).name,
        hsCode,
        countryOfOrigin,
        minimumOrderQuantity,
      }),
    ),
  );
}

/** As `GET /api/variations` lists them: one of an archived product counts as archived. */
async function loadVariationData(queries: Queries, ids: string[]) {
  const variations = await loadVariations(queries, 'variation.id', ids);
  const archived = await selectInBatches(
    variations.flatMap(({ isOffered, productId }) => (isOffered ? [] : productId)),
    (batch) =>
      queries.selectFrom('product').select('id').where('id', 'in', batch).where('status', '=', 'archived'),
  ).then(byId);
  return byId(
    variations.map((variation) =>
      archived.has(variation.productId) ? { ...variation, status: 'archived' as const } : variation,
    ),
  );
}

async function loadOrderData(queries: Queries, id: number) {
  if ((await missingIds(queries, 'savedOrder', [id])).length > 0) return undefined;
  const order = await loadOrder(queries, id);
  if (order.stage === 'quote') return undefined;
  const added = await queries
    .selectFrom('changeRecord')
    .innerJoin('changeSet', 'changeSet.id', 'changeSetId')
    .select('at')
    .where('entity', '=', 'savedOrder')
    .where('entityId', '=', String(id))
    .where('before', 'is', null)
    .executeTakeFirst();
  return { ...order, createdAt: added?.at ?? null };
}

/** Each entry's record as it is now. One that is gone, or is a quote again, is a deletion. */
async function eventsOf(queries: Queries, entries: Entry[]): Promise<FeedEvent[]> {
  const idsOf = (wanted: Entry['kind']) => entries.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const products = await loadProductData(queries, idsOf('product').map(Number));
  const variations = await loadVariationData(queries, idsOf('variation'));
  const withData = <Data>(data: Data | undefined) => ({
    action: data ? ('upsert' as const) : ('delete' as const),
    data: data ?? null,
  });

  const events: FeedEvent[] = [];
  for (const { kind, id: key } of entries) {
    const id = Number(key);
    if (kind === 'variation') events.push({ kind, id: key, ...withData(variations.get(key)) });
    else if (kind === 'product') events.push({ kind, id, ...withData(products.get(id)) });
    else if (kind === 'invoice') events.push({ kind, id, ...withData(await loadInvoice(queries, { id })) });
    else if (kind === 'customer') {
      const customer =
        (await missingIds(queries, 'customer', [id])).length > 0
          ? undefined
          : await loadRecord(queries, customerLookup, id);
      events.push({ kind, id, ...withData(customer && withoutCount(customer)) });
    } else events.push({ kind, id, ...withData(await loadOrderData(queries, id)) });
  }
  return events;
}

/** The count of their exclusives changes without them. */
const withoutCount = ({ productCount: _count, ...customer }: RowOf<typeof customers>) => customer;

/**
 * A change to one variation moves its product past the others. So a product that is still to come is also given before
 * the first of its variations, and a consumer never meets a variation of a product that it does not know.
 */
async function withProductsFirst(
  queries: Queries,
  events: FeedEvent[],
  start: [position: number, kind: string, id: string],
) {
  const productOf = (event: FeedEvent) => (event.kind === 'variation' ? event.data?.productId : undefined);
  const toCome = await selectInBatches(events.flatMap((event) => productOf(event) ?? []).map(String), (ids) =>
    queries
      .selectFrom('feedEntry')
      .selectAll()
      .where('kind', '=', 'product')
      .where('id', 'in', ids)
      .where(sql<boolean>`(position, kind, id) > (${sql.join(start)})`),
  );
  const products = byId(events.filter(({ kind }) => kind === 'product'));
  const lacking = toCome.filter(({ id }) => !products.has(Number(id)));
  for (const event of lacking.length > 0 ? await eventsOf(queries, lacking) : [])
    products.set(event.id, event);
  return [...new Set(events.flatMap((event) => [products.get(productOf(event) ?? 0) ?? [], event].flat()))];
}

export async function findEvents(
  queries: Queries,
  { after, limit: wanted }: ParsedInputOf<typeof readFeed>,
): Promise<OutputOf<typeof readFeed>> {
  const now = await queries
    .selectFrom('feedEpoch')
    .select((eb) => [
      'id as epoch',
      eb.selectFrom('counter').select('value').where('name', '=', 'changeSet').as('position'),
    ])
    .executeTakeFirstOrThrow();
  const [epoch, start, ...last] = after ? cursorIn(after) : [now.epoch, now.position ?? 0, -1, '', ''];
  // A database that has been put back by other means than Varia's own restore is at least behind the cursor.
  if (epoch !== now.epoch || Math.max(start, last[0]) > (now.position ?? 0)) {
    const message = t(
      'This cursor is from before a restore, or from another installation. Start again without one, and drop whatever the feed then does not give.',
    );
    throw new ApiError(410, { code: 'cursor_from_before_restore', message });
  }

  const limit = Math.min(wanted, limits.feedEvents);
  const found = await queries
    .selectFrom('feedEntry')
    .selectAll()
    .where(sql<boolean>`(position, kind, id) > (${sql.join(last)})`)
    .orderBy('position')
    .orderBy('kind')
    .orderBy('id')
    .limit(limit + 1)
    .execute();
  const entries = withinOneAnswer(found, limit);
  const end = entries.at(-1);
  const events = end ? await eventsOf(queries, entries) : [];
  // What was deleted before the consumer began is nothing to it.
  const news = events.filter(
    ({ action }, index) => action === 'upsert' || (entries[index]?.position ?? 0) > start,
  );
  return {
    events: await withProductsFirst(queries, news, last),
    next: Buffer.from(
      JSON.stringify([epoch, start, ...(end ? [end.position, end.kind, end.id] : last)]),
    ).toString('base64url'),
    more: found.length > entries.length,
  };
}
