import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { faultsOf as findFaults } from './check-load.ts';
import { check } from '../../testing/samples.ts';
import { figuresOf } from './figures.ts';
import { inLoadingOrder, loadableCount } from './loading-order.ts';
import { cartonsOf, countOf, farCorner, SIDES } from './model.ts';
import { mostSets } from './one-kind.ts';
import { bestPlan, budgetOf, plansFor } from './planner.ts';

const faultsOf = (...load) => [...findFaults(...load)];

const HIGH = {
  name: '40HC',
  lengthMm: 12_032,
  widthMm: 2350,
  heightMm: 2697,
  doorWidthMm: 2340,
  doorHeightMm: 2577,
  clearanceMm: 0,
  payloadKg: 28_650,
};
const SHORT = { ...HIGH, name: '20GP', lengthMm: 5896, heightMm: 2393, doorHeightMm: 2274 };
const kindOf = (key, [lengthMm, widthMm, heightMm], count, rules) => ({
  key,
  lengthMm,
  widthMm,
  heightMm,
  count,
  weightKg: 10,
  maxOnTop: null,
  vertical: ['height'],
  ...rules,
});
const plan = (kinds, holds, { steps = 100, ...rest } = {}) =>
  bestPlan({ kinds, holds, maxContainers: 100, seed: 0, ...rest }, budgetOf({ steps }).mayStep);
const placementsOf = ({ blocks }, kinds) =>
  blocks.flatMap((block) => cartonsOf(block).map((carton) => ({ ...carton, key: kinds[block.kind].key })));
const countsOf = ({ loads }) =>
  loads.map(({ blocks }) => blocks.reduce((sum, block) => sum + countOf(block), 0));

// Sides on a coarse grid meet at the same heights, which is where support and the loading order get hard.
const side = fc.oneof(
  fc.integer({ min: 2, max: 8 }).map((tens) => tens * 10),
  fc.integer({ min: 15, max: 130 }),
);
const anyKind = fc.record({
  lengthMm: side,
  widthMm: side,
  heightMm: side,
  count: fc.integer({ min: 1, max: 25 }),
  weightKg: fc.nat(30),
  maxOnTop: fc.option(fc.nat(4), { freq: 2 }),
  vertical: fc.subarray([...SIDES], { minLength: 1 }),
  piece: fc.constantFrom(undefined, undefined, 0, 1),
});
const anyKinds = fc.array(anyKind, { minLength: 1, maxLength: 8 }).map((kinds) =>
  kinds.map((kind, index) => ({
    ...kind,
    key: `K${index}`,
    count: kinds.find(({ piece }) => piece !== undefined && piece === kind.piece)?.count ?? kind.count,
  })),
);
const anyHold = fc.record({
  name: fc.constant('Box'),
  lengthMm: fc.integer({ min: 150, max: 400 }),
  widthMm: fc.integer({ min: 100, max: 160 }),
  heightMm: fc.integer({ min: 100, max: 160 }),
  doorWidthMm: fc.integer({ min: 70, max: 100 }),
  doorHeightMm: fc.integer({ min: 70, max: 100 }),
  clearanceMm: fc.nat(5),
  payloadKg: fc.integer({ min: 25, max: 3000 }),
});

test('every plan keeps every rule, and accounts for every carton', () =>
  check(
    fc.property(
      anyKinds,
      fc.array(anyHold, { minLength: 1, maxLength: 2 }),
      fc.integer({ min: 1, max: 4 }),
      (kinds, holds, maxContainers) => {
        for (const { loads, left } of plansFor(
          { kinds, holds, maxContainers, seed: 1 },
          budgetOf({ steps: 60 }).mayStep,
        )) {
          const placed = loads.map((load) => placementsOf(load, kinds));
          assert.ok(loads.length <= maxContainers);
          assert.deepEqual(
            loads.flatMap(({ hold }, index) => faultsOf(placed[index], kinds, hold)),
            [],
          );
          for (const [index, { key, count }] of kinds.entries())
            assert.equal(
              placed.flat().filter((carton) => carton.key === key).length +
                (left.find(({ kind }) => kind === index)?.count ?? 0),
              count,
            );
        }
      },
    ),
  ));

test('the checker finds each kind of fault', () => {
  const kinds = [kindOf('A', [10, 10, 20], 2, { maxOnTop: 0 })];
  const at = (x, z, sides = [10, 10, 20]) => ({
    key: 'A',
    x,
    y: 0,
    z,
    lengthMm: sides[0],
    widthMm: sides[1],
    heightMm: sides[2],
  });
  const faults = (placements, hold) =>
    faultsOf(placements, kinds, { lengthMm: 50, widthMm: 50, heightMm: 50, ...hold }).join();
  assert.equal(faults([at(0, 0), at(10, 0)]), '');
  assert.match(faults([at(10, 0), at(0, 0)]), /blocked/);
  const overOne = (x) => faults([at(0, 0), at(x, 0), at(0, 20)], { lengthMm: 2000, doorWidthMm: 50 });
  assert.deepEqual([/out of reach/.test(overOne(1500)), /out of reach/.test(overOne(1501))], [false, true]);
  assert.match(faults([at(0, 0), at(5, 0)]), /overlaps/);
  assert.match(faults([at(0, 0), at(5, 20)]), /not wholly supported.*carries too many/);
  assert.match(faults([at(45, 0, [20, 10, 10])]), /stands on a side.*outside/);
  assert.match(
    faults([at(0, 0), at(10, 0), at(20, 0)], { doorHeightMm: 15, payloadKg: 25 }),
    /door.*payload.*too often/,
  );
});

test('blocks that are in each other’s way have no loading order', () => {
  const block = (x, y, z, lengthMm, widthMm, heightMm) => ({
    kind: 0,
    x,
    y,
    z,
    lengthMm,
    widthMm,
    heightMm,
    along: 1,
    across: 1,
    layers: 1,
  });
  const [tall, wide, beam, top] = [
    block(1, 1, 0, 1, 1, 3),
    block(2, 0, 0, 1, 2, 1),
    block(0, 0, 1, 3, 1, 1),
    block(0, 0, 2, 1, 2, 1),
  ];
  assert.deepEqual(inLoadingOrder({ hold: HIGH, blocks: [beam, wide, tall] }), [tall, wide, beam]);
  assert.equal(loadableCount({ hold: HIGH, blocks: [wide, tall, beam, top] }), 3);
});

test('the same input, seed and steps give the same plan', () => {
  const kinds = [
    kindOf('A', [540, 640, 900], 50),
    kindOf('B', [820, 780, 760], 40),
    kindOf('C', [420, 500, 610], 90),
  ];
  const again = (steps) => plan(kinds, [SHORT], { steps, seed: 7, maxContainers: 1 });
  assert.deepEqual(again(300), again(300));
  assert.ok(figuresOf(again(300).loads[0], kinds).fill > figuresOf(again(0).loads[0], kinds).fill);
});

test('32 cartons of 120 × 120 × 140 cm take four 40HC upright, and two on their sides', () => {
  const crates = (rules) => countsOf(plan([kindOf('A', [1200, 1200, 1400], 32, rules)], [HIGH]));
  assert.deepEqual(
    [crates(), crates({ vertical: SIDES })],
    [
      [10, 10, 10, 2],
      [20, 12],
    ],
  );
});

test('the last container is the smallest that does, and heavy goods are spread', () => {
  const names = (kinds, holds) => plan(kinds, holds).loads.map(({ hold }) => hold.name);
  assert.deepEqual(names([kindOf('A', [1000, 1000, 1000], 60)], [SHORT, HIGH]), ['40HC', '20GP']);
  assert.deepEqual(
    names(
      [kindOf('Foam', [1000, 1000, 1000], 80), kindOf('Iron', [300, 300, 300], 100, { weightKg: 500 })],
      [HIGH],
    ),
    ['40HC', '40HC'],
  );
});

test('a part load is low and spread along the floor, and a short one is moved off the front wall', () => {
  const kinds = [kindOf('A', [600, 400, 300], 190), kindOf('Tall', [500, 500, 2000], 1)];
  const [load] = plan(kinds, [HIGH]).loads;
  assert.equal(
    Math.max(...load.blocks.filter(({ kind }) => kind === 0).map((block) => farCorner(block).z)),
    600,
  );
  assert.equal(figuresOf(load, kinds).warning, null);

  const few = [kindOf('A', [600, 400, 300], 10)];
  const [moved] = plan(few, [HIGH]).loads;
  assert.equal(figuresOf(moved, few).warning, null);
  assert.match(figuresOf(moved, few).bracing, /^Leave \d+ cm free at the front wall/);
  const shifted = (by) => ({
    ...moved,
    blocks: moved.blocks.map((block) => ({ ...block, x: block.x - by })),
  });
  assert.match(figuresOf(shifted(120), few).warning, / (5\.9|6|6\.1) % of the length towards the front wall/);
});

test('what cannot be loaded says why', () => {
  const kinds = [
    kindOf('Door', [500, 500, 2600], 1),
    kindOf('Long', [13_000, 100, 100], 1),
    kindOf('Lead', [100, 100, 100], 1, { weightKg: 30_000, piece: 0 }),
    kindOf('Lid', [100, 100, 100], 1, { piece: 0 }),
    kindOf('Many', [1200, 1200, 1400], 11),
  ];
  assert.deepEqual(
    plan(kinds, [HIGH], { maxContainers: 1 }).left.map(({ reason }) => reason),
    [
      'It does not pass the door, unless it may lie on its side',
      'It is larger than the inside',
      'It weighs more than the payload',
      'Another carton of the same piece cannot be loaded',
      'There is no room left for it',
    ],
  );
});

test('the count for one carton is one that a plan reaches', () =>
  check(
    fc.property(anyKind, anyHold, (given, hold) => {
      const kind = { ...given, key: 'A', piece: undefined, weightKg: 0 };
      const count = mostSets([kind], hold);
      assert.deepEqual(
        plan([{ ...kind, count }], [hold], { maxContainers: 1, steps: 3000, isRough: true }).left,
        [],
      );
    }),
  ));

test('stacks go on above a stacking limit for as long as it allows', () => {
  const kinds = Array.from({ length: 300 }, (_, index) =>
    kindOf(`K${index}`, [600, 400, 400], 2, { maxOnTop: 5 }),
  );
  const { loads } = plan(kinds, [HIGH], { steps: 0 });
  assert.equal(loads.length, 1);
  assert.deepEqual(faultsOf(placementsOf(loads[0], kinds), kinds, HIGH), []);
});

test('heavy goods go below light ones, and a single row goes down the middle', () => {
  const kinds = [
    kindOf('TILES', [400, 300, 200], 600, { weightKg: 30 }),
    kindOf('PILLOWS', [600, 500, 500], 260, { weightKg: 4 }),
  ];
  const [mixed] = plan(kinds, [HIGH]).loads;
  assert.deepEqual(faultsOf(placementsOf(mixed, kinds), kinds, HIGH), []);
  assert.ok(figuresOf(mixed, kinds).centre.z < 500, String(figuresOf(mixed, kinds).centre.z));

  const crates = [kindOf('CRATE', [1200, 1200, 1400], 10, { weightKg: 2000 })];
  assert.equal(figuresOf(plan(crates, [HIGH]).loads[0], crates).warning, null);
});

const anyFurniture = fc.record({
  lengthMm: fc.integer({ min: 400, max: 2300 }),
  widthMm: fc.integer({ min: 200, max: 1100 }),
  heightMm: fc.oneof(fc.constantFrom(150, 450, 900), fc.integer({ min: 100, max: 1900 })),
  count: fc.integer({ min: 1, max: 30 }),
  weightKg: fc.nat(60),
  maxOnTop: fc.option(fc.nat(4), { freq: 2 }),
  vertical: fc.constantFrom(['height'], SIDES),
});

test('furniture of any kind is within reach, and keeps every other rule', () => {
  for (const given of fc.sample(fc.array(anyFurniture, { minLength: 4, maxLength: 16 }), {
    seed: 33,
    numRuns: 25,
  })) {
    const kinds = given.map((kind, index) => ({ ...kind, key: `K${index}` }));
    const { loads, left } = plan(kinds, [HIGH], { steps: 30 });
    assert.deepEqual(
      [left, loads.flatMap((load) => faultsOf(placementsOf(load, kinds), kinds, HIGH))],
      [[], []],
    );
  }
});

test('cartons that bear nothing go on top of the others, and so need no container of their own', () => {
  const kinds = [
    kindOf('CHEST', [1000, 580, 440], 220, { weightKg: 30 }),
    kindOf('LAMP', [980, 560, 400], 44, { maxOnTop: 0, weightKg: 5 }),
  ];
  assert.deepEqual(countsOf(plan(kinds, [HIGH], { steps: 20 })), [264]);
});

test('whole loads are repeated and combined', () => {
  const crate = (lengthMm, widthMm, heightMm) => ({
    ...HIGH,
    lengthMm,
    widthMm,
    heightMm,
    doorWidthMm: Infinity,
    doorHeightMm: Infinity,
  });
  const equal = [kindOf('A', [300, 200, 200], 168, { vertical: SIDES })];
  const [most] = countsOf(plan(equal, [crate(1000, 700, 500)], { maxContainers: 1, steps: 2000 }));
  assert.equal(plan(equal, [crate(1000, 700, 500)], { steps: 2000 }).loads.length, Math.ceil(168 / most));
  const bars = [
    kindOf('FIVE', [500, 90, 100], 6),
    kindOf('FOUR', [400, 90, 100], 6),
    kindOf('SIX', [600, 90, 100], 6),
  ];
  assert.equal(plan(bars, [crate(1000, 90, 100)], { steps: 500 }).loads.length, 9);
});
