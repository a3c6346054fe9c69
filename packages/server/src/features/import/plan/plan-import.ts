import { blankProduct, blankVariation, type ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { measureFromMillionths, plainAmount, toMillionths } from '@varia/core/money/millionths.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { v7 as uuid } from 'uuid';
import type { Queries } from '../../../db/dialect.ts';
import { loadIdSource, type IdSource } from '../../../db/ids.ts';
import { mustGet } from '../../../db/rows.ts';
import { isChange } from '../../changes/store.ts';
import { loadDefaults } from '../../lookups/store.ts';
import { loadProducts, type ProductRevision } from '../../products/records.ts';
import {
  loadStoredVariations,
  type VariationRecord,
  type VariationRevision,
} from '../../variations/records.ts';
import type { Problems } from '../problems.ts';
import type { CatalogueRows, ProductRow } from '../rows.ts';
import { gatherRows } from './gather-rows.ts';
import { planLookups, type LookupPlanner, type NewLookups } from './lookups.ts';
import { matchVariations, type Match } from './match-variations.ts';
import { loadPackingNames, planPacking } from './plan-packing.ts';
import { assignSkus } from './skus.ts';

/** Every record that the rows speak of, changed or not. Nothing has been written. */
export interface Plan {
  ids: IdSource;
  lookups: NewLookups;
  products: ProductRevision[];
  variations: VariationRevision[];
}

function productRecord(
  row: ProductRow,
  before: ProductFields | null,
  unitId: number,
  lookups: LookupPlanner,
): ProductFields {
  const base = before ?? { ...blankProduct(unitId), code: row.code, name: row.code };
  return {
    ...base,
    name: row.name ?? base.name,
    description: row.description ?? base.description,
    status: row.status ?? base.status,
    hsCode: row.hsCode ?? base.hsCode,
    countryOfOrigin: row.countryOfOrigin ?? base.countryOfOrigin,
    isExclusive: row.isExclusive ?? base.isExclusive,
    exclusiveCustomerId: row.exclusiveCustomerId ?? base.exclusiveCustomerId,
    minimumOrderQuantity: row.minimumOrderQuantity ?? base.minimumOrderQuantity,
    categoryIds: row.category ? lookups.category(row.category) : base.categoryIds,
    materialIds: row.materials ? [...new Set(row.materials.map(lookups.material))] : base.materialIds,
    typeIds: row.typeNames?.map(lookups.type) ?? base.typeIds,
    imageIds: row.imageIds ?? base.imageIds,
  };
}

function variationRecord(
  match: Match,
  sku: string,
  currency: string | undefined,
  baseCurrency: string,
): VariationRecord {
  const { row, valueIds } = match;
  const base = match.stored?.record ?? blankVariation(currency ?? baseCurrency);
  const amount = (field: 'price' | 'cost') =>
    row[field] === undefined ? base[field] : plainAmount(row[field]);
  const measure = (field: 'lengthCm' | 'widthCm' | 'heightCm' | 'netWeightKg') =>
    row[field] === undefined ? base[field] : measureFromMillionths(toMillionths(row[field]));
  return {
    ...base,
    sku,
    barcode: row.barcode ?? base.barcode,
    erpId: row.erpId ?? base.erpId,
    valueIds,
    price: amount('price'),
    // A stored amount that the file leaves alone keeps its currency too.
    currency: (row.price === undefined ? undefined : currency) ?? base.currency,
    cost: amount('cost'),
    costCurrency: (row.cost === undefined ? undefined : currency) ?? base.costCurrency,
    lengthCm: measure('lengthCm'),
    widthCm: measure('widthCm'),
    heightCm: measure('heightCm'),
    netWeightKg: measure('netWeightKg'),

    imageId: row.imageId ?? base.imageId,
  };
}

/** One file's option columns serve all of its products, so their order says nothing about any one of them. */
function inStoredOrder(row: ProductRow, before: ProductFields | null, lookups: LookupPlanner): ProductRow {
  const places =
    before?.typeIds.map((id) => row.typeNames?.findIndex((name) => lookups.type(name) === id) ?? -1) ?? [];
  if (places.length !== row.typeNames?.length || places.includes(-1)) return row;
  const ordered = (names: string[]) => places.map((place) => names[place] ?? '');
  return {
    ...row,
    typeNames: ordered(row.typeNames),
    variations: row.variations.map((variation) => ({ ...variation, values: ordered(variation.values) })),
  };
}

async function refuseRepeatedErpIds(
  queries: Queries,
  variations: VariationRevision[],
  matches: Match[],
  problems: Problems,
): Promise<void> {
  if (!matches.some(({ row }) => row.erpId !== undefined)) return;
  const planned = new Set(variations.map(({ id }) => id));
  const stored = await queries
    .selectFrom('variation')
    .select(['id', 'erpId', 'sku'])
    .where('erpId', 'is not', null)
    .execute();
  const holders = new Map(stored.filter(({ id }) => !planned.has(id)).map(({ erpId, sku }) => [erpId, sku]));
  for (const [index, { after }] of variations.entries()) {
    const holder = after.erpId === null ? undefined : holders.get(after.erpId);
    if (holder)
      problems.errors.push({
        code: 'repeated_erp_id',
        row: matches[index]?.row.row,
        column: 'ERP id',
        message: `${holder} has the ERP id ${after.erpId} too.`,
      });
    else holders.set(after.erpId, after.sku);
  }
}

/** What would surprise someone who goes straight to the picker. */
function warnOfSurprises({ products, variations }: Plan, problems: Problems): void {
  const hidden = products.filter((product) => isChange(product) && product.after.status !== 'active');
  if (hidden.length > 0) {
    const message = `The picker offers only active products, so not the ${formatCount(hidden.length, 'product')} with the status draft or archived.`;
    problems.warnings.push({ code: 'not_active', message });
  }
  const free = variations.filter(({ before, after }) => after.price === '0' && before?.price !== '0');
  if (free.length > 0) {
    const message = `The price of ${formatCount(free.length, 'variation')} is 0, and orders will count it as free. An empty cell means no price.`;
    problems.warnings.push({ code: 'zero_price', message });
  }
}

export async function planImport(queries: Queries, rows: CatalogueRows, problems: Problems): Promise<Plan> {
  const { columns, currency } = rows;
  const ids = await loadIdSource(queries);
  const defaults = await loadDefaults(queries);
  const lookups = await planLookups(queries, ids);
  const productRows = rows.isRowByRow ? await gatherRows(queries, rows.products, problems) : rows.products;
  for (const code of new Set([
    currency,
    ...productRows.flatMap((row) => row.variations.map((variation) => variation.currency)),
  ]))
    if (code) lookups.currency(code);
  for (const type of rows.variationTypes ?? []) {
    for (const value of type.values) lookups.value(lookups.type(type.name), value.name, value);
  }

  const storedProducts = await loadProducts(
    queries,
    'codeKey',
    productRows.map(({ code }) => nameKey(code)),
  );
  const byCode = new Map(storedProducts.map((product) => [nameKey(product.record.code), product]));
  const storedVariations = groupBy(
    await loadStoredVariations(
      queries,
      'productId',
      storedProducts.map(({ id }) => id),
    ),
    ({ productId }) => productId,
  );

  const products: ProductRevision[] = [];
  const matches = productRows.flatMap((row) => {
    const { id = ids.next('product'), record: before = null } = byCode.get(nameKey(row.code)) ?? {};
    if (!before && row.name === undefined) {
      const message = `"${row.code}" is a new product, and needs a name.`;
      problems.errors.push({ code: 'missing_name', row: row.row, column: columns?.name, message });
    }
    const ordered = rows.isRowByRow ? inStoredOrder(row, before, lookups) : row;
    const product = { id, before, after: productRecord(ordered, before, defaults.unitId, lookups) };
    products.push(product);
    return matchVariations(ordered, product, storedVariations.get(id) ?? [], { lookups, problems, columns });
  });

  const requests = matches.map((match) => {
    const { row, stored, generatedSku } = match;
    return { match, row: row.row, current: stored?.record.sku, wanted: row.sku, generated: generatedSku };
  });
  const storedSkus = await queries.selectFrom('variation').select('skuKey').execute();
  const { skus, warnings } = assignSkus(requests, new Set(storedSkus.map(({ skuKey }) => skuKey)));
  for (const warning of warnings) problems.warnings.push({ ...warning, column: columns?.sku });

  const packingNames = await loadPackingNames(queries);
  const variations = requests.map((request) => ({
    // Version 7 ids rise with time, so a large import appends to the index instead of scattering over it.
    id: request.match.stored?.id ?? request.match.row.id ?? uuid(),
    productId: request.match.productId,
    before: request.match.stored?.record ?? null,
    after: {
      ...variationRecord(
        request.match,
        mustGet(skus, request),
        request.match.row.currency ?? currency,
        defaults.currency,
      ),
      packing: planPacking(
        request.match.row,
        request.match.stored?.record.packing ?? null,
        packingNames,
        problems,
      ),
    },
  }));
  const plan = { ids, lookups: lookups.added, products, variations };
  await refuseRepeatedErpIds(queries, variations, matches, problems);
  warnOfSurprises(plan, problems);
  return plan;
}
