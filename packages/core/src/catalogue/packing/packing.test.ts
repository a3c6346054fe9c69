import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { validate } from '../../platform/validation/rules.ts';
import { check, samplePacking } from '../../testing/samples.ts';
import { bestFit, fillOf, goesIn, piecesPerContainer } from '../../trade/shipping/containers.ts';
import { chargeableKg, layOut } from '../../trade/shipping/packing-list.ts';
import { PackingFieldsSchema } from './packing-fields.ts';
import { goodsOf, packingTotals, rounded, runsOf } from './packing.ts';

const door = { widthMm: 2350, heightMm: 2393, clearanceMm: 0, doorWidthMm: 2340, doorHeightMm: 2274 };
const twenty = { name: '20GP', lengthMm: 5896, ...door, payloadKg: 28_230, loadableCbm: 27 };
const forty = { name: '40GP', lengthMm: 12_032, ...door, payloadKg: 26_700, loadableCbm: 56 };
const goods = (quantity, netWeightKg, ...packing) => ({
  quantity,
  netWeightKg,
  packing: samplePacking(...packing),
});
const withRules = (line, rules) => ({
  ...line,
  packing: { ...line.packing, cartons: line.packing.cartons.map((carton) => ({ ...carton, ...rules })) },
});
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('the published examples: 208 cartons, and a crate by air', () => {
  assert.equal(rounded(packingTotals([goods(208, 1, 1, [60, 40, 30, 0])]).cbm), 14.976);
  const byAir = (kg) => rounded(chargeableKg(packingTotals([goods(1, kg, 1, [140, 100, 90, 0])])).air);
  assert.deepEqual([byAir(150), byAir(260)], [210, 260]);
});

test('the short last carton is as large as the others, and weighs what it holds', () => {
  const line = goods(25, 2, 10, [50, 40, 30, 1]);
  assert.deepEqual(
    runsOf(line).map((run) => [run.cartons, run.piecesPerCarton, run.grossPerCartonKg]),
    [
      [2, 10, 21],
      [1, 5, 11],
    ],
  );
  assert.equal(rounded(packingTotals([line]).cbm), 0.18);
});

test('a piece in several cartons shares its weight as given, or else by volume', () => {
  const nets = (...cartons) => runsOf(goods(3, 40, 1, ...cartons)).map((run) => rounded(run.netPerCartonKg));
  assert.deepEqual(nets([100, 100, 10, 2, 70], [100, 100, 30, 2, 30]), [28, 12]);
  assert.deepEqual(nets([100, 100, 10, 2], [100, 100, 30, 2]), [10, 30]);
});

test('what is not known makes the totals incomplete', () => {
  const totals = packingTotals([
    goods(2, 5, 1, [100, 100, 100, 1]),
    goods(3, null, 1, [100, 100, 100, 1]),
    { quantity: 4, netWeightKg: 5, packing: null },
  ]);
  assert.deepEqual(totals, {
    quantity: 9,
    byUnit: [{ unit: '', quantity: 9 }],
    cartons: 5,
    netWeightKg: 10,
    grossWeightKg: 12,
    cbm: 5,
    incomplete: 2,
  });
});

test('a bundle ships as its parts, times its quantity', () => {
  const parts = [goods(1, 30, 1, [150, 90, 12, 3]), goods(6, 4, 2, [50, 60, 90, 2])];
  assert.deepEqual(
    goodsOf({ quantity: 5, parts }).map(({ quantity }) => quantity),
    [5, 30],
  );
});

test('a container is full by volume or by weight, whichever comes first', () => {
  const needed = (cbm, grossWeightKg) => fillOf({ cbm, grossWeightKg }, twenty).needed;
  assert.deepEqual([needed(0, 0), needed(0.1 * 270, 1), needed(27.001, 1), needed(1, 28_231)], [0, 1, 2, 2]);
  const best = (quantity, ...sides) =>
    bestFit([goods(quantity, 1, 1, [...sides, 0])], [forty, twenty])?.container.name;
  assert.deepEqual(
    [best(20, 100, 100, 100), best(30, 100, 100, 100), best(1, 700, 20, 20), best(1, 300, 250, 260)],
    ['20GP', '40GP', '40GP', undefined],
  );
  // Seven layers of 52: 36 in three turned rows and one straight, and near the door 16 the other way round.
  assert.equal(piecesPerContainer(goods(0, 1, 10, [60, 40, 30, 0]), twenty), 3640);
  assert.equal(piecesPerContainer(goods(0, 10, 10, [60, 40, 30, 0]), twenty), 2820);
});

test('a carton must pass the door as it will stand', () => {
  const passes = (sides, rules) => goesIn(withRules(goods(1, 1, 1, sides), rules), twenty);
  const all = [
    [50, 50, 300],
    [234, 227.4, 500],
    [240, 240, 10],
    [600, 10, 10],
  ];
  assert.deepEqual(
    all.map((sides) => passes(sides)),
    [false, false, false, false],
  );
  assert.deepEqual(
    all.map((sides) => passes(sides, { mayLie: true })),
    [true, true, false, false],
  );
});

test('packing that contradicts itself is refused at its field', () => {
  const errors = (...packing) => validate(PackingFieldsSchema, samplePacking(...packing)).errors;
  assert.match(errors(2, [9, 9, 9, 1], [9, 9, 9, 1]).piecesPerCarton, /packed on its own/);
  assert.match(errors(1, [9, 9, 9, 1, 60], [9, 9, 9, 1, 30]).cartons, /add up to 100/);
  assert.deepEqual(Object.keys(errors(1.5, [0, 9, 9, -1])), [
    'piecesPerCarton',
    'cartons.0.lengthCm',
    'cartons.0.tareKg',
  ]);
});

const side = fc.integer({ min: 1, max: 250 });
const carton = fc.tuple(side, side, side, fc.nat(9));
const anyLine = fc.record({
  quantity: fc.integer({ min: 1, max: 5000 }),
  netWeightKg: fc.integer({ min: 1, max: 9000 }).map((weight) => weight / 100),
  containerKey: fc.constantFrom('a', 'b', 'gone', null),
  packing: fc.oneof(
    fc.constant(null),
    fc.tuple(fc.integer({ min: 1, max: 48 }), carton).map((packing) => samplePacking(...packing)),
    fc.array(carton, { minLength: 2, maxLength: 4 }).map((cartons) => samplePacking(1, ...cartons)),
  ),
});
const forAnyList = (holds) =>
  check(
    fc.property(fc.array(anyLine, { maxLength: 12 }), (lines) => {
      const layout = layOut(lines, [{ key: 'b' }, { key: 'a' }]);
      holds({ lines, ...layout, rows: layout.sections.flatMap(({ rows }) => rows) });
    }),
  );
const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) <= 1e-9 * (1 + expected), `${actual} is not ${expected}`);

test('pieces and their weight are conserved', async () => {
  await forAnyList(({ lines, rows }) => {
    for (const line of lines) {
      const own = rows.filter((row) => row.line === line);
      assert.equal(sum(own.map(({ run }) => run?.quantity ?? line.quantity)), line.quantity);
      if (line.packing)
        assertClose(sum(own.map(({ run }) => run.netWeightKg)), line.quantity * line.netWeightKg);
    }
  });
});

test('carton numbers run from 1 with no gap and no overlap', async () => {
  await forAnyList(({ rows, totals }) => {
    let last = 0;
    for (const run of rows.flatMap((row) => row.run ?? [])) {
      assert.deepEqual([run.from, run.to], [last + 1, last + run.cartons]);
      last = run.to;
    }
    assert.equal(last, totals.cartons);
  });
});

test('totals and subtotals equal their rows', async () => {
  await forAnyList((list) => {
    for (const { rows, totals } of [list, ...list.sections])
      for (const field of ['cartons', 'netWeightKg', 'grossWeightKg', 'cbm'])
        assertClose(sum(rows.map(({ run }) => run?.[field] ?? 0)), totals[field]);
  });
});

test('cartons that fill a container by volume are not said to fit it', () => {
  const high = { ...forty, name: '40HC', heightMm: 2697, doorHeightMm: 2577, loadableCbm: 65 };
  const crates = goods(32, 50, 1, [120, 120, 140, 5]);
  const counts = [{}, { mayLie: true }, { mayLie: true, maxOnTop: 0 }].map((rules) =>
    piecesPerContainer(withRules(crates, rules), high),
  );
  assert.deepEqual(counts, [10, 20, 10]);
  assert.equal(piecesPerContainer(crates, { ...high, clearanceMm: 40 }), 9);
  const { needed, basis } = bestFit([crates], [high]);
  assert.deepEqual([needed, basis], [4, 'volume and carton size']);
});
