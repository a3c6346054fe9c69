import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { v7 as uuid } from 'uuid';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { takersOfBundleCodes } from '../products/check-variations.ts';
import { loadDefaults } from '../stored/currencies.ts';
import { loadProducts } from '../stored/products.ts';
import { unfitUnits } from '../stored/units.ts';
import { loadStoredVariations } from '../stored/variations.ts';
import { planAttributes } from './attributes.ts';
import {
  refuseRepeatedErpIds,
  refuseUnfitRevivals,
  warnOfSharedBarcodes,
  warnOfSurprises,
  warnOfTwins,
} from './checks.ts';
import { clearCells } from './clear-cells.ts';
import { gatherRows } from './gather-rows.ts';
import { withStoredHyphens } from './hyphens.ts';
import { planImages } from './images.ts';
import { planLookups, type LookupPlanner } from './lookups.ts';
import { matchVariations, type Match } from './match-variations.ts';
import type { Plan } from './plan.ts';
import type { PlanProblems } from './problems.ts';
import { leftOutOf, productRecord, variationRecord, type Planners } from './records.ts';
import { rowNumbersOf, type CatalogueRows, type ProductRow } from './rows.ts';
import { planSetUp } from './set-up.ts';
import { assignFreeSkus } from './skus.ts';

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

interface PlanOptions {
  mayAddTemplates?: boolean;
  /** Lets the caller change the planned records before they are checked. */
  amend?: (plan: Plan, matches: Match[]) => Promise<void>;
}

/** Compares the rows with the catalogue, and gives each record's before and after. Files and upserts both come through here. */
export async function planRows(
  queries: Queries,
  rows: CatalogueRows,
  problems: PlanProblems,
  { mayAddTemplates = false, amend }: PlanOptions = {},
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

  const spelled = await withStoredHyphens(queries, rows.products);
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

  const { skus, warnings } = await assignFreeSkus(queries, requests);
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
  await amend?.(
    plan,
    requests.map(({ match }) => match),
  );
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
  await warnOfSharedBarcodes(queries, plan, problems);
  await warnOfTwins(queries, plan, problems);
  setUp.warnOfAdded();
  images.warnOfUnknown(problems);
  return plan;
}
