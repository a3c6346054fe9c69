import { createProduct } from '@varia/core/contract/products.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { validate } from '@varia/core/platform/validation/rules.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import { storedNameOf } from '../../catalogue/images/printed.ts';
import { addProduct } from '../../catalogue/products/edit.ts';
import { permissionsOf } from '../../platform/callers/caller.ts';
import { notPermitted } from '../../platform/callers/not-permitted.ts';
import type { Write } from '../../platform/changes/store.ts';
import { conflict, invalidInput, notFound } from '../../platform/errors/refusals.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import { logOnOrder } from './change-rules.ts';
import { loadOrder, saveOrderLines, type StoredLine } from './stored.ts';
import { recordSales } from './record-sales.ts';

async function productOf({ queries }: Write, line: StoredLine, exclusiveCustomerId: number) {
  const { sku, name, price, currency, cost, size, netWeightKg, packing } = line;
  const unit = await queries
    .selectFrom('unit')
    .select('id')
    .where('nameKey', '=', nameKey(line.unit))
    .executeTakeFirst();
  if (!unit)
    throw conflict(
      'unknown_unit',
      t('The catalogue has no unit “{unit}”. Add it under Units first.', { unit: line.unit }),
    );
  const stored = storedNameOf(line.image);
  const images = stored
    ? await queries.selectFrom('image').select('id').where('fileName', 'like', `${stored}%`).execute()
    : [];
  const checked = validate(createProduct.input, {
    code: sku,
    name,
    status: 'active',
    isExclusive: true,
    exclusiveCustomerId,
    unitId: unit.id,
    hsCode: line.hsCode,
    countryOfOrigin: line.origin,
    imageIds: images.map(({ id }) => id),
    variations: [
      { sku, price, currency, ...(cost && { cost, costCurrency: currency }), ...size, netWeightKg, packing },
    ],
  });
  if (!checked.valid) throw invalidInput(checked.errors);
  return checked.value;
}

/** The line keeps its identity, its code and its price, and has a variation from now on. */
export async function addToCatalogue(
  write: Write,
  { id, lineId }: { id: number; lineId: number },
): Promise<Order> {
  const { queries, author } = write;
  const order = await loadOrder(queries, id);
  const lines: StoredLine[] = order.lines;
  const line = lines.find((each) => each.lineId === lineId);
  if (!line) throw notFound(t('{name} has no line with the id {lineId}.', { name: order.name, lineId }));
  const { sku, name, price, currency, buyerItem } = line;
  if (!line.isCustom) throw conflict('not_custom', t('{sku} is in the catalogue already.', { sku }));
  if (line.cost && !permissionsOf(author.caller).seesCosts) throw notPermitted('seesCosts');

  const productId = await addProduct(write, await productOf(write, line, order.customerId));
  // Their percentage on list prices must not change what they have been quoted.
  const customer = await loadRecord(queries, customerLookup, order.customerId);
  const theirs = validate(customers.fields, {
    ...customer,
    agreedPrices: [...customer.agreedPrices, ...(price === null ? [] : [{ sku, price, currency }])],
    itemNumbers: [...customer.itemNumbers, ...(buyerItem ? [{ sku, number: buyerItem }] : [])],
  });
  if (!theirs.valid) throw invalidInput(theirs.errors);
  await updateRecord(write, customerLookup, customer, theirs.value);

  const variation = await queries
    .selectFrom('variation')
    .select('id')
    .where('productId', '=', productId)
    .executeTakeFirstOrThrow();
  const listed = {
    ...line,
    id: variation.id,
    isCustom: undefined,
    cost: line.recorded ? line.cost : undefined,
    cataloguePrice: price,
    product: { id: productId, code: sku, name, isExclusive: true, image: null },
  };
  await queries
    .updateTable('packingLine')
    .set({ variationId: variation.id })
    .where('orderLineId', '=', lineId)
    .execute();
  await saveOrderLines(queries, { id, lines: lines.map((each) => (each === line ? listed : each)) });
  await queries
    .updateTable('savedOrder')
    .set({ version: order.version + 1 })
    .where('id', '=', id)
    .execute();
  await logOnOrder(write, order, { product: null }, { product: sku });
  const saved = await loadOrder(queries, id);
  await recordSales(queries, saved);
  return saved;
}
