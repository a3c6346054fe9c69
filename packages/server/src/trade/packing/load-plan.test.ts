import assert from 'node:assert/strict';
import { test } from 'node:test';
import { undoChangeSet } from '@varia/core/contract/history.ts';
import { fillContainers, planLoad } from '@varia/core/contract/load-plans.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import { calculatePacking } from '@varia/core/contract/packing.ts';
import { editProducts } from '@varia/core/contract/products.ts';
import { listContainerSizes } from '@varia/core/contract/variation-lists.ts';
import { faultsOf } from '@varia/core/trade/loading/check-load.ts';
import { shipmentPlans } from '@varia/core/trade/shipping/plan-shipment.ts';
import { extractText } from 'unpdf';
import { csv } from '../../testing/installation.ts';
import { openOffice } from '../../testing/office.ts';
import { assertRefused, questionsOf } from '../../testing/refusal.ts';
import { fileFrom } from '../../testing/spreadsheets.ts';
import { openOrderDesk } from '../../testing/order-desk.ts';
import { freshPlanOf } from '@varia/core/trade/shipping/plan-of-list.ts';
import { ShipmentPlanSchema } from '@varia/core/trade/shipping/shipment-plan.ts';
import * as v from 'valibot';

const crate = { key: 'CRATE', lengthMm: 1200, widthMm: 1200, heightMm: 1400, count: 32 };

test('a plan by the API keeps the rules, and its steps give it again', async (t) => {
  const { call } = await openOffice(t);
  const container = { lengthMm: 5870, widthMm: 2330, heightMm: 2200, payloadKg: 900 };
  const cartons = [
    crate,
    {
      key: 'B',
      lengthMm: 510,
      widthMm: 430,
      heightMm: 370,
      count: 300,
      weightKg: 4,
      maxOnTop: 3,
      vertical: ['height', 'width'],
    },
  ];
  const first = await call(planLoad, { container, cartons, maxContainers: 1, timeMs: 100 });
  assert.deepEqual([...faultsOf(first.containers[0].placements, cartons, container)], []);
  assert.equal(
    first.left.reduce((sum, { count }) => sum + count, first.containers[0].placements.length),
    332,
  );
  assert.deepEqual(await call(planLoad, { container, cartons, maxContainers: 1, steps: first.steps }), first);
});

test('a line’s cartons go by its SKU, and those of one piece stay together', async (t) => {
  const { call } = await openOffice(t);
  const lines = [
    { sku: 'TABLE', quantity: 100 },
    { sku: 'CHAIR', quantity: 5 },
    { sku: 'BEAM', quantity: 1 },
    { sku: 'MIRROR', quantity: 2 },
  ];
  const { containers, left } = await call(planLoad, { container: '20gp', lines, steps: 50 });
  const count = ({ placements }, key) => placements.filter((carton) => carton.key === key).length;
  assert.deepEqual(
    containers.map((each) => count(each, 'TABLE (carton 1)') - count(each, 'TABLE (carton 2)')),
    [0, 0],
  );
  assert.equal(
    containers.reduce((sum, { weightKg }) => sum + weightKg, 0),
    100 * 48 + 26,
  );
  assert.deepEqual(left, [
    { key: 'BEAM', count: 1, reason: 'It is larger than the inside' },
    { key: 'MIRROR', count: 2, reason: 'It has no packing data' },
  ]);
});

test('bad input gets a clear answer', async (t) => {
  const { call } = await openOffice(t);
  const refused = (input, pattern) => assertRefused(call(planLoad, { container: '40HC', ...input }), pattern);
  await refused({ cartons: [{ ...crate, widthMm: 0 }] }, /cartons\.0\.widthMm: Enter 1 or more/);
  await refused({ cartons: [{ ...crate, count: 1_000_000 }] }, /50,000 cartons, and these are 1,000,000/);
  await refused({ lines: [{ sku: 'NOPE', quantity: 1 }] }, /There is no variation or bundle NOPE/);
  await refused({ container: '10GP', cartons: [crate] }, /no container type "10GP" in use. There are 20GP/);
  await refused({}, /either lines or cartons/);
});

test('the rules of a carton are set in bulk and by spreadsheet, and the counts follow them', async (t) => {
  const { call, load, variations } = await openOffice(t);
  await load(
    csv(
      'SKU,Product name,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg)',
      'CRATE,Crate,50,1,120x120x140,5',
    ),
  );
  async function needed() {
    const { containers } = await call(calculatePacking, { lines: [{ sku: 'CRATE', quantity: 32 }] });
    const { needed: count, basis } = containers.find(({ name }) => name === '40HC');
    return `${count} ${basis}`;
  }
  assert.equal(await needed(), '4 plan');
  const { changeSetId } = await call(editProducts, {
    products: {},
    action: { kind: 'stacking', mayLie: true },
  });
  assert.equal(await needed(), '2 plan');
  await call(undoChangeSet, { id: changeSetId });
  await load(csv('SKU,Carton may lie,Carton max on top', 'CRATE,yes,0'));
  assert.equal(await needed(), '4 plan');
  await load(csv('SKU,Carton may lie,Carton max on top', 'CRATE,no,[clear]'));
  const [carton] = (await variations()).find(({ sku }) => sku === 'CRATE').packing.cartons;
  assert.deepEqual(['mayLie' in carton, 'maxOnTop' in carton], [false, false]);
});

test('the sheet for the loaders has each step, and never prints a stale plan', async (t) => {
  const office = await openOffice(t);
  const { call, packingLines } = office;
  const textOf = async ({ id }) =>
    (
      await extractText(
        new Uint8Array(await fileFrom(office, `/packing-lists/${id}/file?format=pdf&document=load-plan`)),
      )
    ).text.join();
  const [chair] = await packingLines({ CHAIR: 8 });
  const [containers, lines] = [
    [{ key: 'A', type: '40HC', number: 'BOX 1', seal: '' }],
    [{ ...chair, containerKey: 'A' }],
  ];
  const holds = (await call(listContainerSizes)).items.filter(({ name }) => name === '40HC');
  const plan = [...shipmentPlans({ lines, holds, timeMs: 0 })].at(-1);
  const list = await call(packingLists.create, {
    containers,
    lines,
    loadPlan: plan,
    acknowledge: ['container_number'],
  });
  assert.match(
    await textOf(list),
    /Fits in 1 × 40HC[^]*BOX 1[^]*4 × CHAIR[^]*Carton no\. 1–4\s*This side up[^]*1 deep × 4 across × 1 high/,
  );
  assert.equal((await call(packingLists.list)).items[0].loadPlan, null);
  assert.match(
    await textOf(
      await call(packingLists.update, { id: list.id, version: 1, lines: [{ ...lines[0], quantity: 2 }] }),
    ),
    /1 × CHAIR/,
  );
});

test('lines are raised or lowered in proportion, in whole cartons and within their minimum, and a plan proves it', async (t) => {
  const { call, load } = await openOffice(t);
  await load(
    csv(
      'SKU,Product name,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg),Minimum order',
      'A,A,1,2,100x100x100,1,',
      'B,B,1,4,100x100x100,1,',
      'C,C,1,4,100x100x100,1,9',
    ),
  );
  // It takes twenty such cartons.
  const container = { lengthMm: 5000, widthMm: 2000, heightMm: 2000 };
  async function filled(given, fields) {
    const lines = Object.entries(given).map(([sku, quantity]) => ({
      sku,
      quantity: Math.abs(quantity),
      fixed: quantity < 0,
    }));
    const answer = await call(fillContainers, { container, lines, timeMs: 200, ...fields });
    const placed = answer.plan.containers.flatMap(({ placements }) => placements);
    assert.deepEqual([answer.plan.left, placed.length], [[], 20 * (fields?.containers ?? 1)]);
    return answer.lines.map(({ sku, quantity }) => `${quantity} ${sku}`).join(', ');
  }
  assert.equal(await filled({ A: 6, B: 4 }), '30 A, 20 B');
  assert.equal(await filled({ A: 6, B: 4 }, { containers: 2 }), '60 A, 40 B');
  assert.equal(await filled({ A: 601, B: 399 }), '30 A, 20 B');
  assert.equal(await filled({ A: 600, C: 12 }), '34 A, 12 C');
  assert.equal(await filled({ A: -7, B: 1 }), '7 A, 64 B');
  await assertRefused(filled({ A: -41, B: 1 }), /^409.*Not even the fixed lines/);
  await assertRefused(filled({ MIRROR: 1 }), /^409.*MIRROR has no packing data/);
  await assertRefused(filled({ NOPE: 1 }), /no variation or bundle NOPE/);
});

test('a label names its container, and a change that would make printed labels wrong is asked about once', async (t) => {
  const { call, order, pack, editList, textOf } = await openOrderDesk(t);
  const packed = await pack(await order(['4 CHAIR', '1 TABLE'], { targetContainer: '20GP' }));
  const reversed = { lines: packed.lines.toReversed() };
  const containers = [{ ...packed.containers[0], number: 'CSQU3054383' }];
  await editList(packed, { ...reversed, containers });
  assert.match(
    await textOf(`/packing-lists/${packed.id}/file?document=labels`),
    /Carton 1 of 4.*TABLE.*Container CSQU3054383/,
  );

  await editList(packed, { vessel: 'Ever' });
  const original = { lines: packed.lines };
  const withFirst = (fields) => ({ lines: reversed.lines.with(0, { ...reversed.lines[0], ...fields }) });
  for (const change of [
    original,
    { containers: [{ ...containers[0], number: 'ABCU1234560' }] },
    { lines: reversed.lines.slice(0, 1) },
    { shippingMarks: 'ACME' },
    withFirst({ netWeightKg: 39 }),
    withFirst({ buyerItem: 'T-1' }),
  ])
    assert.match((await questionsOf(editList(packed, change))).join(), /^labels_printed: .*From carton 1 on/);
  await editList(packed, { ...original, acknowledge: ['labels_printed'] });
  await editList(packed, reversed);
  assert.equal((await call(packingLists.get, packed)).labelsPrintedOn, null);
});

test('an order hands the plan that filled it to its packing list, while it is of the same cartons', async (t) => {
  const { call, order, edit, pack } = await openOrderDesk(t);
  const saved = await order(['300 CHAIR'], { targetContainer: '20GP', targetCount: 2 });
  const holds = (await call(listContainerSizes)).items.filter(({ name }) => name === '20GP');
  const [planned] = shipmentPlans({ lines: saved.lines, holds, timeMs: 0 });
  const loadPlan = v.parse(ShipmentPlanSchema, planned);
  const list = await pack(await edit(saved, { loadPlan }));
  assert.deepEqual([list.lines.length, freshPlanOf(list, holds)], [2, loadPlan]);

  const other = await pack(await order(['298 CHAIR'], { targetContainer: '20GP', targetCount: 2, loadPlan }));
  assert.deepEqual([other.lines.length, other.containers.length, other.loadPlan], [1, 2, null]);
});
