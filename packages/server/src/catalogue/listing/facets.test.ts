import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listVariationLists } from '@varia/core/contract/variation-lists.ts';
import { check } from '@varia/core/testing/samples.ts';
import * as fc from 'fast-check';
import { importLines, numberProductsFrom } from '../../testing/installation.ts';
import { startServer } from '../../testing/test-server.ts';

const choices = {
  category: ['Seating', 'Chairs', 'Stools', 'Tables'],
  material: ['Cane', 'Steel', 'Wool'],
  Finish: ['Oak', 'Ash', 'Elm'],
  Size: ['Small', 'Large'],
  Legs: ['Round', 'Square'],
};
const types = ['Finish', 'Size', 'Legs'];

const productArbitrary = fc.record({
  name: fc.constantFrom('Alpha', 'Beta'),
  status: fc.constantFrom('active', 'active', 'active', 'draft'),
  category: fc.constantFrom(['Seating'], ['Seating', 'Chairs'], ['Seating', 'Stools'], ['Tables']),
  material: fc.subarray(choices.material),
  variations: fc.uniqueArray(fc.tuple(...types.map((type) => fc.constantFrom(...choices[type]))), {
    minLength: 1,
    maxLength: 4,
    selector: String,
  }),
});
const products = fc
  .sample(productArbitrary, { seed: 7, numRuns: 60 })
  .toSorted((a, b) => a.name.localeCompare(b.name));

/** The rule, written out: any choice within a filter, every filter, and all values in one variation. */
function matching(q, chosen) {
  const allows = (filter, has) =>
    chosen[filter].length === 0 || chosen[filter].some((choice) => has.includes(choice));
  return products.filter(
    (product) =>
      product.status === 'active' &&
      product.name.includes(q) &&
      allows('category', product.category) &&
      allows('material', product.material) &&
      product.variations.some((values) => types.every((type) => allows(type, values))),
  );
}

const groupsOf = ({ categories, materials, variationTypes }) => ({
  category: categories,
  material: materials,
  ...Object.fromEntries(variationTypes.map(({ name, values }) => [name, values])),
});

test('under any search and filters, the total and every count agree with the rule', async (t) => {
  const { call, database } = await startServer(t);
  // The ids lie in two blocks of the stored sets, and only Beta's reach the second.
  await numberProductsFrom(database, 16_384 - 45);
  await importLines(
    database,
    'Handle,Title,Status,Product Category,Material,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Option3 Name,Option3 Value',
    ...products.flatMap(({ name, status, category, material, variations }, index) =>
      variations.map((values) =>
        [
          `p${index}`,
          name,
          status,
          category.join(' > '),
          material.join(';'),
          ...types.flatMap((type, at) => [type, values[at]]),
        ].join(),
      ),
    ),
  );
  const all = groupsOf((await call(listVariationLists, { facets: true })).facets);
  const filters = fc.record(
    Object.fromEntries(
      Object.entries(choices).map(([filter, names]) => [filter, fc.subarray(names, { maxLength: 2 })]),
    ),
  );

  await check(
    fc.asyncProperty(fc.constantFrom('', 'Alpha', 'Beta'), filters, async (q, chosen) => {
      const ids = (filter) =>
        chosen[filter].map((name) => all[filter].find((choice) => choice.name === name).id);
      const input = {
        q,
        category: ids('category'),
        material: ids('material'),
        value: types.flatMap(ids),
        facets: true,
        pageSize: 1,
      };
      const { total, facets } = await call(listVariationLists, input);
      assert.equal(total, matching(q, chosen).length);
      for (const [filter, names] of Object.entries(choices)) {
        const expected = names
          .map((name) => [name, matching(q, { ...chosen, [filter]: [name] }).length])
          .filter(([name, count]) => count > 0 || chosen[filter].includes(name));
        const counted = (groupsOf(facets)[filter] ?? []).map(({ name, count }) => [name, count]);
        assert.deepEqual(Object.fromEntries(counted), Object.fromEntries(expected));
      }
    }),
  );
});
