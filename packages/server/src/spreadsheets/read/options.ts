import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { unescapeName, splitAt } from '../../catalogue/plan/lists.ts';
import type { TableRow } from '../tables/table.ts';
import type { MappedSheet } from './mapped-sheet.ts';
import colourNames from 'color-name';

/* The three ways in which a row gives its options: a column for each type, pairs of columns, or lists in one cell. */

export interface Option {
  name: string;
  value: string;
}

/** What a variation has for an option in which it is sold with any value. */
export const ANY = 'Any';
/** A shop's way of saying that a product has no options. */
const PLACEHOLDER = /^default (title|option value|variant)$/i;

const COLOUR_CODE = String.raw`#[\da-f]{3,8}(?:\|#[\da-f]{3,8})*|(?:rgb|hsl)a?\([\d\s.,%]+\)`;
const BEFORE_NAME = new RegExp(String.raw`(?<=^|[;=|]|: )(?:${COLOUR_CODE}|([a-z]+)):(?=\S)`, 'gi');
const AFTER_NAME = new RegExp(String.raw`(?<=\S)(?: ?\[(?:${COLOUR_CODE})\]|:#[\da-f]{6}\b)`, 'gi');

/** Shops put a swatch beside a colour's name: `rgb(170,0,0):Red`, `black:Black`, `Red[#aa0000]` or `Red:#aa0000`. */
const withoutSwatches = (text: string | undefined) =>
  text
    ?.replace(AFTER_NAME, '')
    .replace(BEFORE_NAME, (swatch, word?: string) =>
      word === undefined || Object.hasOwn(colourNames, word) ? '' : swatch,
    );

/** `size=S,colour=Red` or `Size: S | Colour: Red`. Undefined if an item has no name. */
export function namedOptions(text: string): Option[] | undefined {
  const spelledOut = [...text.matchAll(/Name=([^|]+)\|Value=([^|]+?)(?=\|?\s*Type=|\||$)/g)];
  const items =
    spelledOut.length > 0
      ? spelledOut
      : text.split(/\s*[|;,]\s*(?=[^|;,:=]+[:=])/).map((item) => /^([^:=]+)[:=](.+)$/s.exec(item));
  const options = items.flatMap((item) =>
    item ? { name: item[1]?.trim() ?? '', value: item[2]?.trim() ?? '' } : [],
  );
  return options.length === items.length ? options : undefined;
}

/** `lender` is another row of the product, for the names that this one leaves out. */
function fromPairs(sheet: MappedSheet, row: TableRow, lender: TableRow): Option[] {
  return sheet.pairNumbers.flatMap((number) => {
    const nameField = `Option ${number} name`;
    const valueField = `Option ${number} value`;
    const own = sheet.name(row, nameField);
    const value = withoutSwatches(sheet.name(row, valueField));
    if (sheet.layout === 'woocommerce') return own ? { name: own, value: unescapeName(value ?? ANY) } : [];
    if (value === undefined || PLACEHOLDER.test(value)) return [];
    const name = sheet.has(nameField) ? (own ?? sheet.name(lender, nameField)) : `Option ${number}`;
    return name
      ? { name, value }
      : (sheet.refuse(
          row,
          valueField,
          'option_without_name',
          t('No row of this product gives this option a name.'),
        ) ?? []);
  });
}

function fromLists(sheet: MappedSheet, row: TableRow, lender: TableRow): Option[] {
  const text = withoutSwatches(sheet.name(row, 'Option values', limits.descriptionLength));
  if (text === undefined) return [];
  const itemsOf = (list: string) => list.split(/\s*\|\s*/);
  const listed = sheet.name(row, 'Option names') ?? sheet.name(lender, 'Option names');
  const names = listed === undefined ? undefined : itemsOf(listed);
  const values = itemsOf(text);
  const options = names
    ? names.map((name, index) => ({ name, value: values[index] ?? '' }))
    : namedOptions(text);
  if (options && (!names || names.length === values.length)) return options;
  const message = names
    ? t('The product has the options {names}, and the row needs one value for each, with | between them.', {
        names: names.join(', '),
      })
    : t('The row does not say which option each value is for. Write them as Size: S | Colour: Red.');
  return sheet.refuse(row, 'Option values', 'missing_value', message) ?? [];
}

/** Where a row gives its options, for its refusal. */
const firstOptionField = ({ headers }: MappedSheet) =>
  headers.find(({ field }) => /^option /i.test(field))?.field ?? 'SKU';

export function optionsOf(sheet: MappedSheet, row: TableRow, lender = row): Option[] {
  const inColumns = sheet.filledOfKind(row, 'option').map(({ field, name = '' }) => ({
    name,
    value: (sheet.layout === 'own' ? sheet.name(row, field) : withoutSwatches(sheet.name(row, field))) ?? '',
  }));
  const others = [...fromPairs(sheet, row, lender), ...fromLists(sheet, row, lender)];
  const options = [...inColumns, ...others];
  const refuse = (code: string, message: string) => sheet.refuse(row, firstOptionField(sheet), code, message);
  const several = sheet.layout === 'other' && others.find(({ value }) => /\||\S;\S|\p{L},\p{L}/u.test(value));
  if (several)
    refuse(
      'several_values',
      t('"{value}" lists several values of {name}. Give each variation a row.', {
        value: several.value.slice(0, 40),
        name: several.name,
      }),
    );
  if (
    others.some(
      ({ name, value }) =>
        name === '' || value === '' || Math.max(name.length, value.length) > limits.nameLength,
    )
  )
    refuse(
      'missing_value',
      t('Each option needs a name and a value, of up to {nameLength} characters.', {
        nameLength: limits.nameLength,
      }),
    );
  if (others.length > 0 && new Set(options.map(({ name }) => nameKey(name))).size < options.length)
    refuse('repeated_option', t('The row gives one option twice.'));
  return options;
}

/** What a product's own row lists as the values of each option, such as `Small;Large`. */
export function listedOptions(sheet: MappedSheet, row: TableRow): { name: string; values: string[] }[] {
  const separator = sheet.layout === 'woocommerce' ? ',' : ';|';
  return sheet.pairNumbers.flatMap((number) => {
    const text = withoutSwatches(sheet.raw(row, `Option ${number} value`));
    if (text === undefined || PLACEHOLDER.test(text)) return [];
    const values = splitAt(text, separator).map(unescapeName);
    return {
      name: sheet.name(row, `Option ${number} name`) ?? `Option ${number}`,
      values: [...new Set(values)],
    };
  });
}

/** Whether it names options, which the other rows of its product can then leave unnamed. */
export const namesOptions = (sheet: MappedSheet, row: TableRow) =>
  sheet.raw(row, 'Option names') !== undefined ||
  sheet.pairNumbers.some((number) => sheet.raw(row, `Option ${number} name`));
