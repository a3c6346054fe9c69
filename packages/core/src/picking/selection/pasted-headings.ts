import { inAllLanguages } from '../../platform/papers/words.ts';
import { fold } from '../../platform/search/fold.ts';
import { unitMeant } from '../../platform/money/unit-words.ts';

/** Headings are compared without case, accents, punctuation or a unit: `Art.-Nr.` is `artnr`. */
const headingKey = (heading: string) =>
  fold(heading)
    .replace(/\(.*\)$|, (cm|kg).*/, '')
    .replace(/[^\p{L}\d/]/gu, '');

const oneOf = (headings: string[]) => new RegExp(`^(${headings.map(headingKey).join('|')})$`);

/** Each from the surest name to the least sure. */
const CODE_HEADINGS = [
  /^(variant|variation|our|your|item|product|supplier|vendor|buyer|customer|lineitem)?sku$/,
  oneOf([...inAllLanguages('sku'), 'Artikelnummer', 'Artikelnr.', 'Référence', 'Referencia', 'Código']),
  /^(barcode|ean(13)?|gtin|upc)$/,
  oneOf(inAllLanguages('buyerItem')),
  /^(item|article|product)?code$|^(item|article|product)(no|number)$/,
  /^(item|article|artikel|product)$/,
];
const QUANTITY_HEADINGS = [
  /^(order(ed)?(quantity|qty)|bestellmenge|quantitecommandee)$/,
  oneOf([
    'Quantity',
    'Qty',
    'Menge',
    'Anzahl',
    'Quantité',
    'Qté',
    'Cantidad',
    'Cant.',
    'Số lượng',
    'SL',
    '数量',
  ]),
  oneOf([...inAllLanguages('pieces'), 'Pieces', 'Units', 'Stück', 'Stückzahl']),
];

const UNIT_HEADING = oneOf([...inAllLanguages('unit'), 'UoM', 'ĐVT']);

/** Columns of numbers that are never the quantity: those of Varia's own price list, and sums of money. */
const OTHER_FIGURES = [
  oneOf(
    inAllLanguages(
      'minimumOrder',
      'fromQuantity',
      'amount',
      'cartons',
      'netWeight',
      'grossWeight',
      'hsCode',
      'validUntil',
      'size',
      'carton',
    ),
  ),
  new RegExp(`/|${inAllLanguages('price').map(headingKey).join('|')}|cost|total|amount|moq`),
];

export interface Columns {
  code: number;
  /** Null when no heading says which it is. */
  quantity: number | null;
  /** The unit that the quantity's heading names, such as `ctns`, or else the place of a column of units. */
  unit: string | number;
  /** The columns that are known to hold something else. */
  others: number[];
  width: number;
}

/** What a row says of the rows under it, or null if it is no row of headings. */
export function columnsOf(cells: string[]): Columns | null {
  const keys = cells.map(headingKey);
  const placeOf = (headings: RegExp[]) =>
    headings.map((heading) => keys.findIndex((key) => heading.test(key))).find((index) => index >= 0) ?? null;
  const code = placeOf(CODE_HEADINGS);
  // A row with a number in it is a line, even if its note reads like a heading.
  if (code === null || keys.some((key) => /^\d+(pcs?|pieces?|stk|x)?$/.test(key))) return null;
  const isOther = (key: string) => [...OTHER_FIGURES, ...CODE_HEADINGS].some((heading) => heading.test(key));
  const quantity = placeOf(QUANTITY_HEADINGS);
  const [, named = ''] = /\((?:in )?(.*)\)$/.exec(cells[quantity ?? -1] ?? '') ?? [];
  return {
    code,
    quantity,
    unit: unitMeant(named) ? named : (placeOf([UNIT_HEADING]) ?? ''),
    others: keys.flatMap((key, index) => (isOther(key) ? index : [])),
    width: cells.length,
  };
}
