import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCalendarDate, formatDate, formatTime, readCalendarDate } from './dates.ts';
import { displayFileName } from './file-name.ts';
import { formatCount, formatMoney, formatPriceRange } from './numbers.ts';

process.env.TZ = 'America/Los_Angeles';

test('a timestamp shows as day.month.year and hours:minutes, in local time', () => {
  assert.equal(formatDate('2026-12-25T22:05:00Z'), '25.12.2026');
  assert.equal(formatTime('2026-12-25T22:05:00Z'), '14:05');
  assert.equal(formatDate('2026-03-02T01:00:00Z'), '01.03.2026');
  assert.equal(formatDate('not a date'), '');
});

test('a date string or array shows as day-month-year, with no time-zone shift', () => {
  assert.equal(formatCalendarDate('2026-12-25'), '25-12-2026');
  assert.equal(formatCalendarDate([2026, 1, 5]), '05-01-2026');
  assert.equal(formatCalendarDate('soon'), '');
  assert.equal(formatCalendarDate([2026]), '');
});

test('a typed date is read day first, and one that could be American is not read', () => {
  const typed = ['04-03-2027', ' 4.3.2027 ', '4. 3. 2027', '2027-03-04'];
  assert.deepEqual(typed.map(readCalendarDate), Array(4).fill('2027-03-04'));
  for (const text of ['03/04/2027', '4.3.27', '4-3.2027', '']) assert.equal(readCalendarDate(text), text);
});

test('a stored file name drops its id prefix, and only that', (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  assert.equal(displayFileName('3f2b8c1e-9d4a-4e7b-8a55-0c1d2e3f4a5b_oak_chair.webp'), 'oak_chair.webp');
  assert.equal(warn.mock.callCount(), 0);
});

test('a name of another form comes back unchanged, with a warning', (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  assert.equal(displayFileName('oak_chair.webp'), 'oak_chair.webp');
  assert.match(warn.mock.calls[0].arguments[0], /^Invalid file name format/);
});

test('numbers group their thousands and leave their decimals alone', () => {
  assert.equal(formatMoney('1234567.123456', 'USD'), '1,234,567.123456 USD');
  assert.equal(formatPriceRange({ min: '9.50', max: '1200.00', currency: 'EUR' }), '9.50 – 1,200.00 EUR');
  assert.equal(formatPriceRange({ min: '9.50', max: '9.50', currency: 'EUR' }), '9.50 EUR');
  assert.deepEqual([formatCount(1, 'line'), formatCount(1200, 'line')], ['1 line', '1,200 lines']);
});
