import { isCurrencyCode } from '@varia/core/platform/money/currency-signs.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import {
  calculatedFields,
  fieldGroups,
  measureOf,
  structureFields,
  units,
} from '@varia/core/spreadsheets/fields.ts';
import { headerKey } from '../tables/table.ts';

export interface OwnHeader {
  /** One of `fieldGroups`, `Carton 2 length` and the like, or a key made of `kind` and `name`. */
  field: string;
  /** Of a measure, or the currency of an amount. */
  unit?: string;
  kind?: 'option' | 'attribute' | 'name' | 'description';
  /** The variation type, the attribute with what stands in its brackets, or the language's code. */
  name?: string;
}

/** The column that a download of refused rows adds, and that an import passes over. */
export const REASON_HEADER = 'Reason refused';

const plain = new Map<string, OwnHeader>(
  [...Object.values(fieldGroups).flat(), ...structureFields, ...calculatedFields].flatMap((field) => {
    const measure = measureOf(field);
    return [undefined, ...(measure ? Object.keys(units[measure]) : [])].map(
      (unit) => [headerKey(field + (unit ?? '')), { field, unit }] as const,
    );
  }),
);

function named(header: string): OwnHeader | undefined {
  const [, prefix, rest] = /^(option|attribute)\s*:\s*(\S.*)$/is.exec(header) ?? [];
  const [, text, language] =
    /^(?:product\s*)?(name|description)\s*\[\s*([a-z]{2,3}(?:[-_][a-z\d]{2,8})*)\s*\]$/i.exec(header) ?? [];
  const kind = (['option', 'attribute', 'name', 'description'] as const).find(
    (each) => each === (prefix ?? text)?.toLowerCase(),
  );
  const name = rest?.replace(/\s+/g, ' ') ?? language?.toLowerCase().replaceAll('_', '-');
  return kind && name ? { field: `${kind} ${nameKey(name)}`, kind, name } : undefined;
}

/** What a header means in Varia's own layout. */
export function ownHeader(header: string): OwnHeader | undefined {
  const key = headerKey(header);
  const [, amount, currency = ''] = /^(price|cost)([a-z]{3})$/.exec(key) ?? [];
  if (amount && isCurrencyCode(currency.toUpperCase()))
    return { field: amount === 'price' ? 'Price' : 'Cost', unit: currency.toUpperCase() };
  const [, pair, side] = /^option([1-9]\d?)(name|value)$/.exec(key) ?? [];
  if (pair) return { field: `Option ${pair} ${side}` };
  const [, group, number = '1', part] = /^(carton|break)([1-9]\d?)(\D+)$/.exec(key) ?? [];
  const found = named(header) ?? plain.get(part ? group + part : key);
  return found && number !== '1' ? { ...found, field: found.field.replace(' ', ` ${number} `) } : found;
}

/** Whether it says how rows belong together, which no column of Varia's own layout does. */
export const isStructure = (field: string) =>
  field.startsWith('Option ') || structureFields.some((each) => each === field);

/** Whether an export could have this header. A measure's needs its unit. */
export function isOwnHeader(header: string): boolean {
  const own = ownHeader(header);
  return own !== undefined && !isStructure(own.field) && (own.unit !== undefined || !measureOf(own.field));
}
