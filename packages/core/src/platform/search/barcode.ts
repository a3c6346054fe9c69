/*
 * One item has one GTIN, which is printed as EAN-8, UPC-A, EAN-13 or GTIN-14: the same digits with more or
 * fewer zeros in front. A scanner may put a symbology identifier such as `]E0` before it, and a GS1 label
 * has it behind the application identifier `01`, often followed by a lot number or a date.
 */

const GTIN_LENGTHS = [8, 12, 13, 14];
const SYMBOLOGY = /^\][A-Za-z][\dA-Za-z]/;

export function hasCheckDigit(digits: string): boolean {
  const weighted = Array.from(
    digits.padStart(14, '0'),
    (digit, index) => Number(digit) * (index % 2 ? 1 : 3),
  );
  return weighted.reduce((sum, each) => sum + each) % 10 === 0;
}

/** The GTIN in a barcode, as 14 digits, or null if it holds none. */
export function gtinOf(barcode: string): string | null {
  const code = barcode.trim().replace(SYMBOLOGY, '');
  if (/^\d+$/.test(code) && GTIN_LENGTHS.includes(code.length)) return code.padStart(14, '0');
  const [, labelled] = /^(?:01|\(01\) ?|https?:\/\/\S*\/01\/)(\d{14})/.exec(code) ?? [];
  return labelled && hasCheckDigit(labelled) ? labelled : null;
}

/** The form in which barcodes are compared: a GTIN at its shortest, and any other code without its prefix. */
export function barcodeKey(barcode: string): string {
  const gtin = gtinOf(barcode);
  if (gtin === null) return barcode.trim().replace(SYMBOLOGY, '') || barcode.trim();
  const significant = gtin.replace(/^0+/, '').length;
  return gtin.slice(-(GTIN_LENGTHS.find((length) => length >= significant) ?? 14));
}

/** The ways in which the catalogue may have this barcode written. */
export function barcodeForms(barcode: string): string[] {
  const key = barcodeKey(barcode);
  const gtin = gtinOf(barcode);
  const padded = gtin
    ? [...GTIN_LENGTHS.map((length) => gtin.slice(-length)), `01${gtin}`, `(01)${gtin}`]
    : [];
  return [...new Set([barcode.trim(), key, ...padded])].filter((form) => barcodeKey(form) === key);
}

export const isSameBarcode = (own: string | null, other: string) =>
  own !== null && barcodeKey(own) === barcodeKey(other);
