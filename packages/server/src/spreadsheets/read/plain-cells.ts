import { holdsNumber, type PlainCell } from '@varia/core/catalogue/field-table.ts';
import {
  plainProductFields,
  plainVariationFields,
  productFields,
  variationFields,
  type PlainProductFields,
  type PlainVariationFields,
} from '@varia/core/catalogue/product-fields.ts';
import type { Given } from '../../catalogue/plan/rows.ts';
import type { TableRow } from '../tables/table.ts';
import type { MappedSheet } from './mapped-sheet.ts';

/* Reads the cells of every plain field that core's table declares. */

const readers: Record<PlainCell, (sheet: MappedSheet, row: TableRow, header: string) => unknown> = {
  text: (sheet, row, header) => sheet.name(row, header),
  code: (sheet, row, header) => sheet.code(row, header),
  count: (sheet, row, header) => sheet.count(row, header, { zeroIsNone: true }),
};

interface Column {
  name: string;
  header: string;
  cell: PlainCell;
}

const ofProduct: Column[] = plainProductFields.map((name) => ({ name, ...productFields[name] }));
const ofVariation: Column[] = plainVariationFields.map((name) => ({ name, ...variationFields[name] }));

export const countHeaders = [...ofProduct, ...ofVariation].filter(holdsNumber).map(({ header }) => header);

const read = (columns: Column[], sheet: MappedSheet, row: TableRow): object =>
  Object.fromEntries(
    columns.flatMap(({ name, header, cell }) =>
      sheet.raw(row, header) ? [[name, readers[cell](sheet, row, header)]] : [],
    ),
  );

export const readProductCells = (sheet: MappedSheet, row: TableRow): Given<PlainProductFields> =>
  read(ofProduct, sheet, row);

export const readVariationCells = (sheet: MappedSheet, row: TableRow): Given<PlainVariationFields> =>
  read(ofVariation, sheet, row);
