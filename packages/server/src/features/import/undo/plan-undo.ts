import { isDeepStrictEqual } from 'node:util';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import type { FieldErrors } from '@varia/core/validation/rules.ts';
import type { Queries } from '../../../db/dialect.ts';
import { byId, fromJson } from '../../../db/rows.ts';
import type { Tables } from '../../../db/tables.ts';
import { labelOf } from '../../changes/describe.ts';
import { checkProduct } from '../../products/check-product.ts';
import { loadProducts, revised, type ProductRevision, type StoredProduct } from '../../products/records.ts';
import { checkVariations } from '../../variations/check-variations.ts';
import {
  loadStoredVariations,
  revisedVariation,
  type StoredVariation,
  type VariationRecord,
  type VariationRevision,
} from '../../variations/records.ts';

type ChangeRecord = Pick<
  Tables['changeRecord'],
  'entity' | 'entityId' | 'productId' | 'label' | 'before' | 'after'
>;

interface Undoing {
  products: ProductRevision[];
  variations: VariationRevision[];
  removed: { products: StoredProduct[]; variations: StoredVariation[] };
}

/** An earlier value of these fits whatever has happened since. */
const HARMLESS = /^(name|description|price|cost|hsCode|countryOfOrigin|minimumOrderQuantity|\w+(Cm|Kg))$/;

/** The field that no longer holds what the import left there. Of a record that it added, any field counts. */
function editedField({ before, after }: ChangeRecord, record: object): string | undefined {
  const left = new Map(Object.entries(fromJson<object>(after ?? '{}')));
  return Object.entries(record).find(
    ([field, value]) =>
      (before === null || left.has(field)) && !isDeepStrictEqual(value, left.get(field) ?? null),
  )?.[0];
}

/** By an earlier try that left other products, or by hand. */
const isUndone = ({ before }: ChangeRecord, record: object) =>
  before !== null && isDeepStrictEqual(record, { ...record, ...fromJson<object>(before) });

function isRelabelled({ id, record }: StoredVariation, { currenciesThen }: Facts): boolean {
  const then = { ...record, ...currenciesThen.get(id) };
  return then.currency !== record.currency || then.costCurrency !== record.costCurrency;
}

/** What takes one product back to before the import, or the reason why nothing can. */
async function undoingOf(
  queries: Queries,
  changes: ChangeRecord[],
  product: StoredProduct,
  stored: StoredVariation[],
  facts: Facts,
): Promise<Undoing | string> {
  const variations = byId(stored);
  const undoing: Undoing = { products: [], variations: [], removed: { products: [], variations: [] } };
  for (const change of changes) {
    const variation = variations.get(change.entityId);
    const record = change.entity === 'product' ? product.record : variation?.record;
    if (record && isUndone(change, record)) continue;
    const edited = record && editedField(change, record);
    if (edited) return `${labelOf(edited)}${variation ? ` of ${change.label}` : ''} has been edited since`;
    if (variation && change.before !== null && isRelabelled(variation, facts))
      return `The currency of ${change.label} has been edited since`;
    if (variation && change.before === null && facts.used.has(variation.id))
      return `${change.label} is in a bundle or has an agreed price`;
    if (variation && change.before === null) undoing.removed.variations.push(variation);
    else if (variation)
      undoing.variations.push(
        revisedVariation(variation, fromJson<Partial<VariationRecord>>(change.before ?? '{}')),
      );
    else if (record && change.before === null) undoing.removed.products.push(product);
    else if (record)
      undoing.products.push(revised(product, fromJson<Partial<ProductFields>>(change.before ?? '{}')));
  }
  const remaining = stored.filter((variation) => !undoing.removed.variations.includes(variation));
  if (undoing.removed.products.length > 0)
    return remaining[0] ? `${remaining[0].record.sku} has been added since` : undoing;
  if (
    changes.every(
      ({ before }) =>
        before !== null && Object.keys(fromJson<object>(before)).every((field) => HARMLESS.test(field)),
    )
  )
    return undoing;

  const errors: FieldErrors = {};
  const [revision = revised(product, {})] = undoing.products;
  await checkProduct(queries, revision, errors);
  await checkVariations(queries, revision.after.typeIds, remaining, undoing.variations, errors);
  const [problem] = Object.values(errors);
  return problem ? `What it had before no longer fits: ${problem}` : undoing;
}

async function loadFacts(queries: Queries, importId: number) {
  const used = await queries
    .selectFrom('bundlePart')
    .select('variationId')
    .union(queries.selectFrom('agreedPrice').select('variationId'))
    .execute();
  // An amount means something else once its currency has changed.
  const relabelled = await queries
    .selectFrom('changeRecord')
    .select(['entityId', 'before'])
    .where('changeSetId', '>', importId)
    .where('entity', '=', 'variation')
    .where('before', 'like', '%urrency":%')
    .orderBy('id', 'desc')
    .execute();
  return {
    used: new Set(used.map(({ variationId }) => variationId)),
    currenciesThen: new Map(
      [...groupBy(relabelled, ({ entityId }) => entityId)].map(
        ([id, edits]): [string, Partial<VariationRecord>] => [
          id,
          Object.assign({}, ...edits.map(({ before }) => fromJson(before ?? '{}'))),
        ],
      ),
    ),
  };
}

type Facts = Awaited<ReturnType<typeof loadFacts>>;

/** Each product goes back whole or not at all. One that has been deleted since needs nothing. */
export async function planUndo(queries: Queries, importId: number, changes: ChangeRecord[]) {
  const byProduct = groupBy(
    changes.filter(({ productId }) => productId !== null),
    ({ productId }) => productId ?? 0,
  );
  const variations = groupBy(
    await loadStoredVariations(queries, 'productId', byProduct.keys()),
    ({ productId }) => productId,
  );
  const facts = await loadFacts(queries, importId);
  const undoings: Undoing[] = [];
  const left = [];
  for (const product of await loadProducts(queries, 'id', byProduct.keys())) {
    const undoing = await undoingOf(
      queries,
      byProduct.get(product.id) ?? [],
      product,
      variations.get(product.id) ?? [],
      facts,
    );
    if (typeof undoing === 'string')
      left.push({ productId: product.id, label: product.record.name, reason: undoing });
    else if ([undoing.products, undoing.variations, undoing.removed.variations].flat().length > 0)
      undoings.push(undoing);
  }
  const revisions: Undoing = {
    products: undoings.flatMap(({ products }) => products),
    variations: undoings.flatMap((undoing) => undoing.variations),
    removed: {
      products: undoings.flatMap(({ removed }) => removed.products),
      variations: undoings.flatMap(({ removed }) => removed.variations),
    },
  };
  return { revisions, undone: undoings.length, left };
}
