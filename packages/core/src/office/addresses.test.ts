import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withinOrigin } from './addresses.ts';

test('an address of the back office becomes its path, in either URL form', () => {
  const cases = {
    'https://varia.example/#/product/list?q=oak': '/product/list?q=oak',
    'HTTPS://Varia.example:443/admin/log?kind=signIns': '/admin/log?kind=signIns',
    'https://varia.example/#admin': '/admin',
    'https://varia.example/#//other.example': '/other.example',
    'https://varia.example': '/',
  };
  for (const [address, path] of Object.entries(cases))
    assert.equal(withinOrigin(address, 'https://varia.example'), path);
  for (const other of [
    'https://varia.example/picker/?q=a',
    'https://varia.example.org/#/admin',
    '/product/tag',
    'nonsense',
  ])
    assert.equal(withinOrigin(other, 'https://varia.example'), other);
});
