import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../../testing/samples.ts';
import { contrast, readableAccent } from './accent.ts';
import { checkOptions, optionsInAddress, scopeOf, selectionInAddress } from './options.ts';

const fromAddress = (query) => checkOptions(optionsInAddress(new URLSearchParams(query)));

test('an address gives the same options as the loader takes', () => {
  const { options } = fromAddress(
    'max=3&q=oak&accent=714b67&autoHeight&customer=&category=A,B&option=Size:1:2&option=Size:L&utm=x',
  );
  assert.deepEqual(
    [options.max, options.query, options.accent, options.autoHeight],
    [3, 'oak', '#714b67', true],
  );
  assert.deepEqual(JSON.parse(JSON.stringify(scopeOf(options))), {
    onlyCategory: ['A,B'],
    onlyMaterial: [],
    onlyOption: ['Size:1:2', 'Size:L'],
  });
  assert.deepEqual(selectionInAddress(new URLSearchParams('select=A:12&select=B&select=C:D')), [
    { sku: 'A', quantity: '12' },
    { sku: 'B', quantity: 1 },
    { sku: 'C:D', quantity: 1 },
  ]);
  assert.deepEqual(
    ['select=', ''].map((query) => selectionInAddress(new URLSearchParams(query))),
    [[], null],
  );
});

test('each wrong option is named', () => {
  assert.match(
    fromAddress('max=0&theme=blue&accent=red;x&option=Oak').problem,
    /^max: .*; filter.options.*; theme: .*; accent: /,
  );
  assert.equal(checkOptions({ custmer: 'A' }).problem, 'custmer: There is no such option.');
});

test('any accent is made readable in both themes, and one that is already stays', async () => {
  await check(
    fc.property(fc.nat(0xffffff), (number) => {
      const hex = `#${number.toString(16).padStart(6, '0')}`;
      assert.ok(contrast(readableAccent(hex, 'light'), '#f0f0ed') >= 4.5);
      assert.ok(contrast(readableAccent(hex, 'dark'), '#2a2c2f') >= 4.5);
    }),
  );
  assert.deepEqual(
    [readableAccent('#714b67', 'light'), readableAccent('#fc0', 'dark')],
    ['#714b67', '#ffcc00'],
  );
  assert.equal(contrast('#767676', '#fff').toFixed(2), '4.54');
});
