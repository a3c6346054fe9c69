import { breakKey } from '@varia/core/catalogue/price-rows.ts';
import { upsertVariations } from '@varia/core/contract/sync.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Variation } from '@varia/core/pricing/product-records.ts';
import type { Write } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { applyPlan } from '../plan/apply-plan.ts';
import { planRows } from '../plan/plan-rows.ts';
import { countsOf } from '../plan/plan.ts';
import { byRow, type PlanProblems } from '../plan/problems.ts';
import type { CatalogueRows, Given, ProductRow, RowNotes, VariationRow } from '../plan/rows.ts';
import { loadVariations } from '../products/find-variations.ts';
import { type MaterialWeight, weighedMaterialIds } from '@varia/core/catalogue/material-weights.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { byId } from '../../platform/db/rows.ts';

/* Turns an upsert's items into the planner's rows, which are numbered as the items are. */

type Item = ParsedInputOf<typeof upsertVariations>['items'][number];
type Answer = OutputOf<typeof upsertVariations>;

/** The stored variation of each item. Its id finds it, else a SKU, and else an ERP id. */
async function findStored(queries: Queries, items: readonly Item[]): Promise<(Variation | undefined)[]> {
  const select = queries.selectFrom('variation').select('id');
  const found = [
    ...(await selectInBatches(
      items.flatMap(({ sku }) => (sku ? nameKey(sku) : [])),
      (keys) => select.where('skuKey', 'in', keys),
    )),
    ...(await selectInBatches(
      items.flatMap(({ erpId }) => erpId ?? []),
      (ids) => select.where('erpId', 'in', ids),
    )),
  ];
  const variations = await loadVariations(
    queries,
    'variation.id',
    [...found, ...items].flatMap(({ id }) => id ?? []),
  );
  const withId = byId(variations);
  const bySku = new Map(variations.map((each) => [nameKey(each.sku), each]));
  const byErpId = new Map(variations.map((each) => [each.erpId, each]));
  return items.map(({ id, sku, erpId }, index) => {
    if (id !== undefined && !withId.has(id)) throw invalidInput({ [`items.${index}.id`]: t(GONE) });
    if (id !== undefined) return withId.get(id);
    if (sku) return bySku.get(nameKey(sku));
    if (erpId && byErpId.has(erpId)) return byErpId.get(erpId);
    throw invalidInput(
      erpId
        ? {
            [`items.${index}.erpId`]: t('No variation has the ERP id {erpId}. To add one, give its SKU too', {
              erpId,
            }),
          }
        : { [`items.${index}.sku`]: t('Give a SKU or an ERP id') },
    );
  });
}

/** A field that is null is emptied. */
function notesOf(item: Item): RowNotes {
  const cleared = Object.entries(item).flatMap(([name, value]) =>
    value === null ? { kind: 'field' as const, name, column: name } : [],
  );
  return { cleared, empty: [] };
}

const givenWeight = ({ materialId, weightKg }: MaterialWeight) => ({ material: materialId, weightKg });

function rowOf(item: Item, stored: Variation | undefined, row: number): ProductRow {
  const {
    productCode = '',
    name,
    options = {},
    unit,
    description,
    hsCode,
    countryOfOrigin,
    minimumOrderQuantity,
    priceRows,
    packing,
    materialWeights,
    tareMaterials,
    ...own
  } = item;
  const amounts = { currency: ['price', 'currency'], costCurrency: ['cost', 'costCurrency'] } as const;
  for (const [amount, currency] of Object.values(amounts))
    if (stored && own[currency] && own[currency] !== stored[currency] && !own[amount])
      throw invalidInput({
        [`items.${row}.${currency}`]:
          amount === 'price'
            ? t('Give the price in this currency too')
            : t('Give the cost in this currency too'),
      });
  if (packing && stored?.packing && packing.cartons.length < stored.packing.cartons.length)
    throw invalidInput({
      [`items.${row}.packing`]: t('To take a carton away, set the packing to null first'),
    });

  const kept = new Set(priceRows?.map(breakKey));
  const removed = (stored?.priceRows ?? [])
    .filter((each) => !kept.has(breakKey(each)))
    .map((each) => ({ ...each, price: null }));
  const variation: VariationRow = {
    ...withoutNulls(own),
    row,
    sku: own.id === undefined ? (stored?.sku ?? own.sku) : own.sku,
    values: Object.values(options),
    breaks: priceRows && [...removed, ...priceRows],
    packing: packing ?? undefined,
    materialWeights: materialWeights?.map(givenWeight),
    tareMaterials: tareMaterials?.map(givenWeight),
  };
  return {
    ...withoutNulls({ unit, description, hsCode, countryOfOrigin, minimumOrderQuantity }),
    row,
    code: productCode,
    // A variation's own name has its values in it, and sending that back must not rename the product.
    name: name === stored?.name ? undefined : name,
    typeNames: variation.values.length > 0 ? Object.keys(options) : undefined,
    variations: [variation],
  };
}

function withoutNulls<Fields extends object>(fields: Fields): Given<Fields> {
  const result: Given<Fields> = {};
  for (const name in fields) {
    const value = fields[name];
    if (value !== null && value !== undefined) result[name] = value;
  }
  return result;
}

/** Items name these by id, which the planner takes on trust. */
async function refuseUnknownIds(queries: Queries, items: readonly Item[]): Promise<void> {
  const references = [
    ['material', 'materialWeights', weighedMaterialIds],
    ['packingStyle', 'packing', ({ packing }: Item) => [packing?.styleId ?? []].flat()],
    [
      'cartonType',
      'packing',
      ({ packing }: Item) => packing?.cartons.flatMap(({ typeId }) => typeId ?? []) ?? [],
    ],
  ] as const;
  for (const [table, field, idsOf] of references) {
    const missing = await missingIds(queries, table, items.flatMap(idsOf));
    const index = items.findIndex((item) => idsOf(item).some((id) => missing.includes(id)));
    if (index >= 0) throw invalidInput({ [`items.${index}.${field}`]: t(GONE) });
  }
}

const placeOf = (index: number) => t('Item {index}', { index });

export async function upsert(
  write: Write,
  { items }: ParsedInputOf<typeof upsertVariations>,
): Promise<Answer> {
  const { queries } = write;
  await refuseUnknownIds(queries, items);
  const stored = await findStored(queries, items);
  const rows: CatalogueRows = {
    products: items.map((item, index) => rowOf(item, stored[index], index)),
    notes: new Map(items.map((item, index) => [index, notesOf(item)])),
    isRowByRow: true,
  };
  const problems: PlanProblems = { warnings: [], errors: [], placeOf };
  const plan = await planRows(queries, rows, problems);
  const errors = byRow(problems.errors).slice(0, limits.namedProblems);
  if (errors.length > 0)
    throw invalidInput(Object.fromEntries(errors.map(({ row = 0, message }) => [`items.${row}`, message])));

  return {
    products: countsOf(plan.products),
    variations: countsOf(plan.variations),
    items: plan.variations
      .toSorted((a, b) => a.row - b.row)
      .map(({ id, after: { sku, erpId } }) => ({ id, sku, erpId })),
    warnings: problems.warnings.map(({ row, message }) =>
      row === undefined ? message : `${placeOf(row)}: ${message}`,
    ),
    importId: await applyPlan({ ...write, author: { ...write.author, canUndo: true } }, plan),
  };
}
