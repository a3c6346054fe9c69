import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { v7 as uuid } from 'uuid';
import { takersOfBundleCodes } from '../../catalogue/products/check-variations.ts';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';
import { loadProducts } from '../../catalogue/stored/products.ts';
import { unfitUnits } from '../../catalogue/stored/units.ts';
import { loadStoredVariations } from '../../catalogue/stored/variations.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import type { Problems } from '../rows/problems.ts';
import { rowNumbersOf, type CatalogueRows, type ProductRow } from '../rows/rows.ts';
import { planAttributes } from './attributes.ts';
import {
  refuseRepeatedErpIds,
  refuseUnfitRevivals,
  warnOfEditedFigures,
  warnOfSharedBarcodes,
  warnOfSurprises,
  warnOfTwins,
} from './checks.ts';
import { clearCells } from './clear-cells.ts';
import { gatherRows } from './gather-rows.ts';
import { withStoredHyphens } from './hyphens.ts';
import { planImages } from './images.ts';
import { planLookups, type LookupPlanner } from './lookups.ts';
import { matchVariations } from './match-variations.ts';
import { guardLaterChanges } from './older-export.ts';
import type { Plan } from './plan.ts';
import { leftOutOf, productRecord, variationRecord, type Planners } from './records.ts';
import { planSetUp } from './set-up.ts';
import { assignSkus } from './skus.ts';

/** One file's option columns serve all of its products, so their order says nothing about any one of them. */
function inStoredOrder(row: ProductRow, before: ProductFields | null, lookups: LookupPlanner): ProductRow {
  const places =
    before?.typeIds.map((id) => row.typeNames?.findIndex((name) => lookups.type(name) === id) ?? -1) ?? [];
  if (places.length !== row.typeNames?.length || places.includes(-1)) return row;
  const ordered = (names: string[]) => places.map((place) => names[place] ?? '');
  return {
    ...row,
    typeNames: ordered(row.typeNames),
    variations: row.variations.map((variation) =>
      variation.formerTypeNames ? variation : { ...variation, values: ordered(variation.values) },
    ),
  };
}

export async function planImport(
  queries: Queries,
  rows: CatalogueRows,
  problems: Problems,
  { mayAddTemplates = false, takeBack = false } = {},
): Promise<Plan> {
  const { columns, currency } = rows;
  const ids = await loadIdSource(queries);
  const defaults = await loadDefaults(queries);
  const lookups = await planLookups(queries, ids);
  const setUp = await planSetUp(
    queries,
    lookups,
    { baseCurrency: defaults.currency, mayAddTemplates },
    problems,
  );
  const images = await planImages(queries, ids, rows);
  const attributesOf = await planAttributes(queries, lookups.added, rows.attributeMarks, problems);
  const planners: Planners = { lookups, setUp, images, attributesOf, defaults, currency, problems };
  for (const type of rows.variationTypes ?? [])
    for (const value of type.values) lookups.value(lookups.type(type.name), value.name, value);

  const storedSkus = new Set(
    (await queries.selectFrom('variation').select('skuKey').execute()).map(({ skuKey }) => skuKey),
  );
  const spelled = await withStoredHyphens(queries, rows.products, storedSkus);
  const productRows = rows.isRowByRow ? await gatherRows(queries, spelled, problems) : spelled;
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

  const products: Plan['products'] = [];
  const requests = productRows.flatMap((row) => {
    const { id = ids.next('product'), record: before = null } = byCode.get(nameKey(row.code)) ?? {};
    if (!before && row.name === undefined) {
      const message = t('"{code}" is a new product, and needs a name.', { code: row.code });
      problems.errors.push({
        code: 'missing_name',
        row: row.row,
        otherRows: rowNumbersOf(row),
        column: columns?.name,
        message,
      });
    }
    const ordered = rows.isRowByRow && !row.typeOrder ? inStoredOrder(row, before, lookups) : row;
    const product = { id, row: row.row, before, after: productRecord(ordered, before, planners) };
    products.push(product);
    const matches = matchVariations(ordered, product, storedVariations.get(id) ?? [], {
      lookups,
      problems,
      columns,
    });
    product.after.leftOut = leftOutOf(row, lookups) ?? product.after.leftOut;
    return matches.map((match) => ({
      match,
      row: match.row.row,
      current: match.stored?.record.sku,
      wanted: match.row.sku,
      generated: match.generatedSku,
    }));
  });

  const { skus, warnings } = assignSkus(requests, storedSkus);
  for (const warning of warnings) problems.warnings.push({ ...warning, column: columns?.sku });

  const productsById = byId(products);
  const variations = requests.map((request) => {
    const { match, row } = request;
    return {
      // Version 7 ids rise with time, so a large import appends to the index instead of scattering over it.
      id: match.stored?.id ?? match.row.id ?? uuid(),
      row,
      productId: match.productId,
      before: match.stored?.record ?? null,
      after: variationRecord(
        match,
        mustGet(skus, request),
        mustGet(productsById, match.productId).after,
        planners,
      ),
    };
  });

  const plan = { ids, lookups: lookups.added, images: images.added, products, variations, outdated: [] };
  await clearCells(queries, plan, rows, lookups, problems);
  if (rows.notes?.size) await guardLaterChanges(queries, plan, rows.notes, takeBack, problems);
  await refuseRepeatedErpIds(queries, plan, problems);
  for (const { revision, message } of await takersOfBundleCodes(queries, variations))
    problems.errors.push({
      code: 'bundle_code',
      row: revision.row,
      column: columns?.sku,
      message: `${message}.`,
    });
  for (const [id, message] of await unfitUnits(queries, products))
    problems.errors.push({
      code: 'unfit_unit',
      row: mustGet(productsById, id).row,
      column: 'Unit',
      isOfProduct: true,
      message: `${message}.`,
    });
  refuseUnfitRevivals(plan, storedVariations, lookups, problems);
  warnOfSurprises(plan, problems);
  await warnOfEditedFigures(
    queries,
    requests.map(({ match }) => match),
    problems,
  );
  await warnOfSharedBarcodes(queries, plan, problems);
  await warnOfTwins(queries, plan, problems);
  setUp.warnOfAdded();
  images.warnOfUnknown(problems);
  return plan;
}
