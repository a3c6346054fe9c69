import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freshPlanOf } from '@varia/core/trade/shipping/plan-of-list.ts';
import { shipmentPlans } from '@varia/core/trade/shipping/plan-shipment.ts';
import { locationOf, newFolder } from '../../../testing/places.ts';
import { loadDocument } from '../../../trade/documents/store.ts';
import { storedLists } from '../../../trade/documents/stored-lists.ts';
import { loadContainerSizes } from '../../../trade/packing/calculate.ts';
import { attach } from '../../installation/installation.ts';
import { migrateTo, latestSchema } from './migrate.ts';

const carton = (lengthCm, label, rules) => ({
  typeId: null,
  lengthCm,
  widthCm: 50,
  heightCm: 40.05,
  tareKg: 2,
  label,
  netShare: null,
  ...rules,
});
const line = (sku, quantity, netWeightKg, piecesPerCarton, ...cartons) => ({
  sku,
  name: sku,
  quantity,
  netWeightKg,
  packing: { styleId: null, piecesPerCarton, cartons },
  containerKey: 'a',
});
const lines = [
  line('CHAIR', 5, 4, 2, carton(60, '', { maxOnTop: 2 })),
  line('TABLE', 1, 30, 1, carton(150, 'Top', { mayLie: true }), carton(70, '')),
];
const containers = [{ key: 'a', type: '20GP' }];
/** What release 2 worked out for those lines and containers. */
const FINGERPRINT = 'c0idovv6m';

test('a plan of release 2 is still of its list, in any order of rows, and a stale one stays stale', async (t) => {
  const { database } = await attach(await locationOf(newFolder()));
  t.after(() => database.close());
  await database.write(async (queries) => {
    await migrateTo(queries, database.dialect, 27);
    const holds = (await loadContainerSizes(queries)).filter(({ name }) => name === '20GP');
    const [plan] = shipmentPlans({ lines, holds, timeMs: 0 });
    const old = { ...plan, kinds: plan.kinds.map(({ carton: _carton, ...kind }) => kind) };
    const texts =
      'searchText date invoiceNumber shipper consignee notifyParty portOfLoading portOfDischarge shippingMarks';
    for (const [id, fingerprint] of [
      [1, FINGERPRINT],
      [2, 'another'],
    ]) {
      const list = {
        ...Object.fromEntries(texts.split(' ').map((name) => [name, ''])),
        id,
        name: `${id}`,
        nameKey: `${id}`,
        status: 'active',
        version: 1,
        terms: '{}',
        summary: '{}',
        containers: JSON.stringify(containers),
        loadPlan: JSON.stringify({ ...old, fingerprint }),
      };
      await queries.insertInto('packingList').values(list).execute();
      const rows = lines.map(({ sku, quantity, ...rest }, position) => ({
        listId: id,
        position,
        sku,
        quantity,
        snapshot: JSON.stringify(rest),
      }));
      await queries.insertInto('packingLine').values(rows).execute();
    }
    await migrateTo(queries, database.dialect, latestSchema);
    const fresh = await loadDocument(queries, storedLists, 1);
    assert.deepEqual(freshPlanOf({ ...fresh, lines: fresh.lines.toReversed() }, holds), plan);
    assert.equal(freshPlanOf(await loadDocument(queries, storedLists, 2), holds), null);
  });
});
