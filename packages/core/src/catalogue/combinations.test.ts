import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../testing/samples.ts';
import { generate, restructure } from './combinations.ts';
import { defaultPattern, patternProblem, skuFrom } from './sku-pattern.ts';

// Type 1 has the values 11, 12 and 13, and so on.
const typeOf = (valueId) => Math.floor(valueId / 10);
const typesOf = (lists) => lists.map((valueIds) => ({ id: typeOf(valueIds[0]), valueIds }));
const create = (valueIds) => ({ sku: valueIds.join('-'), valueIds, status: 'active' });
const byDefault = ({ state }) => state === 'new';
const step = (product, lists, { picks = {}, isTicked = byDefault } = {}) =>
  generate(restructure(product, { types: typesOf(lists), picks }, typeOf), isTicked, create, typeOf);
const active = ({ variations }) =>
  variations
    .filter(({ status }) => status === 'active')
    .map(({ sku, valueIds }) => `${sku}=${valueIds.join('-')}`);
const empty = { variations: [], leftOut: [] };

test('an added type gives the existing variations the chosen value, and leaves their SKUs', () => {
  assert.deepEqual(
    active(
      step(
        step(empty, [[11, 12]]),
        [
          [11, 12],
          [21, 22],
        ],
        { picks: { 2: 22 } },
      ),
    ),
    ['11=11-22', '12=12-22', '11-21=11-21', '12-21=12-21'],
  );
});

test('a removed type keeps the chosen variations, and says which merge into them', () => {
  const product = step(
    empty,
    [
      [11, 12],
      [21, 22],
    ],
    { isTicked: ({ valueIds }) => valueIds.join() !== '12,22' },
  );
  const result = restructure(product, { types: typesOf([[11, 12]]), picks: { 2: 22 } }, typeOf);
  assert.deepEqual(
    [active(result), result.archived, result.open],
    [['11-22=11', '12-21=12'], [{ index: 0, into: 1 }], []],
  );
});

test('a type that is removed and added again finds its archived variations', () => {
  const both = [
    [11, 12],
    [21, 22],
  ];
  const again = restructure(step(step(empty, both), [[11, 12]]), { types: typesOf(both), picks: {} }, typeOf);
  assert.deepEqual(
    again.open.map(({ state }) => state),
    ['archived', 'archived'],
  );
  assert.deepEqual(generate(again, () => true, create, typeOf).variations, step(empty, both).variations);
});

test('archived and left-out combinations stay away through a new type, until they are ticked', () => {
  const first = step(empty, [[11, 12, 13]], { isTicked: ({ valueIds }) => valueIds[0] !== 13 });
  const wider = step(step(first, [[11]]), [
    [11, 12, 13],
    [21, 22],
  ]);
  assert.deepEqual(active(wider), ['11=11-21', '11-22=11-22']);
  const ticked = step(
    wider,
    [
      [11, 12, 13],
      [21, 22],
    ],
    { isTicked: ({ valueIds }) => valueIds[1] === 21 },
  );
  assert.deepEqual(
    active(
      step(ticked, [
        [11, 12, 13],
        [21, 22],
      ]),
    ),
    ['11=11-21', '12=12-21', '11-22=11-22', '13-21=13-21'],
  );
});

test('whatever the steps, no variation is lost, active ones are distinct and whole, and a second run adds nothing', async () => {
  const lists = fc.shuffledSubarray([1, 2, 3]).chain((ids) =>
    fc.tuple(
      ...ids.map((id) =>
        fc.subarray(
          [1, 2, 3].map((value) => id * 10 + value),
          { minLength: 1 },
        ),
      ),
    ),
  );
  await check(
    fc.property(fc.array(fc.tuple(lists, fc.func(fc.boolean())), { maxLength: 5 }), (steps) => {
      let product = empty;
      for (const [wanted, isTicked] of steps.filter(([types]) => types.length > 0)) {
        const next = step(product, wanted, { isTicked });
        assert.deepEqual(
          next.variations.slice(0, product.variations.length).map(({ sku }) => sku),
          product.variations.map(({ sku }) => sku),
        );
        const keys = next.variations
          .filter(({ status }) => status === 'active')
          .map(({ valueIds }) => valueIds);
        assert.equal(new Set(keys.map(String)).size, keys.length);
        assert.ok(
          keys.every(
            (ids) => ids.length === wanted.length && ids.every((id, place) => wanted[place].includes(id)),
          ),
        );
        assert.deepEqual(step(next, wanted).variations, next.variations);
        product = next;
      }
    }),
  );
});

test('a pattern gives SKUs, or says why it does not', () => {
  const sku = (pattern) =>
    skuFrom(pattern, { code: 'CH$&', number: 7, valueCodes: new Map([['finish', 'OAK']]) });
  assert.equal(sku('{code}.{ FINISH }-{nnn}'), 'CH$&.OAK-007');
  assert.match(patternProblem([sku('{Colour}')], []), /^\{Colour\} is neither/);
  assert.match(patternProblem(['A', 'B'], ['b']), /gives B twice/);
});

test('a type may be called Code or N', () => {
  const valueCodes = new Map([
    ['code', 'X1'],
    ['n', 'Y2'],
  ]);
  assert.equal(skuFrom(defaultPattern(['Code', 'N']), { code: 'CH', number: 7, valueCodes }), 'CH-X1-Y2');
});
