// The calls that reach much of the firm.
import { edit, idsUpTo, next } from './case.mjs';
import { addEntry } from './lookups.mjs';
import { inDays, sizesOf } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** @type {(site: Site, share: number) => Case[]} */
export function largestCases(site, share) {
  /** Each run merges the entry that the last one has merged into. @type {(name: string, id: number) => Case[1]} */
  const mergeOn = (name, id) => async () => {
    const from = id;
    id = await addEntry(site, name);
    return [`/${name}/${from}/merge`, { intoId: id }];
  };
  const raise = { products: {}, action: { kind: 'pricePercent', percent: '1' } };
  const settings = {
    includesPacking: false,
    cbmCharge: '0',
    chargeCurrency: 'USD',
    currency: 'USD',
    rounding: 'step',
    roundTo: '1',
  };
  let baseId = 1;
  return [
    [
      'An offer of 200,000 prices',
      () => [
        '/offers',
        {
          customerIds: Array.from({ length: 20 }, (_, index) => 11 + index),
          productIds: idsUpTo(1000),
          validUntil: inDays(30),
        },
      ],
    ],
    [
      'Upserting 1,000 new customers',
      () => [
        '/customers/upsert',
        { items: Array.from({ length: 1000 }, () => ({ code: `U${next()}`, name: `Other ${next()}` })) },
      ],
    ],
    [
      'Upserting every customer who has traded',
      () => [
        '/customers/upsert',
        {
          items: idsUpTo(sizesOf(share).customers).map((id) => ({ code: `B${id}`, port: `Port ${next()}` })),
        },
      ],
    ],
    ['Merging a customer who has traded', mergeOn('customers', 10)],
    [
      'Merging a used colour',
      async () => {
        const { values } = await site.json('/variation-types/1');
        const added = await site.json(
          ...(await edit(site, '/variation-types/1', { values: [...values, { name: `Spare ${next()}` }] })),
        );
        return [`/variation-values/${values[0].id}/merge`, { intoId: added.values.at(-1).id }];
      },
    ],
    ['Merging a used category', mergeOn('categories', 2)],
    ['Merging every product’s unit', mergeOn('units', 1)],
    ['Raising every price', () => ['/products/bulk', raise]],
    [
      'Undoing that',
      async () => [`/change-sets/${(await site.json('/products/bulk', raise)).changeSetId}/undo`, {}],
    ],
    [
      'Every price from cost',
      () => [
        '/prices/from-cost',
        { products: {}, settings: { ...settings, marginPercent: String(30 + (next() % 20)) } },
      ],
    ],
    ['Making a backup', () => ['/backups', {}]],
    ['Another base currency', () => edit(site, `/currencies/${(baseId = 3 - baseId)}`, { isBase: true })],
  ];
}
