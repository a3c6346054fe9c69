import { pickFields } from '@varia/core/catalogue/field-table.ts';
import type { Packing } from '@varia/core/catalogue/packing/packing.ts';
import type { StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import { plainVariationFields, type VariationFields } from '@varia/core/catalogue/product-fields.ts';
import {
  amountFromMillionths,
  measureFromMillionths,
  toMillionths,
} from '@varia/core/platform/money/millionths.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { sql } from 'kysely';
import { changedNames } from '../../platform/changes/difference.ts';
import type { Revision } from '../../platform/changes/store.ts';
import { batchesOf, filterInTurns, insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { valueIdsOf } from './values.ts';
import type { MaterialWeight } from '@varia/core/catalogue/material-weights.ts';

/** Amounts are spelled as `plainAmount` spells them. */
export type VariationRecord = VariationFields;

export interface StoredVariation {
  id: string;
  productId: number;
  version: number;
  record: VariationRecord;
}

export type VariationRevision = Revision<string, VariationRecord> & { productId: number };

export const revisedVariation = (
  { id, productId, record }: StoredVariation,
  changes: Partial<VariationRecord>,
): VariationRevision => ({
  id,
  productId,
  before: record,
  after: { ...record, ...changes },
});

const PRICE_FIELDS = new Set(['price', 'cost', 'currency', 'priceRows']);

/** Whether only its prices or its cost change. */
export const isOfPrices = ({ before, after }: VariationRevision) =>
  before !== null && changedNames(before, after).every((name) => PRICE_FIELDS.has(name));

export const currenciesOf = ({
  currency,
  costCurrency,
  priceRows,
}: Pick<VariationRecord, 'currency' | 'costCurrency' | 'priceRows'>) => [
  ...new Set([currency, costCurrency, ...priceRows.map((row) => row.currency)]),
];

/** The commonest change, which no rule but the field's own can refuse, and which moves no product between filters. */
export function isRepricing(revision: VariationRevision): boolean {
  const { before, after } = revision;
  if (before === null || (before.price === null) !== (after.price === null) || !isOfPrices(revision))
    return false;
  return (
    before.currency === after.currency &&
    (before.priceRows === after.priceRows || currenciesOf(before).join() === currenciesOf(after).join())
  );
}

const amount = (value: number | null) => (value === null ? null : amountFromMillionths(value, 0));
const measure = (value: number | null) => (value === null ? null : measureFromMillionths(value));
const millionths = (value: string | number | null) => (value === null ? null : toMillionths(value));

export const packingOf = ({ packing }: { packing: string | null }) =>
  packing === null ? null : fromJson<Packing>(packing);

const NO_ROWS: StoredPriceRow[] = [];

export const priceRowsOf = ({ priceRows }: { priceRows: string | null }) =>
  priceRows === null ? NO_ROWS : fromJson<StoredPriceRow[]>(priceRows);

const rowsColumn = ({ priceRows }: VariationRecord) =>
  priceRows.length > 0 ? JSON.stringify(priceRows) : null;

const NO_WEIGHTS: MaterialWeight[] = [];

export const weightsIn = (column: string | null) =>
  column === null ? NO_WEIGHTS : fromJson<MaterialWeight[]>(column);

const weightsColumn = (weights: MaterialWeight[]) => (weights.length > 0 ? JSON.stringify(weights) : null);

export function recordOf(row: Pick<Tables['variation'], keyof VariationRecord>): VariationRecord {
  const { sku, currency, costCurrency, imageId, status } = row;
  return {
    sku,
    ...pickFields(plainVariationFields, row),
    valueIds: valueIdsOf(row),
    price: amount(row.price),
    currency,
    priceRows: priceRowsOf(row),
    cost: amount(row.cost),
    costCurrency,
    lengthCm: measure(row.lengthCm),
    widthCm: measure(row.widthCm),
    heightCm: measure(row.heightCm),
    netWeightKg: measure(row.netWeightKg),
    materialWeights: weightsIn(row.materialWeights),
    tareMaterials: weightsIn(row.tareMaterials),
    packing: packingOf(row),
    imageId,
    status,
  };
}

/** This runs for every row of an import, and V8 is ten times slower at spreading the record and then adding to it. */
function columnsOf(record: VariationRecord, updatedAt: string) {
  const { sku, barcode, currency, costCurrency, imageId, status } = record;
  const columns = {
    sku,
    currency,
    costCurrency,
    imageId,
    status,
    skuKey: nameKey(sku),
    searchText: searchText([sku, barcode]),
    valueIds: record.valueIds.join(),
    packing: record.packing && JSON.stringify(record.packing),
    price: millionths(record.price),
    priceRows: rowsColumn(record),
    cost: millionths(record.cost),
    lengthCm: millionths(record.lengthCm),
    widthCm: millionths(record.widthCm),
    heightCm: millionths(record.heightCm),
    netWeightKg: millionths(record.netWeightKg),
    materialWeights: weightsColumn(record.materialWeights),
    tareMaterials: weightsColumn(record.tareMaterials),
    updatedAt,
  };
  return Object.assign(columns, pickFields(plainVariationFields, record));
}

export async function loadStoredVariations(
  queries: Queries,
  column: 'id' | 'productId',
  keys: Iterable<string | number>,
): Promise<StoredVariation[]> {
  const variations: StoredVariation[] = [];
  // A batch at a time, so that the rows of a whole catalogue are never held beside its records.
  for (const batch of batchesOf([...new Set(keys)])) {
    const rows = await queries
      .selectFrom('variation')
      .selectAll()
      .where(column, 'in', batch)
      .orderBy('productId')
      .orderBy('position')
      .execute();
    for (const row of rows)
      variations.push({ id: row.id, productId: row.productId, version: row.version, record: recordOf(row) });
  }
  return variations;
}

/** One statement for many variations, which is several times quicker than one for each. */
async function savePrices(
  queries: Queries,
  revisions: readonly VariationRevision[],
  now: string,
): Promise<void> {
  const rows = revisions.map(({ id, after }) => [
    id,
    millionths(after.price),
    millionths(after.cost),
    after.currency,
    rowsColumn(after),
    now,
  ]);
  const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
  await sql`
    with given (id, price, cost, currency, "priceRows", "updatedAt") as (values ${values})
    update variation set price = cast(given.price as bigint), cost = cast(given.cost as bigint), currency = given.currency,
      "priceRows" = given."priceRows", "updatedAt" = given."updatedAt", version = version + 1
    from given where variation.id = given.id`.execute(queries);
}

/** For `applyRevisions` alone, which does the rest. A new variation goes after the product's others. */
export async function saveVariations(
  queries: Queries,
  revisions: readonly VariationRevision[],
  onSaved: (count: number) => void,
): Promise<void> {
  const now = new Date().toISOString();
  const ofPrices = new Set(await filterInTurns(revisions, isOfPrices));
  const updates = revisions.filter((revision) => revision.before !== null && !ofPrices.has(revision));
  const additions = revisions.filter(({ before }) => before === null);
  for (const batch of batchesOf([...ofPrices])) {
    await savePrices(queries, batch, now);
    onSaved(batch.length);
  }

  // Two variations may swap SKUs or ERP ids, so each gives up its own first. No real key starts with a space.
  for (const { id, before, after } of updates) {
    if (before?.sku === after.sku && before.erpId === after.erpId) continue;
    await queries
      .updateTable('variation')
      .set({ skuKey: ` ${id}`, erpId: null })
      .where('id', '=', id)
      .execute();
  }
  for (const { id, after } of updates) {
    await queries
      .updateTable('variation')
      .set((eb) => ({ ...columnsOf(after, now), version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
    onSaved(1);
  }

  const last = await selectInBatches(
    additions.map(({ productId }) => productId),
    (ids) =>
      queries
        .selectFrom('variation')
        .select((eb) => ['productId', eb.fn.max('position').as('position')])
        .where('productId', 'in', ids)
        .groupBy('productId'),
  );
  const positions = new Map(last.map(({ productId, position }) => [productId, position]));
  for (const batch of batchesOf(additions)) {
    const rows = batch.map(({ id, productId, after }) => {
      const position = (positions.get(productId) ?? 0) + 1;
      positions.set(productId, position);
      return Object.assign(columnsOf(after, now), { id, productId, position, version: 1, createdAt: now });
    });
    await insertAll(queries, 'variation', rows);
    onSaved(rows.length);
  }
}
