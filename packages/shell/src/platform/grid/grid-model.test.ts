import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check } from '@varia/core/testing/samples.ts';
import * as fc from 'fast-check';
import { copy, fillDown, paste, single } from './grid-model.ts';

const size = { rows: 4, columns: 3 };
const cell = (row, column) => ({ row, column });
const brief = (edits) => edits.map(({ row, column, text }) => `${row}${column}:${text}`).join(' ');

test('a block goes in from the top left, and what has no room is counted', () => {
  const { edits, lost } = paste('a\t"b\n""c"""\tx\r\n24" wide\t\r\n', single(cell(1, 1)), size);
  assert.deepEqual([brief(edits), lost], ['11:a 12:b\n"c" 21:24" wide 22:', 1]);
});

test('one value fills the range, and fill down takes the top row or the one above', () => {
  const range = { active: cell(2, 0), corner: cell(1, 1) };
  const read = ({ row, column }) => `r${row}c${column}`;
  assert.equal(brief(paste('5\n', range, size).edits), '10:5 11:5 20:5 21:5');
  assert.equal(brief(fillDown(range, read)), '10:r1c0 11:r1c1 20:r1c0 21:r1c1');
  assert.equal(brief(fillDown(single(cell(2, 0)), read)), '20:r1c0');
});

test('what is copied pastes back the same', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ' ') });
  await check(
    fc.property(fc.array(text, { minLength: 4, maxLength: 4 }), (texts) => {
      const copied = copy(
        { active: cell(0, 0), corner: cell(1, 1) },
        ({ row, column }) => texts[2 * row + column],
      );
      assert.deepEqual(
        paste(copied, single(cell(0, 0)), size).edits.map((edit) => edit.text),
        texts,
      );
    }),
  );
});
