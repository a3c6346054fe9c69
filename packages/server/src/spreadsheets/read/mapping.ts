import { createHash } from 'node:crypto';
import type { ImportChoices } from '@varia/core/api/endpoints/imports.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { measureOf, partsOf, targetOf, units } from '@varia/core/spreadsheets/fields.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import type { Problems } from '../rows/problems.ts';
import { columnLetters, headerKey, looksNumeric, type Table } from '../tables/table.ts';
import { guessTarget } from './aliases.ts';
import { ownHeader, REASON_HEADER } from './own-headers.ts';

/** `target` is the header that it would have in Varia's own layout, or empty if it is left out. */
export interface MappedColumn {
  name: string;
  samples: string[];
  target: string;
}

const SAMPLES = 20;
const NOT_OF_A_PIECE =
  /\b(total|sum|amount|cartons?|ctns?|box|case|pack|dozen|doz|100+|kg|old|previous|discount)\b/i;
const fieldOf = ({ target }: MappedColumn) => ownHeader(target)?.field;

/** What makes two files the same layout. */
export const signatureOf = ({ header }: Table) =>
  createHash('sha256')
    .update(
      header.cells
        .filter((cell) => cell !== REASON_HEADER)
        .map(headerKey)
        .filter(Boolean)
        .join(),
    )
    .digest('hex');

/** Each column under a name that no other has, with its first values. */
function columnsOf({ header, rows }: Table): MappedColumn[] {
  const width = rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    header.cells.length,
  );
  return Array.from({ length: width }, (_, index) => {
    const text = header.cells[index]?.replace(/\s+/g, ' ');
    const isRepeated = header.cells.slice(0, index).some((other) => nameKey(other) === nameKey(text ?? ''));
    const samples: string[] = [];
    rows.some(({ cells: { [index]: cell } }) => cell && samples.push(cell) >= SAMPLES);
    const place = `column ${columnLetters(index)}`;
    return { name: text ? (isRepeated ? `${text} (${place})` : text) : place, samples, target: '' };
  });
}

function isOwn(header: string): boolean {
  const own = ownHeader(header);
  return own !== undefined && (own.unit !== undefined || !measureOf(own.field));
}

const lacksUnit = ({ target, samples }: MappedColumn) => {
  const own = ownHeader(target);
  return own !== undefined && !isOwn(target) && samples.some((cell) => !/[a-z"]$/i.test(cell));
};

function guessed({ name, samples }: MappedColumn, all: readonly MappedColumn[]): string {
  // Among A, B and C, a column D is no depth.
  if (name.length === 1 && !all.some((column) => /^h$/i.test(column.name))) return '';
  const own = ownHeader(name);
  const { field, unit } = guessTarget(name) ?? own ?? {};
  const isDimensions = samples.some((cell) => /\d\D{0,6}[x×*]\D{0,3}\d.*[x×*]/i.test(cell));
  if (field === 'Option' || (field === 'Size' && !isDimensions)) return `Option: ${name}`;
  return field && samples.length > 0 ? targetOf(field, unit) : '';
}

/** Our own headers first. Another gets its likely field unless that is taken. */
function propose(columns: MappedColumn[], headers: readonly string[], isOwnLayout: boolean): void {
  const withField = (field: string) => columns.find((column) => fieldOf(column) === field);
  const retarget = (from: string, to: string) => {
    const column = withField(from);
    if (column && !withField(to)) column.target = targetOf(to, partsOf(column.target).unit);
  };
  for (const [index, column] of columns.entries()) {
    const header = headers[index] ?? '';
    const own = isOwn(header) ? ownHeader(header) : undefined;
    if (own && (isOwnLayout || !withField(own.field)))
      column.target = own.kind ? header : targetOf(own.field, own.unit ?? guessTarget(header)?.unit);
  }
  const namesItsOptions = columns.some(({ target }) => ownHeader(target)?.kind === 'option');
  for (const column of columns.filter(({ target }) => target === '')) {
    const guess = guessed(column, columns);
    // Depth is whichever of length and width the sheet has no other column for.
    const target =
      /^(.* )?d(epth)?\b/i.test(column.name) && withField('Length')
        ? guess.replace('Length', 'Width')
        : guess;
    const field = ownHeader(target)?.field;
    if (
      field &&
      !withField(field) &&
      !(isOwnLayout && lacksUnit({ ...column, target })) &&
      !(namesItsOptions && field.startsWith('option '))
    )
      column.target = target;
  }
  if (!isOwnLayout) retarget('Description', 'Product name');
  // In a file of changes to stored variations, a colour or size only says which one a row is.
  if (!namesItsOptions && !withField('Product code') && !withField('Product name'))
    for (const column of columns) if (fieldOf(column)?.startsWith('option ')) column.target = '';
  if (isOwnLayout) return;
  if (!columns.some((column) => fieldOf(column)?.startsWith('option '))) retarget('Product code', 'SKU');
  const hasCarton = withField('Carton size') ?? withField('Carton length');
  for (const column of columns)
    if (!hasCarton && /^(Pieces per carton|Carton (tare|gross))/.test(column.target)) column.target = '';
  // Beside a gross weight, a bare N.W. is the carton's too.
  if (
    withField('Carton gross weight') &&
    /^n\W*w\W*(kgs?|lbs?)?\W*$/i.test(withField('Net weight')?.name ?? '')
  )
    retarget('Net weight', 'Carton net weight');
}

/** The columns that could be the price, where the file does not settle it. */
function priceColumnsOf(columns: readonly MappedColumn[], isOwnLayout: boolean): MappedColumn[] {
  const named = columns.filter(
    (column) =>
      (isOwnLayout ? fieldOf(column) : ownHeader(column.target || guessed(column, columns))?.field) ===
      'Price',
  );
  if (named.length > 0) return named.length > 1 || NOT_OF_A_PIECE.test(named[0]?.name ?? '') ? named : [];
  if (isOwnLayout || columns.some((column) => fieldOf(column) === 'Cost')) return [];
  return columns.filter(
    (column) =>
      column.target === '' &&
      guessed(column, columns) === '' &&
      column.samples.length > 0 &&
      column.samples.every(looksNumeric),
  );
}

function applyChoices(columns: MappedColumn[], targets: Record<string, string>, problems: Problems): void {
  for (const [name, target] of Object.entries(targets)) {
    const column =
      columns.find((each) => each.name === name) ??
      columns.find((each) => nameKey(each.name) === nameKey(name));
    const own = ownHeader(target);
    if (!column)
      problems.errors.push({
        code: 'unknown_column',
        message: `The file has no column "${name}". It has ${someOf(columns.map((each) => `"${each.name}"`))}.`,
      });
    else if (target !== '' && !own)
      problems.errors.push({
        code: 'unknown_field',
        column: name,
        message: `"${target}" is not one of Varia's columns. Use one such as SKU, Price or Net weight (kg).`,
      });
    else {
      for (const other of columns) if (own && fieldOf(other) === own.field) other.target = '';
      column.target = own && !own.kind ? targetOf(own.field, own.unit) : target;
    }
  }
}

function askWhatIsOpen(columns: MappedColumn[], { supplier }: ImportChoices, problems: Problems): void {
  for (const { name, target } of columns.filter(lacksUnit)) {
    const known = Object.keys(units[measureOf(target) ?? 'length']);
    problems.errors.push({
      code: 'choose_unit',
      column: name,
      message: `Which unit is "${name}" in: ${known.join(', ')}?`,
      flags: `Say so with --column "${name}=${targetOf(target, known[1])}", or leave it out with --column "${name}=".`,
    });
  }
  const has = (...fields: string[]) => columns.some((column) => fields.includes(fieldOf(column) ?? ''));
  if (has('SKU', 'Product code', 'Variation ID') || (supplier !== undefined && has('Supplier item number')))
    return;
  problems.errors.push(
    has('Supplier item number')
      ? {
          code: 'choose_supplier',
          message: 'The file has only a supplier’s item numbers. Whose are they?',
          flags: 'Say so with --supplier NAME.',
        }
      : {
          code: 'choose_sku',
          message: 'Which column holds the SKU or item number?',
          flags: 'Say so with --column "HEADER=SKU".',
        },
  );
}

/** What each column holds: as the user says, else as remembered for this layout, else as proposed. */
export function mapColumns(
  table: Table,
  choices: ImportChoices,
  remembered: Record<string, string> | undefined,
  problems: Problems,
) {
  const columns = columnsOf(table);
  const headers = table.header.cells.filter((cell) => cell !== '' && cell !== REASON_HEADER);
  const isOwnLayout = headers.filter(isOwn).length > headers.length / 2;
  propose(columns, table.header.cells, isOwnLayout);
  const priceColumns = priceColumnsOf(columns, isOwnLayout);
  for (const column of priceColumns) column.target = '';
  const known = new Map(Object.entries(remembered ?? {}));
  applyChoices(
    columns,
    Object.fromEntries(
      columns.flatMap(({ name }) =>
        known.has(headerKey(name)) ? [[name, known.get(headerKey(name)) ?? '']] : [],
      ),
    ),
    problems,
  );

  const { priceColumn } = choices;
  if (priceColumn !== undefined)
    for (const column of columns) if (fieldOf(column) === 'Price') column.target = '';
  const price = priceColumn && { [priceColumn]: targetOf('Price', guessTarget(priceColumn)?.unit) };
  applyChoices(columns, { ...price, ...choices.columns }, problems);
  const isPriceSettled =
    priceColumn !== undefined || priceColumns.every(({ name }) => known.has(headerKey(name)));
  if (!isPriceSettled && !columns.some((column) => ['Price', 'Cost'].includes(fieldOf(column) ?? '')))
    problems.errors.push({
      code: 'choose_price',
      message: `Which column holds the price: ${priceColumns.map(({ name }) => `"${name}"`).join(', ')}, or none?`,
      flags: `Say so with --price "${priceColumns[0]?.name}" or --price none.`,
    });
  askWhatIsOpen(columns, choices, problems);
  return {
    columns,
    layout: isOwnLayout ? ('own' as const) : ('other' as const),
    priceColumns: priceColumns.map(({ name }) => name),
  };
}
