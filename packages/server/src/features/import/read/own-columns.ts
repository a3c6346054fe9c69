import { nameKey } from '@varia/core/search/fold.ts';
import { mustGet } from '../../../db/rows.ts';
import { currencySigns, isCurrencyCode } from '../../lookups/iso-currencies.ts';
import type { Problems } from '../problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../rows.ts';
import type { DecimalMark } from './numbers.ts';
import { headerKey, Sheet } from './sheet.ts';
import { listOf, readAmount, readStatus, warnOfUnreadColumns } from './common-cells.ts';
import type { Table, TableRow } from './table.ts';

/* Varia's own layout: a row for each variation. A field is its header's key, with a carton's number written out. */

const PLAIN = [
  'Variation ID',
  'Product code',
  'Product name',
  'Description',
  'Status',
  'Category',
  'Materials',
  'HS code',
  'Country of origin',
  'SKU',
  'Barcode',
  'ERP id',
  'Currency',
  'Packing style',
].map(headerKey);
const NUMBERS = [
  'Price',
  'Cost',
  'Minimum order',
  'Length (cm)',
  'Width (cm)',
  'Height (cm)',
  'Net weight (kg)',
  'Pieces per carton',
].map(headerKey);
const CARTON = /^carton([1-9]\d?)?(type|lengthcm|widthcm|heightcm|tarekg|label|netshare)$/;
const OPTION = /^option\s*:\s*(\S.*)$/is;

function ownField(header: string): string | undefined {
  const [key, type] = [headerKey(header), OPTION.exec(header)?.[1]];
  if (type !== undefined) return `option ${nameKey(type)}`;
  const [, number = '1', measure] = CARTON.exec(key) ?? [];
  if (measure) return `carton ${number} ${measure}`;
  return PLAIN.includes(key) || NUMBERS.includes(key) ? key : undefined;
}

export function isOwnHeader(cells: string[]): boolean {
  const found = new Set(cells.flatMap((cell) => ownField(cell) ?? []));
  return found.size > 1 && ['variationid', 'productcode', 'sku'].some((field) => found.has(field));
}

export function readOwnColumns(
  table: Table,
  { currency: fileCurrency, decimalMark }: { currency: string; decimalMark?: DecimalMark },
  problems: Problems,
): CatalogueRows {
  const sheet = new Sheet(table, ownField, problems);
  const fields = table.header.cells.flatMap((cell) => ownField(cell) ?? []);
  const options = table.header.cells.flatMap((cell) => OPTION.exec(cell)?.[1]?.replace(/\s+/g, ' ') ?? []);
  const cartonCount = Math.max(0, ...fields.map((field) => Number(/^carton (\d+)/.exec(field)?.[1] ?? 0)));
  sheet.findDecimalMarks(
    fields.filter((field) => NUMBERS.includes(field) || /^carton .*(cm|kg|share)$/.test(field)),
    decimalMark,
  );

  const signs = new Map<string, string[]>();
  const signsOf = (code: string) => signs.get(code) ?? mustGet(signs.set(code, currencySigns(code)), code);
  const measure = (row: TableRow, field: string, unit: string) =>
    sheet.number(row, field, [unit], `is not in ${unit}.`)?.round(6).toNumber();
  function count(row: TableRow, field: string) {
    const value = measure(row, field, 'pcs');
    return value === undefined || (Number.isInteger(value) && value >= 1 && value <= 1e6)
      ? value
      : sheet.refuse(row, field, 'not_a_count', `${value} is not a whole number from 1 to 1,000,000.`);
  }
  function side(row: TableRow, field: string) {
    const value = measure(row, field, 'cm');
    return value === undefined || (value > 0 && value <= 1e5)
      ? value
      : sheet.refuse(
          row,
          field,
          'not_a_size',
          `${value} cm is no size. Leave the cell empty if it is not known.`,
        );
  }

  function packingOf(row: TableRow): VariationRow['packing'] {
    const cartons = Array.from({ length: cartonCount }, (_, index) => {
      const field = (name: string) => `carton ${index + 1} ${name}`;
      return {
        lengthCm: side(row, field('lengthcm')),
        widthCm: side(row, field('widthcm')),
        heightCm: side(row, field('heightcm')),
        tareKg: measure(row, field('tarekg'), 'kg'),
        label: sheet.name(row, field('label')),
        typeName: sheet.name(row, field('type')),
        netShare: measure(row, field('netshare'), '%'),
      };
    });
    const given = cartons.slice(
      0,
      cartons.findLastIndex((carton) => Object.values(carton).some((value) => value !== undefined)) + 1,
    );
    const piecesPerCarton = count(row, 'piecespercarton');
    const styleName = sheet.name(row, 'packingstyle');
    return given.length > 0 || piecesPerCarton !== undefined || styleName !== undefined
      ? { styleName, piecesPerCarton, cartons: given }
      : undefined;
  }

  function productOf(row: TableRow): ProductRow {
    const code = sheet.name(row, 'currency')?.toUpperCase();
    const currency =
      code === undefined || isCurrencyCode(code)
        ? code
        : sheet.refuse(
            row,
            'currency',
            'unknown_currency',
            `"${code.slice(0, 40)}" is not a currency. Use a code such as EUR.`,
          );
    const amount = (field: string) =>
      readAmount(sheet, row, field, currency ?? fileCurrency, signsOf(currency ?? fileCurrency));
    const own = options.flatMap((name) => {
      const value = sheet.name(row, `option ${nameKey(name)}`);
      return value === undefined ? [] : { name, value };
    });
    return {
      row: row.row,
      code: sheet.code(row, 'productcode') ?? '',
      name: sheet.name(row, 'productname'),
      description: sheet.longText(row, 'description'),
      status: readStatus(sheet, row, 'status'),
      category: listOf(sheet.name(row, 'category'), '>'),
      materials: listOf(sheet.name(row, 'materials'), ';'),
      hsCode: sheet.code(row, 'hscode'),
      countryOfOrigin: sheet.name(row, 'countryoforigin'),
      minimumOrderQuantity: count(row, 'minimumorder'),
      typeNames: own.length > 0 ? own.map(({ name }) => name) : undefined,
      variations: [
        {
          row: row.row,
          values: own.map(({ value }) => value),
          id: sheet.name(row, 'variationid')?.toLowerCase(),
          sku: sheet.code(row, 'sku'),
          barcode: sheet.code(row, 'barcode'),
          erpId: sheet.code(row, 'erpid'),
          price: amount('price'),
          cost: amount('cost'),
          currency,
          lengthCm: side(row, 'lengthcm'),
          widthCm: side(row, 'widthcm'),
          heightCm: side(row, 'heightcm'),
          netWeightKg: measure(row, 'netweightkg', 'kg'),
          packing: packingOf(row),
        },
      ],
    };
  }

  const products = sheet.rows.map(productOf);
  warnOfUnreadColumns(sheet);
  return {
    products,
    isRowByRow: true,
    columns: {
      name: sheet.columnName('productname') ?? 'Product name',
      sku: sheet.columnName('sku'),
      options: sheet.columnName(fields.find((field) => field.startsWith('option ')) ?? 'sku'),
    },
  };
}
