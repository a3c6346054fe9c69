import type { createOffers, shareOrder } from '@varia/core/contract/offers.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { ProductFilterSchema } from '@varia/core/contract/products.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { stepsOf } from '@varia/core/pricing/line-price.ts';
import { currencyProblem } from '@varia/core/trade/orders/prices.ts';
import * as v from 'valibot';
import { selectedIds } from '../../catalogue/products/selection.ts';
import { changeLink, refusePast } from './change.ts';
import { selectOptions } from '../../catalogue/products/options.ts';
import { type Link, traitsOf } from '../../platform/callers/caller.ts';
import { recordChanges, type Write } from '../../platform/changes/store.ts';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { takeId } from '../../platform/db/ids.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { conflict, invalidInput, someOf, unknownReference } from '../../platform/errors/refusals.ts';
import { missingIds } from '../../platform/records/references.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import { presenterFor } from '../../pricing/offer/audience.ts';
import { lastIssued } from '../orders/revisions.ts';
import { loadOrder } from '../orders/stored.ts';
import { changeOf } from './stored.ts';
import { ensureSecret, loadSigner } from './tokens.ts';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';

type Wanted = ParsedInputOf<typeof createOffers>;

async function loadActiveCustomer(queries: Queries, id: number) {
  const customer = await queries.selectFrom('customer').selectAll().where('id', '=', id).executeTakeFirst();
  if (!customer) throw unknownReference('customerIds', t('There is no customer with the id {id}.', { id }));
  if (customer.status !== 'active')
    throw conflict(
      'archived',
      t('{name} is archived, so their links would not open.', { name: customer.name }),
    );
  return customer;
}

async function addLink(
  { queries, author }: Write,
  fields: Pick<Link, 'customerId' | 'customerName' | 'currency' | 'validUntil' | 'pinHash'> & Partial<Link>,
): Promise<number> {
  const { caller } = author;
  await ensureSecret(queries);
  const link: Link = {
    id: await takeId(queries, 'offer'),
    ...(await loadSigner(queries)).newKeys(),
    orderId: null,
    message: '',
    products: 0,
    variations: 0,
    wrongPins: 0,
    isPaused: 0,
    revokedAt: null,
    visits: 0,
    firstOpenedAt: null,
    lastOpenedAt: null,
    createdAt: new Date().toISOString(),
    createdBy: traitsOf(caller).name,
    ownerId: caller.kind === 'staff' ? caller.user.id : null,
    ...fields,
  };
  await queries.insertInto('offer').values(link).execute();
  await recordChanges(queries, author, [changeOf(null, link)]);
  return link.id;
}

/** A range is no larger than its PDF and its order form can be. */
async function loadRange({ queries, dialect }: Write, { productIds, products, except, leftOutIds }: Wanted) {
  if (productIds && products)
    throw invalidInput({ products: t('Give productIds or products, and not both') });
  const missing = await missingIds(queries, 'product', productIds ?? []);
  if (missing.length > 0)
    throw unknownReference(
      'productIds',
      t('There is no product with the id {id}.', { id: someOf(missing.map(String)) }),
    );
  const selection = { products: productIds ?? products ?? v.parse(ProductFilterSchema, {}), except };
  const active = await selectInBatches(await selectedIds(queries, dialect, selection), (ids) =>
    queries
      .selectFrom('product')
      .innerJoin('unit', 'unit.id', 'unitId')
      .select(['product.id', 'exclusiveCustomerId', 'unitId', 'decimals'])
      .where('product.id', 'in', ids)
      .where('product.status', '=', 'active'),
  ).then(byId);
  const tooLarge = () =>
    conflict(
      'too_many_variations',
      t('An offer can have {products} products and {variations} variations. Choose fewer.', {
        products: formatNumber(limits.catalogueProducts),
        variations: formatNumber(limits.priceListRows),
      }),
    );
  if (active.size > limits.catalogueProducts) throw tooLarge();
  const leftOut = new Set(leftOutIds);
  const all = await selectInBatches(active.keys(), (ids) =>
    selectOptions(queries).where('productId', 'in', ids).where('variation.status', '=', 'active'),
  );
  const rows = all.filter(({ id }) => !leftOut.has(id));
  if (rows.length > limits.priceListRows) throw tooLarge();
  return rows.map((row) => ({ ...row, product: mustGet(active, row.productId) }));
}

/** Each customer's link gets those of the products that are open to them, with their prices and item numbers. */
export async function makeOffers(write: Write, wanted: Wanted, pinHash: string | null): Promise<number[]> {
  const { queries } = write;
  const { validUntil, message } = wanted;
  refusePast(validUntil);
  const customerIds = [...new Set(wanted.customerIds)];
  const range = await loadRange(write, wanted);
  if (range.length * customerIds.length > limits.offeredPrices)
    throw conflict(
      'too_many_variations',
      t('This range can be offered to {count} customers at a time.', {
        count: Math.floor(limits.offeredPrices / range.length),
      }),
    );
  const base = (await loadDefaults(queries)).currency;
  const ids = [];
  for (const customerId of customerIds) {
    const customer = await loadActiveCustomer(queries, customerId);
    const { name } = customer;
    const currency = customer.currency ?? base;
    const rows = range.filter(({ product }) => (product.exclusiveCustomerId ?? customerId) === customerId);
    if (rows.length === 0)
      throw conflict(
        'nothing_to_offer',
        t('None of these products is active and open to {name}. Give drafts the status Active first.', {
          name,
        }),
      );
    const present = await presenterFor(queries, rows, { customer, currency, languageId: null });
    const numbers = await loadItemNumbers(queries, customerId);
    const prices = rows.map((row) => {
      const unitDecimals = row.product.decimals;
      const option = present.option(row, { name: '', unit: '', minimumOrderQuantity: null, unitDecimals });
      const { price, currencyDigits, breaks } = option;
      const problem = stepsOf(option)
        .map((step) => currencyProblem({ ...step, sku: row.sku }, currency))
        .find(Boolean);
      if (problem) throw conflict('no_exchange_rate', `${name}: ${problem}.`);
      return {
        variationId: row.id,
        unitId: row.product.unitId,
        price: JSON.stringify({ price, currency, currencyDigits, breaks }),
        buyerItem: numbers.get(row.id) ?? null,
      };
    });
    const offerId = await addLink(write, {
      customerId,
      customerName: name,
      currency,
      validUntil,
      message,
      pinHash,
      products: new Set(rows.map(({ productId }) => productId)).size,
      variations: rows.length,
    });
    await insertAll(
      queries,
      'offerPrice',
      prices.map((price) => ({ offerId, ...price })),
    );
    ids.push(offerId);
  }
  return ids;
}

export async function makeOrderLink(
  write: Write,
  { id, validUntil }: ParsedInputOf<typeof shareOrder>,
  pinHash: string | null,
): Promise<number> {
  const { queries } = write;
  refusePast(validUntil);
  const order = await loadOrder(queries, id);
  const { name, customerId, customerName, currency } = order;
  if (order.stage === 'cancelled') throw conflict('cancelled_order', t('{name} is cancelled.', { name }));
  if (!(await lastIssued(queries, order)))
    throw conflict('not_issued', t('A link shows what has been issued. Issue {name} first.', { name }));
  await loadActiveCustomer(queries, customerId);
  const known = await queries
    .selectFrom('offer')
    .select('id')
    .where('orderId', '=', id)
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
  if (!known) return addLink(write, { orderId: id, customerId, customerName, currency, validUntil, pinHash });
  await changeLink(write, { id: known.id, validUntil }, pinHash ?? undefined);
  return known.id;
}
