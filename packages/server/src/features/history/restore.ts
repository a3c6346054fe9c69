import { ApiError } from '@varia/core/api/api-error.ts';
import type { ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { restoreProduct } from '@varia/core/api/endpoints/history.ts';
import { carryOver, type Attribute, type AttributeValues } from '@varia/core/catalogue/attributes.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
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
import { loadValuesById } from '../variations/values.ts';

/** What the fields were before these changes, which come newest first. One that did not exist yet is archived. */
function earlierFields<Fields>(changes: readonly { before: string | null }[] = []): Partial<Fields> {
  return Object.assign({}, ...changes.map(({ before }) => fromJson(before ?? '{"status":"archived"}')));
}

/** The values as today's template would hold them. One that it cannot hold unchanged stays as it is now. */
async function attributesToday(
  queries: Queries,
  old: ProductFields,
  current: ProductFields,
  since: number,
  notes: Set<string>,
): Promise<AttributeValues> {
  const today = (await loadAttributes(queries)).get(old.templateId) ?? [];
  const edits = await queries
    .selectFrom('changeRecord')
    .select('before')
    .where('entity', '=', 'template')
    .where('entityId', '=', String(old.templateId))
    .where('changeSetId', '>', since)
    .orderBy('id', 'desc')
    .execute();
  const then = earlierFields<{ attributes: Attribute[] }>(edits).attributes ?? today;
  const { values, losses } = carryOver(old.attributes, then, today);
  for (const { name, before } of losses)
    notes.add(`${name}: the template has changed, so “${before}” was not put back.`);
  const altered = today.filter(({ id }) =>
    losses.some(({ name }) => name === then.find((attribute) => attribute.id === id)?.name),
  );
  const kept = altered.flatMap(({ id }) =>
    current.attributes[id] === undefined ? [] : [[id, current.attributes[id]] as const],
  );
  return Object.fromEntries([
    ...Object.entries(values).filter(([id]) => !altered.some((attribute) => attribute.id === id)),
    ...kept,
  ]);
}

/** Leaves out what the old state refers to and the catalogue no longer has, and says so. */
async function withoutDeleted(
  queries: Queries,
  old: ProductFields,
  current: ProductFields,
  history: { since: number; merges: { before: string | null; after: string | null }[] },
  notes: Set<string>,
): Promise<ProductFields> {
  const product = { ...old };
  const note = (field: string) =>
    notes.add(`${labelOf(field)}: what has been deleted or merged since could not be put back.`);
  for (const [table, field] of productReferences) {
    const lost = await missingIds(queries, table, idsIn(old[field]));
    if (lost.length === 0) continue;
    note(field);
    const idsOn = (side: string | null) =>
      idsIn(fromJson<Partial<ProductFields>>(side ?? '{}')[field] ?? null);
    const heirs = history.merges.flatMap(({ before, after }) =>
      idsOn(after).filter((id) => !idsOn(before).includes(id) && idsIn(current[field]).includes(id)),
    );
    const ids = [...new Set([...idsIn(old[field]).filter((id) => !lost.includes(id)), ...heirs])];
    const isNeeded = field === 'unitId' || field === 'typeIds';
    Object.assign(product, {
      [field]: isNeeded ? current[field] : Array.isArray(old[field]) ? ids : (ids[0] ?? null),
    });
  }

  const attributes =
    product.templateId === old.templateId
      ? await attributesToday(queries, old, current, history.since, notes)
      : product.templateId === null
        ? {}
        : current.attributes;
  const translations = [];
  for (const entry of Object.entries(old.translations)) {
    if (await languageProblem(queries, [Object.fromEntries([entry])])) note('translations');
    else translations.push(entry);
  }
  return {
    ...product,
    attributes,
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

  const merges = await own
    .select('after')
    .innerJoin('changeSet', 'changeSet.id', 'changeSetId')
    .where('changeSetId', '>', changeSetId)
    .where('action', '=', 'merge')
    .execute();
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
  const values = await loadValuesById(
    queries,
    variations.flatMap(({ after }) => after.valueIds),
  );
  for (const { before, after } of variations) {
    if (before && !after.valueIds.every((valueId) => values.has(valueId))) {
      after.valueIds = before.valueIds;
      notes.add('A variation value has been merged into another since, and stays so.');
    }
    if (after.imageId === null || !lostImages.includes(after.imageId)) continue;
    after.imageId = null;
    notes.add('A variation’s picture has been deleted since.');
  }

  await saveChecked(
    write,
    revised(
      product,
      await withoutDeleted(queries, old, product.record, { since: changeSetId, merges }, notes),
    ),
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
