import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sampleOption } from '../../testing/samples.ts';
import { hintFor } from './hints.ts';

const line = (quantity, minimumOrderQuantity, piecesPerCarton) =>
  sampleOption('A', { quantity, minimumOrderQuantity, packing: piecesPerCarton && { piecesPerCarton } });

test('a hint names the minimum, or the nearest full cartons that reach it', () => {
  const lines = [
    line(3, 4, 2),
    line(4, 4, 2),
    line(13, null, 6),
    line(1, null, 6),
    line(11, 10, 6),
    line(7, null, null),
  ];
  assert.deepEqual(
    lines.map((each) => hintFor(each, 'order')),
    [
      'The minimum order is 4',
      null,
      'Cartons hold 6: try 12 or 18',
      'Cartons hold 6: try 6',
      'Cartons hold 6: try 12',
      null,
    ],
  );
  assert.equal(hintFor(line(3, 4, 2), 'bundle'), null);
});
