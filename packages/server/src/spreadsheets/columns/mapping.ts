import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { measureOf, partsOf, targetOf, units } from '@varia/core/spreadsheets/fields.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { headerKey, type Table } from '../tables/table.ts';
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
} from './propose.ts';
import { proposeForWoo, wooTypeColumn } from './woocommerce-columns.ts';

export type MappedLayout = 'own' | 'woocommerce' | 'other';

export interface Mapping {
  layout: MappedLayout;
  columns: Column[];
  /** Those that could be the price, where the file does not settle it. */
  priceColumns: string[];
  /** The columns whose targets the user has chosen, now or for an earlier file. */
  settled: ReadonlySet<Column>;
}

function applyChoices(columns: Column[], targets: Record<string, string>, problems: Problems): Column[] {
  const chosen: Column[] = [];
  for (const [name, target] of Object.entries(targets)) {
    const column =
      columns.find((each) => each.name === name) ??
      columns.find((each) => nameKey(each.name) === nameKey(name));
    const own = ownHeader(target);
    if (!column)
      problems.errors.push({
        code: 'unknown_column',
        message: t('The file has no column "{name}". It has {names}.', {
          name,
          names: someOf(columns.map((each) => `"${each.name}"`)),
        }),
      });
    else if (target !== '' && !own)
      problems.errors.push({
        code: 'unknown_field',
        column: name,
        message: t(
          '"{target}" is not one of Varia\'s columns. Use one such as SKU, Price or Net weight (kg).',
          { target },
        ),
      });
    else {
      for (const other of columns) if (own && fieldOf(other) === own.field) other.target = '';
      column.target = completed(target, column.name);
      chosen.push(column);
    }
  }
  return chosen;
}

function askWhatIsOpen(columns: Column[], { supplier }: ImportChoices, problems: Problems): void {
  for (const { name, target } of columns.filter(lacksUnit)) {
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
  problems.errors.push(
    has('Supplier item number')
      ? {
          code: 'choose_supplier',
          message: t('The file has only a supplier’s item numbers. Whose are they?'),
          flags: 'Say so with --supplier NAME.',
        }
      : {
          code: 'choose_sku',
          message: t('Which column holds the SKU or item number?'),
          flags: 'Say so with --column "HEADER=SKU".',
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
  const [layout, priceColumns] = recognise(table, columns, choices);
  for (const column of priceColumns) column.target = '';
  const known = new Map(Object.entries(remembered));
  const asBefore = columns.filter(({ name }) => known.has(headerKey(name)));
  applyChoices(
    columns,
    Object.fromEntries(asBefore.map(({ name }) => [name, known.get(headerKey(name)) ?? ''])),
    problems,
  );

  const { priceColumn } = choices;
  if (priceColumn !== undefined)
    for (const column of columns) if (fieldOf(column) === 'Price') column.target = '';
  const price = priceColumn && { [priceColumn]: 'Price' };
  const settled = new Set([
    ...asBefore,
    ...applyChoices(columns, { ...price, ...choices.columns }, problems),
  ]);
  if (
    priceColumn === undefined &&
    !priceColumns.every((column) => settled.has(column)) &&
    !withField(columns, 'Price', 'Cost')
  )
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
  askWhatIsOpen(columns, choices, problems);
  return { layout, columns, settled, priceColumns: priceColumns.map(({ name }) => name) };
}
