import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { bundlePrice } from '@varia/core/trade/bundle.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';
import { loadAgreedPrices } from '../../pricing/offer/audience.ts';
import type { Scope } from '../../pricing/variation-lists/scope.ts';
import { findOptions } from '../../pricing/variation-lists/store.ts';
import { bundleOptionId } from './option-id.ts';
import { bundleKind } from './store.ts';

/** The bundles whose parts can all be picked within the scope. */
export async function loadBundleOptions(queries: Queries, scope: Scope): Promise<LinkedOption[]> {
  const active = (await loadAllRecords(queries, bundleKind)).filter(({ status }) => status === 'active');
  if (active.length === 0) return [];
  const { options } = await findOptions(
    queries,
    { references: active.flatMap(({ parts }) => parts.map(({ id }) => ({ id }))) },
    scope,
  );
  const pickable = new Map(options.map((option) => [option?.id, option]));
  const currencies = await loadCurrencies(queries);
  const { customer, currency } = scope.audience;

  const agreed = await loadAgreedPrices(
    queries,
    customer,
    currencies,
    active.flatMap(({ parts }) => parts),
  );
  return active.flatMap(({ id, code, name, image, figures, ...bundle }) => {
    const parts = bundle.parts.flatMap((part) => {
      const option = pickable.get(part.id);
      return option ? { option, quantity: part.quantity } : [];
    });
    if (parts.length < bundle.parts.length) return [];
    const price = bundlePrice(
      bundle,
      mustGet(currencies, bundle.currency),
      bundle.lines.map((line) => ({
        ...line,
        list: { amount: line.price, currency: mustGet(currencies, line.currency) },
        agreed: agreed.get(line.id),
      })),
      { percent: customer?.pricePercent, currency: currencies.get(currency ?? '') },
    );
    return {
      id: bundleOptionId(id),
      sku: code,
      barcode: null,
      erpId: null,
      name,
      options: {},
      valueIds: [],
      price: price.amount,
      currency: price.currency.code,
      currencyDigits: price.currency.digits,
      unit: 'set',
      minimumOrderQuantity: null,
      packing: null,
      size: null,
      netWeightKg: figures.netWeightKg,
      image,
      // Negative, to be no product's.
      product: {
        id: -id,
        code,
        name,
        image,
        isExclusive: parts.some(({ option }) => option.product.isExclusive),
      },
      parts: parts.map(({ option, quantity }) => ({
        id: option.id,
        sku: option.sku,
        erpId: option.erpId,
        name: option.name,
        netWeightKg: option.netWeightKg,
        packing: option.packing,
        quantity,
      })),
    };
  });
}
