import { plainAmount } from '@varia/core/platform/money/millionths.ts';
import { sql } from 'kysely';
import type { Queries } from '../dialect.ts';
import { fromJson } from '../rows.ts';
import { rewriteDocuments, rewriteOrders } from './stored-documents.ts';

interface Goods {
  id: string;
  packing?: { piecesPerCarton: number } | null;
  worth?: number;
  parts?: Goods[];
}

interface PackingList {
  lines: { variationId: string | null; origin?: string }[];
  terms: { currencies: { rate: string | null; perBase?: string | null }[] };
}

interface LoggedPrices {
  agreedPrices?: { sku: string; price: string; currency: string; minQuantity?: number | null }[];
}

/** A packing of 0 pieces to a carton is none. */
const withUsablePacking = (goods: Goods) =>
  goods.packing?.piecesPerCarton === 0 ? { ...goods, packing: null } : goods;

/** A part's list price in the base currency, by which an invoice shares out its bundle's price. */
async function worthOf(queries: Queries, { id }: Goods): Promise<number | undefined> {
  const listed = await queries
    .selectFrom('variation')
    .innerJoin('currency', 'currency.code', 'variation.currency')
    .select(['price', 'rate'])
    .where('variation.id', '=', id)
    .executeTakeFirst();
  return listed?.rate && listed.price !== null ? (listed.price / 1e6) * Number(listed.rate) : undefined;
}

async function completedLine(queries: Queries, line: Goods): Promise<Goods> {
  if (!line.parts) return withUsablePacking(line);
  const lacksWorths = line.parts.every(({ worth }) => worth === undefined);
  const parts = [];
  for (const part of line.parts)
    parts.push({
      ...withUsablePacking(part),
      worth: lacksWorths ? await worthOf(queries, part) : part.worth,
    });
  return { ...withUsablePacking(line), parts };
}

async function originOf(queries: Queries, variationId: string | null): Promise<string> {
  const product = await queries
    .selectFrom('variation')
    .innerJoin('product', 'product.id', 'productId')
    .select('countryOfOrigin')
    .where('variation.id', '=', variationId ?? '')
    .executeTakeFirst();
  return product?.countryOfOrigin ?? '';
}

async function completedList(queries: Queries, { lines, terms }: PackingList): Promise<PackingList> {
  for (const line of lines) line.origin ??= await originOf(queries, line.variationId);
  for (const currency of terms.currencies) if (currency.perBase) currency.rate = null;
  return { lines, terms };
}

/** Leaves only the agreed prices that differ in each logged change, where both sides have the whole list. */
async function trimLoggedPrices(queries: Queries): Promise<void> {
  const changes = queries
    .selectFrom('changeRecord')
    .where('entity', '=', 'customer')
    .where('before', 'like', '%"agreedPrices":[{%')
    .where('after', 'like', '%"agreedPrices":[{%');
  const textOf = ({ sku, price, currency, minQuantity }: NonNullable<LoggedPrices['agreedPrices']>[number]) =>
    `${sku.toLowerCase()} ${currency} ${minQuantity ?? 0} ${plainAmount(price)}`;
  function without(side: LoggedPrices, other: LoggedPrices): string {
    const shared = new Set(other.agreedPrices?.map(textOf));
    return JSON.stringify({
      ...side,
      agreedPrices: side.agreedPrices?.filter((row) => !shared.has(textOf(row))),
    });
  }
  for (const { id } of await changes.select('id').execute()) {
    const row = await changes.select(['before', 'after']).where('id', '=', id).executeTakeFirstOrThrow();
    const before = fromJson<LoggedPrices>(row.before ?? '{}');
    const after = fromJson<LoggedPrices>(row.after ?? '{}');
    await queries
      .updateTable('changeRecord')
      .set({ before: without(before, after), after: without(after, before) })
      .where('id', '=', id)
      .execute();
  }
}

/** Documents get what papers and histories have had to look up or work round, and a rate is kept only as it was entered. */
export async function completeSnapshots(queries: Queries): Promise<void> {
  await rewriteOrders<{ lines: Goods[] }>(queries, ['lines'], async ({ lines }) => ({
    lines: await Promise.all(lines.map((line) => completedLine(queries, line))),
  }));
  await rewriteDocuments<PackingList>(queries, 'packingList', ['lines', 'terms'], (list) =>
    completedList(queries, list),
  );
  // A quote in anybody's text is escaped, so this can only be the copied order's own field.
  await sql`update "orderRevision" set paper = replace(paper, '"productCount":0,', '')`.execute(queries);
  await trimLoggedPrices(queries);
  await queries.updateTable('currency').set({ rate: null }).where('perBase', 'is not', null).execute();
}
