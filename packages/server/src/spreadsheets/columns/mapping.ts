import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { measureOf, partsOf, targetOf, units } from '@varia/core/spreadsheets/fields.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { type Table } from '../tables/table.ts';
import { guessTarget } from './aliases.ts';
import { columnsOf, fieldOf, lacksUnit, withField, type Column } from './column.ts';
import { isOwnHeader, ownHeader, REASON_HEADER } from './own-headers.ts';
import { statedUnit } from './price-scale.ts';
import {
  bareNetWeight,
  completed,
  priceColumnsOf,
  propose,
  proposeCurrencies,
  unnamedAmounts,
  isPriceLeftOut,
} from './propose.ts';
import { proposeForWoo, wooTypeColumn } from './woocommerce-columns.ts';
import { applyChoices, asChoices, type Targets, whichColumn } from './choices.ts';

export type MappedLayout = 'own' | 'woocommerce' | 'other';

export interface Mapping {
  layout: MappedLayout;
  columns: Column[];
  /** Those that could be the price, where the file does not settle it. */
  priceColumns: string[];
  /** The columns whose targets the user has chosen, now or for an earlier file. */
  settled: ReadonlySet<Column>;
}

const targets: Targets = {
  fieldOf: (target) => ownHeader(target)?.field,
  examples: 'SKU, Price, Net weight (kg)',
};

/** Each of its cells is another, and has a digit or a hyphen but is no amount. */
const holdsCodes = ({ name, samples }: Column) =>
  samples.length > 0 &&
  !guessTarget(name) &&
  new Set(samples).size === samples.length &&
  samples.every(
    (cell) => /^\S{3,40}$/.test(cell) && /[\d_-]|^[A-Z]+$/.test(cell) && !/^\d+[.,]\d+$|:\/\//.test(cell),
  );

function askWhatIsOpen(
  columns: Column[],
  settled: ReadonlySet<Column>,
  { supplier }: ImportChoices,
  problems: Problems,
): void {
  for (const { name, target } of columns.filter((column) => lacksUnit(column, columns))) {
    const known = Object.keys(units[measureOf(target) ?? 'length']);
    problems.errors.push({
      code: 'choose_unit',
      column: name,
      message: t('Which unit is "{name}" in: {known}?', { name, known: known.join(', ') }),
      flags: `Say so with --column "${name}=${targetOf(target, known[1])}", or leave it out with --column "${name}=".`,
    });
  }
  const has = (...fields: string[]) => withField(columns, ...fields);
  if (
    has('SKU', 'Product code', 'Variation ID', 'Row ID') ||
    (supplier !== undefined && has('Supplier item number'))
  )
    return;
  const candidates = columns.filter(
    (column) => column.target === '' && !settled.has(column) && holdsCodes(column),
  );
  // Without a column that could be the SKU, each product gets one from its name.
  if (
    has('Product name') &&
    !has('Supplier item number') &&
    supplier === undefined &&
    candidates.length === 0
  )
    return;
  problems.errors.push(
    has('Supplier item number')
      ? {
          code: 'choose_supplier',
          message: t('The file has only a supplier’s item numbers. Whose are they?'),
          flags: 'Say so with --supplier NAME.',
        }
      : {
          ...whichColumn('SKU', t('Which column holds the SKU or item number?'), candidates),
          code: 'choose_sku',
          flags:
            'Say so with --column "HEADER=SKU", or leave out those that look like it with --column "HEADER=".',
        },
  );
}

/** Beside the pieces per carton, a bare `N.W.` may be that of one piece or of all of them. */
function settleNetWeight(columns: Column[], settled: ReadonlySet<Column>, problems: Problems): void {
  const net = bareNetWeight(columns);
  if (!net || settled.has(net) || !withField(columns, 'Pieces per carton')) return;
  const { name: column, target } = net;
  const flagFor = (field: string) => `--column "${column}=${targetOf(field, partsOf(target).unit ?? 'kg')}"`;
  if (fieldOf(net) === 'Carton net weight')
    problems.warnings.push({
      code: 'carton_weights',
      column,
      message: t('"{column}" stands beside a gross weight, so both were taken as those of a full carton.', {
        column,
      }),
    });
  else
    problems.errors.push({
      code: 'choose_weight',
      column,
      message: t('Is "{column}" the weight of one piece, or of a full carton?', { column }),
      flags: `Say so with ${flagFor('Net weight')} or ${flagFor('Carton net weight')}.`,
    });
}

/** A count or a weight of cartons makes no packing without their size, and is only of use for the weight of a piece. */
function dropHalfPacking(columns: Column[], settled: ReadonlySet<Column>): void {
  // An ERP's package is that of one piece as it is posted, and no carton.
  for (const column of withField(columns, 'Pieces per carton') ? [] : columns)
    if (!settled.has(column) && /^package\b/i.test(column.name) && column.target.startsWith('Carton'))
      column.target = '';
  if (withField(columns, 'Carton size', 'Carton length')) return;
  const useless = [
    'Carton tare',
    'Carton gross weight',
    ...(withField(columns, 'Carton net weight') ? [] : ['Pieces per carton']),
  ];
  for (const column of columns)
    if (!settled.has(column) && useless.includes(fieldOf(column) ?? '')) column.target = '';
}

/** Proposes targets, and gives the columns that could be the price. */
function recognise(table: Table, columns: Column[], choices: ImportChoices): [MappedLayout, Column[]] {
  const wooType = wooTypeColumn(columns);
  if (wooType) {
    const isKnown = proposeForWoo(table, columns, wooType);
    const amounts = unnamedAmounts(columns).filter(({ samples }) =>
      samples.some((cell) => !/^[01]$/.test(cell)),
    );
    const likely = amounts.filter(({ name }) => !isKnown || /pri[cjx]|preis|pre[zcç]|tarif/i.test(name));
    return ['woocommerce', withField(columns, 'Price') ? [] : likely];
  }
  const headers = table.header.cells.filter((cell) => cell !== '' && cell !== REASON_HEADER);
  const own = headers.filter(isOwnHeader);
  const isOwnLayout =
    own.length > headers.length / 2 &&
    own.some((header) =>
      /^(SKU|Product code|Variation ID|Supplier item number)$/.test(ownHeader(header)?.field ?? ''),
    ) &&
    !headers.some((header) =>
      /^(Parent|Handle|Option \d+ value|Option values)$/.test(guessTarget(header)?.field ?? ''),
    );
  propose(table, columns, { isOwnLayout, isSuppliers: choices.supplier !== undefined });
  return [isOwnLayout ? 'own' : 'other', priceColumnsOf(columns, isOwnLayout)];
}

/** What each column holds: as the user says, else as remembered for this layout, else as proposed. */
export function mapColumns(
  table: Table,
  choices: ImportChoices,
  remembered: Record<string, string>,
  problems: Problems,
): Mapping {
  const columns = columnsOf(table);
  const [layout, unclear] = recognise(table, columns, choices);
  for (const column of unclear) column.target = '';
  const asBefore = applyChoices(columns, asChoices(columns, remembered), targets, problems);

  const { priceColumn } = choices;
  if (priceColumn !== undefined)
    for (const column of columns) if (fieldOf(column) === 'Price') column.target = '';
  const price = priceColumn && { [priceColumn]: 'Price' };
  const chosen = applyChoices(columns, { ...price, ...choices.columns }, targets, problems);
  const settled = new Set([...asBefore, ...chosen]);
  for (const column of settled) column.target = completed(column.target, column.name);
  const priceColumns = withField(columns, 'Price')?.samples.length
    ? unclear
    : [...new Set([...unclear, ...columns.filter(isPriceLeftOut)])];
  const isPriceOpen =
    priceColumn === undefined &&
    !withField(columns, 'Price')?.samples.length &&
    !priceColumns.some((column) => fieldOf(column) === 'Cost') &&
    priceColumns.some((column) => column.target === '' && !chosen.includes(column));
  if (isPriceOpen)
    problems.errors.push({
      code: 'choose_price',
      message: t('Which column holds the price: {priceColumns}, or none?', {
        priceColumns: priceColumns.map(({ name }) => `"${name}"`).join(', '),
      }),
      flags: `Say so with --price "${priceColumns[0]?.name}" or --price none.`,
    });
  if (layout === 'other' && choices.currency === undefined)
    proposeCurrencies(columns, statedUnit(table.above ?? []));
  settleNetWeight(columns, settled, problems);
  if (layout === 'other') dropHalfPacking(columns, settled);
  askWhatIsOpen(columns, settled, choices, problems);
  return { layout, columns, settled, priceColumns: priceColumns.map(({ name }) => name) };
}
