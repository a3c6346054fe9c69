import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import type { BulkAction, editProducts } from '@varia/core/contract/products.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { isChange } from '../../platform/changes/store.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { loadProducts, revised } from '../stored/products.ts';
import type { Revisions } from './apply-revisions.ts';
import { isPriceAction, planPrices, type PriceAction } from './bulk-prices.ts';
import { planStacking } from './bulk-stacking.ts';
import { selectedIds } from './selection.ts';

type Summary = Omit<OutputOf<typeof editProducts>, 'changeSetId'>;

type FieldAction = Exclude<BulkAction, PriceAction | { kind: 'stacking' }>;

const EXAMPLES = 3;
const PRODUCTS_AT_A_TIME = 100;

function changesOf(product: ProductFields, action: FieldAction): Partial<ProductFields> {
  if (action.kind === 'status') return { status: action.status };
  if (action.kind === 'supplier') return { supplierId: action.supplierId };
  const field = action.kind === 'tags' ? 'tagIds' : 'categoryIds';
  const lists = {
    add: [...product[field], ...action.ids],
    remove: product[field].filter((id) => !action.ids.includes(id)),
    replace: action.ids,
  };
  const ids = [...new Set(lists[action.mode])];
  if (ids.length > limits.itemsPerProductList)
    throw invalidInput({
      'action.ids': t('“{name}” would have more than {itemsPerProductList}', {
        name: product.name,
        itemsPerProductList: limits.itemsPerProductList,
      }),
    });
  return { [field]: ids };
}

async function planFields(queries: Queries, ids: number[], action: FieldAction) {
  if (
    action.kind === 'supplier' &&
    action.supplierId !== null &&
    (await missingIds(queries, 'supplier', [action.supplierId])).length > 0
  )
    throw invalidInput({ 'action.supplierId': t(GONE) });
  if (
    'ids' in action &&
    (await missingIds(queries, action.kind === 'tags' ? 'tag' : 'category', action.ids)).length > 0
  )
    throw invalidInput({ 'action.ids': t(GONE) });

  const products = (await loadProducts(queries, 'id', ids))
    .map((product) => revised(product, changesOf(product.record, action)))
    .filter(isChange);
  const examples = products.slice(0, EXAMPLES).map(({ after }) => after.name);
  return {
    revisions: { products },
    summary: { products: products.length, variations: 0, skipped: 0, examples },
  };
}

export async function planBulkAction(
  queries: Queries,
  dialect: Dialect,
  { action, ...selection }: ParsedInputOf<typeof editProducts>,
): Promise<{ revisions: Revisions; summary: Summary }> {
  const ids = await selectedIds(queries, dialect, selection);
  const plans: { revisions: Revisions; summary: Summary }[] = [];
  // A few products at a time, so that other requests are answered in between.
  for (const batch of ids.length > 0 ? batchesOf(ids, PRODUCTS_AT_A_TIME) : [[]]) {
    plans.push(
      await (isPriceAction(action)
        ? planPrices(queries, batch, action, EXAMPLES)
        : action.kind === 'stacking'
          ? planStacking(queries, batch, action, EXAMPLES)
          : planFields(queries, batch, action)),
    );
  }
  const total = (count: 'products' | 'variations' | 'skipped') =>
    plans.reduce((sum, { summary }) => sum + summary[count], 0);
  return {
    revisions: {
      products: plans.flatMap(({ revisions }) => revisions.products ?? []),
      variations: plans.flatMap(({ revisions }) => revisions.variations ?? []),
    },
    summary: {
      products: total('products'),
      variations: total('variations'),
      skipped: total('skipped'),
      examples: plans.flatMap(({ summary }) => summary.examples).slice(0, EXAMPLES),
    },
  };
}
