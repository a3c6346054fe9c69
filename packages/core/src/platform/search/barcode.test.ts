import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../../testing/samples.ts';
import { barcodeForms, barcodeKey, hasCheckDigit, isSameBarcode } from './barcode.ts';
import { searchTerms, searchText } from './terms.ts';

const upc = fc
  .stringMatching(/^\d{11}$/)
  .map((digits) => Array.from({ length: 10 }, (_, last) => digits + last).find(hasCheckDigit));

test('every way to scan a GTIN finds every way to store it', async () => {
  await check(
    fc.property(upc, (code) => {
      const stored = [code, `0${code}`, `00${code}`, `0100${code}`, `(01)00${code}`];
      const scanned = [
        ...stored,
        `]E00${code}`,
        `]C10100${code}`,
        `]d20100${code}10LOT-7`,
        ` https://id.gs1.org/01/00${code}`,
      ];
      for (const scan of scanned) {
        for (const own of stored) {
          assert.ok(isSameBarcode(own, scan) && barcodeForms(scan).includes(own), `${scan} for ${own}`);
          assert.ok(
            searchTerms(scan).every((term) => searchText([own]).includes(term)),
            `${scan} in ${own}`,
          );
        }
      }
    }),
  );
});

test('a case of the item is another barcode, and a code that is no GTIN stays as it is', () => {
  assert.equal(isSameBarcode('4006381333931', '14006381333938'), false);
  assert.equal(isSameBarcode('0042', '42'), false);
  assert.deepEqual([']C0AB-007', 'AB-007', '00000096385074', '0104006381333930'].map(barcodeKey), [
    'AB-007',
    'AB-007',
    '96385074',
    '0104006381333930',
  ]);
});
