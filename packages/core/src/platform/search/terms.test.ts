import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../../testing/samples.ts';
import { fold, nameKey } from './fold.ts';
import { searchTerms, searchText } from './terms.ts';

const finds = (query, ...fields) => searchTerms(query).every((term) => searchText(fields).includes(term));

test('folding drops case and accents, also of letters that Unicode does not take apart', () => {
  assert.equal(fold(' Ghế  ĐẨU Łódź Søren STRAẞE İstanbul '), 'ghe dau lodz soren strasse istanbul');
});

test('names that differ in case, spacing or composition are the same, and those that differ in accents are not', () => {
  assert.equal(nameKey(' ＡＤＭＩＮ '), 'admin');
  assert.equal(nameKey('Cafe\u0301  Straße'), nameKey('CAFÉ STRASSE'));
  assert.notEqual(nameKey('bàn'), nameKey('bán'));
});

test('a short term finds the start of a word, and a longer one any part of it', () => {
  assert.ok(finds('o', 'Oslo chair') && finds('ch', 'Oslo chair') && finds('hai', 'Oslo chair'));
  assert.ok(!finds('ai', 'Oslo chair'));
});

test('a term does not run from one field into the next', () => {
  assert.ok(finds('oak-l', 'OSL-OAK-L'));
  assert.ok(!finds('oak-l', 'Oak', 'Large'));
});

test('any text finds itself, with terms that a trigram index can look up and that hold no syntax', async () => {
  await check(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (text) => {
      assert.ok(finds(text, text));
      for (const term of searchTerms(text)) {
        assert.ok(Array.from(term).length >= 3);
        assert.doesNotMatch(term, /["%_*\\|]/);
      }
    }),
  );
});
