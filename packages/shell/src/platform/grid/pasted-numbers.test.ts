import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPastedNumbers } from './pasted-numbers.ts';

/** The first column is of text, the next two are in euros, and the fourth is in dong. */
function read(columns, mark) {
  const cells = columns.flatMap((texts, column) => texts.map((text, row) => ({ row, column, text })));
  const { edits, ambiguous } = readPastedNumbers(
    cells,
    ({ column }) => (column > 0 ? { currency: column === 3 ? 'VND' : 'EUR' } : undefined),
    mark,
  );
  return ambiguous ? `How much is ${ambiguous}` : edits.map(({ text }) => text).join('|');
}

test('each column settles its own decimal mark, and what it cannot settle is asked', () => {
  assert.equal(read([['1.200'], ['1.200 €', '1.200,50 €'], ['1.200', '2.5']]), '1.200|1200|1200.50|1.2|2.5');
  assert.equal(read([[], ['1.200 €'], ['2.5']]), 'How much is 1.200 €');
  assert.equal(read([[], ['1.200 €', '', 'none']], ','), '1200||none?');
  assert.equal(read([[], [], [], ['850.000', '12 €']]), '850000|12 €?');
});
