import { headersOf } from '../catalogue/field-table.ts';
import { productFields, variationFields } from '../catalogue/product-fields.ts';
import { msg } from '../platform/i18n/translate.ts';

/** What each unit is in centimetres, or in kilograms. */
export const units = {
  length: { mm: '0.1', cm: '1', m: '100', in: '2.54', ft: '30.48', yd: '91.44' },
  weight: { g: '0.001', kg: '1', lb: '0.45359237', oz: '0.028349523125' },
} as const;

export type Measure = keyof typeof units;

/** What a column can hold, each under its header in Varia's own layout. A measure's header adds its unit. */
export const fieldGroups = {
  [msg('Product')]: headersOf(productFields),
  [msg('Variation')]: [...headersOf(variationFields), msg('Size'), msg('Variation ID'), msg('Exported')],
  [msg('Price rows')]: [msg('Break from'), msg('Break price'), msg('Break currency')],
  [msg('Packing')]: [
    msg('Pieces per carton'),
    msg('Carton size'),
    msg('Carton length'),
    msg('Carton width'),
    msg('Carton height'),
    msg('Carton tare'),
    msg('Carton net weight'),
    msg('Carton gross weight'),
    msg('Packing style'),
    msg('Carton type'),
    msg('Carton label'),
    msg('Carton net share'),
    msg('Carton may lie'),
    msg('Carton max on top'),
  ],
} as const;

/**
 * What the columns of other people's files can hold besides: how their rows belong together, and what
 * changes their prices. `Option 2 name` and so on follow the first pair.
 */
export const structureFields = [
  msg('Parent'),
  msg('Row type'),
  msg('Row ID'),
  msg('List of variations'),
  msg('Short description'),
  msg('Surcharge'),
  msg('Pieces priced'),
  msg('Weight unit'),
  msg('Length unit'),
  msg('Option names'),
  msg('Option values'),
  'Option 1 name',
  'Option 1 value',
] as const;

/** An export has these for reading only, and an import passes over them. */
export const calculatedFields = ['Calculated packing cost', 'Calculated margin %'] as const;

/** A cell with this text empties its field. An empty cell leaves the field as it is. */
export const CLEAR = '[clear]';

export type Field = (typeof structureFields)[number] | (typeof fieldGroups)[keyof typeof fieldGroups][number];

export function measureOf(field: string): Measure | undefined {
  if (/^(Carton (\d+ )?)?(size|length|width|height)$/i.test(field)) return 'length';
  return /^(Net weight|Material weights|Tare by material|Carton (\d+ )?(tare|net weight|gross weight))$/.test(
    field,
  )
    ? 'weight'
    : undefined;
}

/** A target is the header that a column would have in Varia's own layout, such as `Net weight (lb)`. */
export const targetOf = (field: string, unit?: string) => (unit ? `${field} (${unit})` : field);

export function partsOf(target: string): { field: string; unit?: string } {
  const [, field, unit] = /^([^:]+) \((\w+)\)$/.exec(target) ?? [];
  return field ? { field, unit } : { field: target };
}
