import { headerKey } from '../tables/table.ts';
import { guessTarget } from './aliases.ts';
import { ownHeader } from './own-headers.ts';

/** Each field's header in Shopify's older exports, then in its newer ones where that differs. */
const headers = [
  ['handle', 'Handle', 'URL handle'],
  ['title', 'Title'],
  ['description', 'Body (HTML)', 'Description'],
  ['category', 'Product Category'],
  ['type', 'Type'],
  ['tags', 'Tags'],
  ['status', 'Status'],
  ['published', 'Published', 'Published on online store'],
  ['name1', 'Option1 Name'],
  ['name2', 'Option2 Name'],
  ['name3', 'Option3 Name'],
  ['value1', 'Option1 Value'],
  ['value2', 'Option2 Value'],
  ['value3', 'Option3 Value'],
  ['sku', 'Variant SKU', 'SKU'],
  ['barcode', 'Variant Barcode', 'Barcode', 'Variant Barcodes', 'Barcodes'],
  ['price', 'Variant Price', 'Price'],
  ['cost', 'Cost per item'],
  ['grams', 'Variant Grams', 'Weight value (grams)'],
  ['image', 'Image Src', 'Product image URL'],
  ['variantImage', 'Variant Image', 'Variant image URL'],
  ['material', 'Material (product.metafields.custom.material)', 'Material'],
] as const;

export type ShopifyField = (typeof headers)[number][0];

const fields = new Map(
  headers.flatMap(([field, ...names]) => names.map((name) => [headerKey(name), field] as const)),
);

export function shopifyField(header: string): ShopifyField | undefined {
  return fields.get(headerKey(header));
}

/** Other shops and people have a `Handle` too. Their files are mapped, if they have a column that Shopify's would lose. */
export function isShopifyHeader(cells: string[]): boolean {
  const found = new Set(cells.flatMap((cell) => shopifyField(cell) ?? []));
  const isTelling = cells.some(
    (cell) => shopifyField(cell) && /^(option\d|variant|body|urlhandle)/.test(headerKey(cell)),
  );
  const hasOthers = cells.some((cell) => !shopifyField(cell) && (guessTarget(cell) ?? ownHeader(cell)));
  return found.has('handle') && found.size > 1 && (isTelling || !hasOthers);
}
