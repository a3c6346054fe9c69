import { bundles } from '@varia/core/contract/bundles.ts';
import { currencies, customers, units } from '@varia/core/contract/lookups.ts';
import { resolvePrices } from '@varia/core/contract/prices.ts';
import { updateVariation } from '@varia/core/contract/products.ts';
import { csv } from './installation.ts';
import { openPackedShop } from './packed-shop.ts';

/** The packed shop with euros and dong, breaks on the chair, a cloth by the metre, a bundle and a customer. */
export async function openPricedShop(scope) {
  const shop = await openPackedShop(scope);
  const { call } = shop;
  await call(currencies.create, { code: 'EUR', name: 'Euro', rate: '1.25' });
  const dong = await call(currencies.create, { code: 'VND', name: 'Dong', perBase: '26320' });
  const metre = await call(units.create, { name: 'm', decimals: 2 });
  await shop.load(
    csv(
      'SKU,Product name,Unit,Price,Cost,Cost currency,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg)',
      'CLOTH,Cloth,m,10.10,131600,VND,0.5,50,140x30x30,1',
    ),
  );
  const variation = async (sku) => (await shop.variations()).find((each) => each.sku === sku);
  async function change(sku, fields) {
    const { id, version } = await variation(sku);
    return call(updateVariation, { id, version, ...fields });
  }
  await change('CHAIR', {
    priceRows: [
      { currency: 'USD', minQuantity: 100, price: '35' },
      { currency: 'EUR', minQuantity: 1, price: '29.9' },
    ],
  });
  const ids = { ...shop.ids, CLOTH: (await variation('CLOTH')).id };
  const bundle = await call(bundles.create, {
    code: 'SET',
    name: 'Set',
    parts: [
      { id: ids.CHAIR, quantity: 4 },
      { id: ids.CLOTH, quantity: 0.1 },
    ],
  });
  const customer = await call(customers.create, {
    code: 'ACME',
    name: 'Acme',
    currency: 'USD',
    pricePercent: '-10',
    agreedPrices: [
      { sku: 'TABLE', currency: 'USD', price: '400' },
      { sku: 'TABLE', currency: 'USD', price: '380', minQuantity: 10 },
    ],
  });
  /** Each line is `quantity SKU`, and each answer `price currency = amount`. */
  async function prices(audience, ...lines) {
    const input = lines
      .map((line) => line.split(' '))
      .map(([quantity, sku]) => ({ sku, quantity: Number(quantity) }));
    return (await call(resolvePrices, { ...audience, lines: input })).lines.map(
      ({ price, currency, amount }) => `${price} ${currency} = ${amount}`,
    );
  }
  return { ...shop, ids, dong, metre, bundle, customer, variation, change, prices };
}
