import { headerKey } from '../tables/table.ts';

const PLAIN = new Set([
  'id',
  'type',
  'sku',
  'name',
  'published',
  'shortdescription',
  'description',
  'regularprice',
  'categories',
  'tags',
  'images',
  'parent',
  'gtinupceanorisbn',
]);

/** A field is its header's key, without the unit of a measure. */
export function wooField(header: string): string | undefined {
  const key = headerKey(header);
  if (PLAIN.has(key) || /^attribute\d+(name|values)$/.test(key)) return key;
  return /^(weight|length|width|height)(kg|g|lbs|oz|m|cm|mm|in|yd)$/.exec(key)?.[1];
}

export function isWooHeader(cells: string[]): boolean {
  const found = new Set(cells.map(wooField));
  return (
    found.has('type') &&
    (found.has('id') || found.has('sku')) &&
    ['regularprice', 'published', 'attribute1name'].some((field) => found.has(field))
  );
}
