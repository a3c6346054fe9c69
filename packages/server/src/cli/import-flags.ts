import type { ImportChoices } from '@varia/core/api/endpoints/imports.ts';
import { isCurrencyCode } from '@varia/core/pricing/currency-signs.ts';
import { NameSchema } from '@varia/core/validation/fields.ts';
import * as v from 'valibot';
import { UserError } from '../platform/errors/user-error.ts';
import { dataOption, readArguments } from './arguments.ts';

const text = { type: 'string' } as const;
const flag = { type: 'boolean', default: false } as const;

export const readImportFlags = (args: string[]) =>
  readArguments({
    args,
    allowPositionals: true,
    options: {
      ...dataOption,
      'dry-run': flag,
      json: flag,
      'skip-refused': flag,
      currency: text,
      decimal: { type: 'string', multiple: true },
      afresh: flag,
      separate: flag,
      'take-back': flag,
      encoding: text,
      sheet: text,
      'header-row': text,
      column: { type: 'string', multiple: true },
      price: text,
      supplier: text,
      'price-is': text,
      refused: text,
      changes: text,
      undo: text,
    },
  });

export type ImportFlags = ReturnType<typeof readImportFlags>['values'];

/** The flag's value as `read` has it, which gives undefined for one that it does not take. */
function checked<Value>(
  name: string,
  given: string | undefined,
  takes: string,
  read: (given: string) => Value | undefined,
): Value | undefined {
  const value = given === undefined ? undefined : read(given);
  if (given !== undefined && value === undefined)
    throw new UserError(`--${name} takes ${takes}, not "${given}".`);
  return value;
}

export function choicesOf(flags: ImportFlags): ImportChoices {
  if (flags['price-is'] !== undefined && flags.supplier === undefined)
    throw new UserError('--price-is goes with --supplier. Without one, use --column "HEADER=Cost".');
  const columns = flags.column?.map((given) =>
    checked(
      'column',
      given,
      'a pair such as "Art. no=SKU"',
      () => /^(.+)=([^=]*)$/s.exec(given) ?? undefined,
    ),
  );
  const marks = (flags.decimal ?? []).map((given) => {
    const [, column = '', mark] =
      checked(
        'decimal',
        given,
        'point or comma',
        () => /^(?:(.+)=)?(point|comma)$/s.exec(given) ?? undefined,
      ) ?? [];
    return [column.trim(), mark === 'point' ? '.' : ','] as const;
  });
  const ofColumns = marks.filter(([column]) => column !== '');
  return {
    sheet: flags.sheet,
    encoding: flags.encoding,
    headerRow: checked('header-row', flags['header-row'], 'a row’s number', (given) =>
      /^[1-9]\d{0,5}$/.test(given) ? Number(given) : undefined,
    ),
    currency: checked('currency', flags.currency, 'a code such as EUR', (given) =>
      [given.toUpperCase()].find(isCurrencyCode),
    ),
    decimalMark: marks.findLast(([column]) => column === '')?.[1],
    decimalMarks: ofColumns.length > 0 ? Object.fromEntries(ofColumns) : undefined,
    afresh: flags.afresh || undefined,
    rowsAreProducts: flags.separate || undefined,
    takeBack: flags['take-back'] || undefined,
    columns:
      columns &&
      Object.fromEntries(columns.map((pair) => [pair?.[1]?.trim() ?? '', pair?.[2]?.trim() ?? ''])),
    priceColumn: flags.price === 'none' ? '' : flags.price,
    supplier: checked('supplier', flags.supplier, 'a name', (given) =>
      v.is(NameSchema, given) ? v.parse(NameSchema, given) : undefined,
    ),
    priceIs: checked('price-is', flags['price-is'], 'cost or price', (given) =>
      (['cost', 'price'] as const).find((each) => each === given),
    ),
  };
}
