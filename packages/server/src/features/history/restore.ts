import { ApiError } from '@varia/core/api/api-error.ts';
import type { ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { restoreProduct } from '@varia/core/api/endpoints/history.ts';
import { valueSchemaOf } from '@varia/core/catalogue/attributes.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import * as v from 'valibot';
import type { Queries } from '../../db/dialect.ts';
import { fromJson } from '../../db/rows.ts';
import { conflict, notFound, someOf } from '../../http/errors.ts';
import { labelOf } from '../changes/describe.ts';
import { refuseIfStale } from '../changes/stale.ts';
import type { Write } from '../changes/store.ts';
import { missingIds, productReferences } from '../products/check-product.ts';
import { saveChecked } from '../products/edit.ts';
import { idsIn, loadProduct, revised } from '../products/records.ts';
import { loadAttributes } from '../templates/attributes.ts';
import { languageProblem } from '../translations/store.ts';
import { loadStoredVariations, revisedVariation, type VariationRecord } from '../variations/records.ts';

/** What the fields were before these changes, which come newest first. One that did not exist yet is archived. */
function earlierFields<Fields>(changes: readonly { before: string | null }[] = []): Partial<Fields> {
  return Object.assign({}, ...changes.map(({ before }) => fromJson(before ?? '{"status":"archived"}')));
}

/** Leaves out what the old state refers to and the catalogue no longer has, and says so. */
async function withoutDeleted(
  queries: Queries,
  old: ProductFields,
  current: ProductFields,
  notes: Set<string>,
): Promise<ProductFields> {
  const product = { ...old };
  const note = (field: string) =>
    notes.add(`${labelOf(field)}: what has been deleted or changed since could not be put back.`);
  for (const [table, field] of productReferences) {
    const lost = await missingIds(queries, table, idsIn(old[field]));
    const value = old[field];
    if (lost.length === 0) continue;
    note(field);
    // It was most likely merged into one that the product has now.
    const heirs = idsIn(current[field]);
    Object.assign(product, {
      [field]: Array.isArray(value)
        ? [...new Set([...value.filter((id) => !lost.includes(id)), ...heirs])]
        : current[field],
    });
  }

  const attributes = (await loadAttributes(queries)).get(product.templateId) ?? [];
  const fitting = Object.entries(old.attributes).flatMap(([id, value]) => {
    const attribute = attributes.find((candidate) => candidate.id === id);
    if (attribute && v.is(valueSchemaOf(attribute), value)) return [[id, value] as const];
    note('attributes');
    return [];
  });
  const translations = [];
  for (const entry of Object.entries(old.translations)) {
    if (await languageProblem(queries, [Object.fromEntries([entry])])) note('translations');
    else translations.push(entry);
  }
  return {
    ...product,
    attributes: Object.fromEntries(fitting),
    translations: Object.fromEntries(translations),
  };
}

/** Returns notes on what could not be put back. The restoring is itself a change, and can be gone back on. */
export async function restore(
  write: Write,
  { id, version, changeSetId }: ParsedInputOf<typeof restoreProduct>,
): Promise<string[]> {
  const { queries } = write;
  const product = await loadProduct(queries, id);
  await refuseIfStale(queries, 'product', { ...product, name: product.record.name }, version);
  const own = queries.selectFrom('changeRecord').select(['entityId', 'before']).where('productId', '=', id);
  if (!(await own.where('changeSetId', '=', changeSetId).limit(1).executeTakeFirst()))
    throw notFound(`entry ${changeSetId} in this product’s history`);
  const later = groupBy(
    await own.where('changeSetId', '>', changeSetId).orderBy('id', 'desc').execute(),
    ({ entityId }) => entityId,
  );

  const notes = new Set<string>();
  const old = { ...product.record, ...earlierFields<ProductFields>(later.get(String(id))) };
  const stored = await loadStoredVariations(queries, 'productId', [id]);
  const variations = stored
    .filter((variation) => later.has(variation.id))
    .map((variation) => revisedVariation(variation, earlierFields<VariationRecord>(later.get(variation.id))));
  const lostImages = await missingIds(
    queries,
    'image',
    variations.flatMap(({ after }) => after.imageId ?? []),
  );
  for (const { after } of variations) {
    if (after.imageId === null || !lostImages.includes(after.imageId)) continue;
    after.imageId = null;
    notes.add('A variation’s picture has been deleted since.');
  }

  await saveChecked(
    write,
    revised(product, await withoutDeleted(queries, old, product.record, notes)),
    stored,
    variations,
  ).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.body.fields)) throw error;
    const reasons = Object.entries(error.body.fields).map(
      ([path, reason]) => `${variations[Number(path.split('.')[1])]?.after.sku ?? labelOf(path)}: ${reason}`,
    );
    throw conflict(
      'cannot_restore',
      `That state no longer fits the catalogue. ${someOf(reasons, reasons.length, '; ')}.`,
    );
  });
  return [...notes];
}
