import { partsOf, targetOf } from '@varia/core/spreadsheets/fields.ts';
import { looksNumeric, type Table } from '../tables/table.ts';
import { guessTarget, unitIn } from './aliases.ts';
import { fieldOf, holdsOptions, lacksUnit, namesOtherRows, withField, type Column } from './column.ts';
import { isOwnHeader, isStructure, ownHeader } from './own-headers.ts';
import { piecesPricedIn, scaleOf } from './price-scale.ts';
import { rowKindOf, statusNamed } from './words.ts';
import { unitNamed } from './signs.ts';

/* Varia's first idea of what each column holds, for a file that is no shop's export. */

const NOT_OF_A_PIECE =
  /\b(total|sum|amount|cartons?|ctns?|box|case|pack|doz|100+|kg|old|previous|discount)\b|\b0{3}\b|[x×] ?1[.,]?000|thùng|nghìn|ngàn|箱|万|总/i;

const RETAIL = /\b(m?s?rrp|m?srp|uvp)\b/i;

/** What an ERP or a shop calls a product's type, which says how it is stocked and is no category. */
const KIND_OF_GOODS =
  /^(physical|digital|services?|goods|consumable|storable( product)?|(non-?)?inventory( part)?|stock)$/i;

/** A column such as `Weight unit`, whose cells are units and no numbers. */
function unitFieldNamed(name: string, samples: string[]): string | undefined {
  const isAllOf = (field: string) => samples.length > 0 && samples.every((cell) => unitNamed(cell, field));
  if (
    !/unit|uom|einheit|unidad|đơn vị|单位/i.test(name) ||
    guessTarget(name)?.field === 'Unit' ||
    ownHeader(name)?.field === 'Unit'
  )
    return undefined;
  if (/weight|\bwt\b|gewicht|poids|peso|lượng|重/i.test(name) && isAllOf('Net weight')) return 'Weight unit';
  return /dim|length|size|maß|länge|longu|kích|尺寸|长/i.test(name) && isAllOf('Length')
    ? 'Length unit'
    : undefined;
}

/** Its likely target, or empty. `Handle`, `Parent` and `Variation name` depend on the other columns, and come later. */
function guessed({ name, samples }: Column, all: readonly Column[]): string {
  // Among A, B and C, a column D is no depth.
  if (/^[a-z]$/i.test(name) && !all.some((column) => /^h$/i.test(column.name))) return '';
  if (
    /type|\b(typ|tipo|kind|item)\b/i.test(name) &&
    samples.every((cell) => rowKindOf(cell)) &&
    samples.some((cell) => /^(child|parent)$/.test(rowKindOf(cell) ?? ''))
  )
    return 'Row type';
  const unitField = unitFieldNamed(name, samples);
  if (unitField) return unitField;
  const { field, unit } = guessTarget(name) ?? ownHeader(name) ?? {};
  const isDimensions = samples.some((cell) => /\d\D{0,6}[x×*]\D{0,3}\d.*[x×*]/i.test(cell));
  if (field === 'Option' || (field === 'Size' && !isDimensions)) return `Option: ${name}`;
  if (!field || samples.length === 0 || /^(Handle|Parent|Variation name|Surcharge)$/.test(field)) return '';
  if (field === 'SKU' && /\bid$/i.test(name) && all.some((column) => /\bsku\b/i.test(column.name))) return '';
  if (
    field === 'Option values' &&
    !samples.every(namesItsOption) &&
    !all.some((column) => guessTarget(column.name)?.field === 'Option names')
  )
    return '';
  if (field === 'Pieces priced' && !samples.every((cell) => /^[1-9][\d.,]*$/.test(cell))) return '';
  if (field === 'Category' && samples.every((cell) => KIND_OF_GOODS.test(cell))) return '';
  if (field === 'Status' && !samples.every(statusNamed)) return '';
  // A product type that is `simple` throughout says how the shop sells it, and is no category.
  return field === 'Category' && samples.every((cell) => rowKindOf(cell) && /^[^A-Z]+$/.test(cell))
    ? 'Row type'
    : targetOf(field, unit);
}

const namesItsOption = (cell: string) => /^[^:=]+[:=]/.test(cell);

/** Of `Product id` and `Variant SKU`, the second is the SKU, and of `Product type` and `Category name`, the category. */
const rankOf = ({ name }: Column) =>
  /\bsku\b|unit$|uom$/i.test(name) ? 0 : /(\b|_)(id|type|group)$/i.test(name) ? 2 : 1;

/** Our own headers first. Another gets its likely field unless that is taken. */
function byHeaders(columns: Column[], headers: readonly string[], isOwnLayout: boolean): void {
  for (const column of columns) {
    const header = headers[column.index] ?? '';
    const own = isOwnHeader(header) ? ownHeader(header) : undefined;
    if (own && (isOwnLayout || !withField(columns, own.field)))
      column.target = own.kind ? header : targetOf(own.field, own.unit ?? guessTarget(header)?.unit);
  }
  const namesItsOptions = columns.some(holdsOptions);
  for (const column of columns
    .filter(({ target }) => target === '')
    .toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const guess = guessed(column, columns);
    // Depth is whichever of length and width the sheet has no other column for.
    const isDepth = /^(.* )?d(epth)?\b/i.test(column.name) && withField(columns, 'Length');
    const proposed = { ...column, target: isDepth ? guess.replace('Length', 'Width') : guess };
    const field = fieldOf(proposed);
    if (
      field &&
      !withField(columns, field) &&
      !(isOwnLayout && lacksUnit(proposed, columns)) &&
      !(namesItsOptions && /^option /i.test(field))
    )
      column.target = proposed.target;
  }
  // Beside columns that name each row's options, one for a colour only repeats them or describes the product.
  if (columns.some((column) => holdsOptions(column) && isStructure(fieldOf(column) ?? '')))
    for (const column of columns)
      if (!isOwnHeader(column.name) && column.target.startsWith('Option:')) column.target = '';
}

/** Finds what ties the rows of one product together. */
function byStructure(table: Table, columns: Column[]): void {
  const called = (guess: string) =>
    columns.find(
      ({ name, target, samples }) =>
        target === '' && samples.length > 0 && guessTarget(name)?.field === guess,
    );
  const [parent, handle, variationName, surcharge] = ['Parent', 'Handle', 'Variation name', 'Surcharge'].map(
    called,
  );
  if (surcharge && (parent ?? withField(columns, 'Row type'))) surcharge.target = 'Surcharge';
  if (
    variationName &&
    !columns.some(holdsOptions) &&
    (parent ?? handle ?? withField(columns, 'Product code', 'Product name'))
  )
    variationName.target = 'Option: Variant';
  const id = columns.find(({ name, target }) => target === '' && /^((product|item|row) )?id$/i.test(name));
  const keys = [withField(columns, 'SKU'), withField(columns, 'Product code')];
  if (parent && namesOtherRows(table, parent, [...keys, id])) {
    parent.target = 'Parent';
    if (id) id.target = 'Row ID';
    return;
  }
  const code = parent ?? (columns.some(holdsOptions) || !keys[0] ? handle : undefined);
  if (code && !keys[1]) code.target = 'Product code';
}

export function propose(
  table: Table,
  columns: Column[],
  { isOwnLayout, isSuppliers }: { isOwnLayout: boolean; isSuppliers: boolean },
): void {
  function retarget(from: string, to: string): void {
    const column = withField(columns, from);
    if (column && !withField(columns, to)) column.target = targetOf(to, partsOf(column.target).unit);
  }
  byHeaders(columns, table.header.cells, isOwnLayout);
  if (!isOwnLayout || isSuppliers) retarget('Description', 'Product name');
  if (!isOwnLayout && !columns.some(holdsOptions)) retarget('Product code', 'SKU');
  byStructure(table, columns);
  // In a file of changes to stored variations, a colour or size only says which one a row is.
  if (!withField(columns, 'Product code', 'Product name', 'Parent'))
    for (const column of columns) if (holdsOptions(column) && !isOwnHeader(column.name)) column.target = '';
  if (isOwnLayout) return;
  // Beside a gross weight, a bare N.W. is the carton's too.
  const net = bareNetWeight(columns);
  if (net && withField(columns, 'Carton gross weight') && withField(columns, 'Pieces per carton'))
    retarget('Net weight', 'Carton net weight');
}

/** A column called `N.W.`, which does not say whether it is that of a piece or of a carton. */
export const bareNetWeight = (columns: readonly Column[]) =>
  columns.find(
    ({ name, target }) =>
      /^(Carton n|N)et weight/.test(target) &&
      !isOwnHeader(name) &&
      /n\W*w\b|\bnet|净重|tịnh/i.test(name) &&
      !/\b(pcs?|piece|unit|item|cartons?|ctns?|box|case)\b|cái|thùng|[单箱个]/i.test(name),
  );

/** Numbers that count the rows, or that are codes, are no prices. */
const holdsAmounts = ({ name, samples }: Column) =>
  samples.length > 0 &&
  samples.every((cell) => looksNumeric(cell) && !/^(0\d|\d{11})/.test(cell)) &&
  !/^(#|no\.?|nr\.?|pos\.?|stt|序号|id)$/i.test(name) &&
  !(samples.length > 2 && samples.every((cell, index) => cell === String(index + 1)));

/** The columns that could be the price, if none is called that. */
export const unnamedAmounts = (columns: readonly Column[]) =>
  columns.filter(
    (column) =>
      column.target === '' &&
      guessed(column, columns) === '' &&
      !guessTarget(column.name)?.field.match(/Parent|Handle|Surcharge/) &&
      holdsAmounts(column),
  );

export const PRICE_WORD = /price|preis|\bprix|precio|prezzo|preço|prijs|tarif\b|(?<!\p{L})giá(?!\p{L})|价/iu;

/** It is named like a price and holds amounts, but has no target. */
export const isPriceLeftOut = ({ name, target, samples }: Column) =>
  target === '' &&
  (guessTarget(name)?.field === 'Price' || PRICE_WORD.test(name)) &&
  guessTarget(name)?.field !== 'Cost' &&
  samples.some((cell) => looksNumeric(cell) && /[1-9]/.test(cell));

/** The columns that could be the price, where the file does not settle it. */
export function priceColumnsOf(columns: readonly Column[], isOwnLayout: boolean): Column[] {
  const named = columns.filter(
    (column) => ownHeader(column.target || (isOwnLayout ? '' : guessed(column, columns)))?.field === 'Price',
  );
  const [{ name } = { name: '' }, other] = named;
  // Beside a recommended price, an unknown column of amounts is more likely what the goods cost.
  const unnamed = RETAIL.test(name) && !withField(columns, 'Cost') ? unnamedAmounts(columns) : [];
  if (unnamed.length > 0 && !isOwnLayout) return [...unnamed, ...named];
  if (named.length > 0)
    return other || (NOT_OF_A_PIECE.test(name) && !piecesPricedIn(name) && !scaleOf(name)) ? named : [];
  return isOwnLayout || withField(columns, 'Cost') ? [] : unnamedAmounts(columns);
}

/** The target that the user has named for a column, with the unit that the column's own header gives. */
export function completed(target: string, header: string): string {
  const own = ownHeader(target);
  return own && !own.kind ? targetOf(own.field, own.unit ?? unitIn(header, own.field)) : target;
}

/** Gives an amount's column the currency that its cells or the lines above the table name, if its header names none. */
export function proposeCurrencies(columns: Column[], stated: string): void {
  if (withField(columns, 'Currency')) return;
  for (const column of columns.filter(({ target }) => target === 'Price' || target === 'Cost')) {
    const signs = column.samples
      .filter(looksNumeric)
      .map((cell) => unitIn(cell.replace(/[\d.,]+/g, ' '), 'Price'));
    const [own, ...others] = new Set(signs);
    column.target = targetOf(
      column.target,
      (others.length === 0 ? own : undefined) ?? unitIn(stated, 'Price'),
    );
  }
}
