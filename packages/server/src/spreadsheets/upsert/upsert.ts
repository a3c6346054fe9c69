import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import { upsertVariations } from '@varia/core/api/endpoints/sync.ts';
import { productFields, variationFields } from '@varia/core/catalogue/product-fields.ts';
import type { Variation } from '@varia/core/catalogue/product-records.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { breakKey } from '@varia/core/validation/price-rows.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import type { Author, Write } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { type CallKey, once } from '../../platform/db/once.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { inLanguage } from '../../platform/languages/in-language.ts';
import { applyPlan } from '../import/apply-plan.ts';
import { recordImport } from '../import/store.ts';
import { summaryOf } from '../import/summary.ts';
import { planImport } from '../plan/plan-import.ts';
import { byRow, type Problems } from '../rows/problems.ts';
import type { CatalogueRows, Given, ProductRow, RowNotes, VariationRow } from '../rows/rows.ts';

/* An upsert is an import whose rows come as JSON, so it has the importer's rules, log and undo. */

type Item = ParsedInputOf<typeof upsertVariations>['items'][number];
type Answer = OutputOf<typeof upsertVariations>;

const headers = new Map<string, string>([
  ...[...Object.entries(productFields), ...Object.entries(variationFields)].flatMap(([name, field]) =>
    'header' in field ? [[name, field.header] as const] : [],
  ),
  ['packing', 'Pieces per carton'],
]);

/** The stored variation of each item. A SKU finds it, and else an ERP id. */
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
    found.map(({ id }) => id),
  );
  const [bySku, byErpId] = [
    new Map(variations.map((each) => [nameKey(each.sku), each])),
    new Map(variations.map((each) => [each.erpId, each])),
  ];
  return items.map(({ sku, erpId }, index) => {
    if (sku) return bySku.get(nameKey(sku));
    if (erpId && byErpId.has(erpId)) return byErpId.get(erpId);
    throw invalidInput(
      erpId
        ? {
            [`items.${index}.erpId`]: t('No variation has the ERP id {erpId}. To add one, give its SKU too', {
              erpId,
            }),
          }
        : { [`items.${index}.sku`]: 'Give a SKU or an ERP id' },
    );
  });
}

/** A field that is null is emptied, as a cell that says so would be. */
function notesOf(item: Item): RowNotes {
  const cleared = Object.entries(item).flatMap(([name, value]) =>
    value === null ? { field: headers.get(name) ?? name, column: name } : [],
  );
  return { cleared, empty: [] };
}

function rowOf(item: Item, stored: Variation | undefined, index: number): ProductRow {
  const row = index + 1;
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
    ...own
  } = item;
  const amounts = { currency: ['price', 'currency'], costCurrency: ['cost', 'costCurrency'] } as const;
  for (const [amount, currency] of Object.values(amounts))
    if (stored && own[currency] && own[currency] !== stored[currency] && !own[amount])
      throw invalidInput({
        [`items.${index}.${currency}`]:
          amount === 'price' ? 'Give the price in this currency too' : 'Give the cost in this currency too',
      });
  if (packing && stored?.packing && packing.cartons.length < stored.packing.cartons.length)
    throw invalidInput({
      [`items.${index}.packing`]: 'To take a carton away, set the packing to null first',
    });

  const kept = new Set(priceRows?.map(breakKey));
  const removed = (stored?.priceRows ?? [])
    .filter((each) => !kept.has(breakKey(each)))
    .map((each) => ({ ...each, price: null }));
  const variation: VariationRow = {
    ...withoutNulls(own),
    row,
    sku: stored?.sku ?? own.sku,
    values: Object.values(options),
    breaks: priceRows && [...removed, ...priceRows],
    packing: packing ?? undefined,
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

/** The importer counts rows from 1, and a caller counts items from 0. */
const inItems = (message: string) =>
  message.replace(/\b([Rr])ow (\d+)/g, (_, first, row) => `${first === 'R' ? 'I' : 'i'}tem ${row - 1}`);

async function upsertIn(write: Write, items: readonly Item[]): Promise<Answer> {
  const { queries } = write;
  const stored = await findStored(queries, items);
  const rows: CatalogueRows = {
    products: items.map((item, index) => rowOf(item, stored[index], index)),
    notes: new Map(items.map((item, index) => [index + 1, notesOf(item)])),
    isRowByRow: true,
  };
  const problems: Problems = { warnings: [], errors: [] };
  const plan = await planImport(queries, rows, problems);
  const errors = byRow(problems.errors).slice(0, limits.namedProblems);
  if (errors.length > 0)
    throw invalidInput(
      Object.fromEntries(errors.map(({ row = 1, message }) => [`items.${row - 1}`, inItems(message)])),
    );

  const summary = summaryOf({ plan, refused: [], ...problems });
  const importId = await applyPlan(write, plan);
  if (importId !== null) await recordImport(queries, importId, 'Upsert', summary);
  return {
    products: summary.products,
    variations: summary.variations,
    items: plan.variations
      .toSorted((a, b) => a.row - b.row)
      .map(({ id, after: { sku, erpId } }) => ({ id, sku, erpId })),
    warnings: problems.warnings.map(({ row, message }) => inItems(row ? `Row ${row}: ${message}` : message)),
    importId,
  };
}

export function upsert(
  { items, author, callKey }: { items: Item[]; author: Author; callKey: CallKey | null },
  { database }: TaskContext,
): Promise<Answer> {
  return once<Answer>(database, callKey, (keyed, keepAnswer) =>
    keyed.write(async (queries) => {
      // Its messages are for programs, and `inItems` can only renumber English ones.
      const answer = await inLanguage('en', () =>
        upsertIn({ queries, dialect: database.dialect, author }, items),
      );
      await keepAnswer(queries, answer);
      return answer;
    }),
  );
}
