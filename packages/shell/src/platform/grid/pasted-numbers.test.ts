import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPastedNumbers } from './pasted-numbers.ts';

/** The first column is of text. */
function read(columns, mark) {
  const cells = columns.flatMap((texts, column) => texts.map((text, row) => ({ row, column, text })));
  const { edits, ambiguous } = readPastedNumbers(cells, (column) => column > 0, mark);
  return ambiguous ? `${ambiguous}?` : edits.map(({ text }) => text).join('|');
}

test('each column settles its own decimal mark, and what it cannot settle is asked', () => {
  assert.equal(
    read([['1.200'], ['1.200 €', '1.200,50 €'], ['1.200', '2.5']]),
    '1.200|1200 €|1200.5 €|1.2|2.5',
  );
  assert.equal(read([[], ['1.200 €'], ['2.5']]), '1.200 €?');
  assert.equal(read([[], ['1.200 €', '', 'none']], ','), '1200 €||none');
});
