import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { plainProductFields, type ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t, msg } from '@varia/core/platform/i18n/translate.ts';
import type { Merges } from '../../platform/changes/merges.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { productReferences } from '../products/check-product.ts';
import { idsIn, type StoredProduct } from '../stored/products.ts';
import {
  revisedVariation,
  type StoredVariation,
  type VariationRecord,
  type VariationRevision,
} from '../stored/variations.ts';
import { attributesToday } from './earlier-attributes.ts';
import { followInProduct, followInVariation } from './follow-merges.ts';
import { keepWhatFits } from './keep-what-fits.ts';
import { editedField, isBackAlready, stepOf, type ChangeRecord } from './step-back.ts';

/** What is known of the catalogue, for all the products of a batch. */
export interface Facts {
  /** The set of changes from which on things have happened that are not being reversed. */
  since: number;
  /** A restore puts an earlier state over later edits, and archives what has been added. An undo does neither. */
  isRestore: boolean;
  merges: Merges;
  isDeleted: (table: string, id: number) => boolean;
  /** The changes after `since`, by the id of their record, oldest first. */
  laterChanges: ReadonlyMap<string, Pick<ChangeRecord, 'before' | 'after'>[]>;
  /** The records that a later bulk action or import has changed, where that can still be undone. */
  unsettled: ReadonlySet<string>;
  /** The variations that a bundle or an agreed price holds. */
  used: ReadonlySet<string>;
}

/** Why a record, or some of it, cannot go back. `ofProduct` says the same for a list that names only products. */
interface Obstacle {
  id: number | string;
  reason: string;
  ofProduct?: string;
}

/** An earlier value of these can only fail to fit by naming something that has been deleted. */
const HARMLESS_IN_PRODUCT = new Set([
  'name',
  'description',
  'status',
  'categoryIds',
  'tagIds',
  'imageIds',
  'supplierId',
  ...plainProductFields,
]);
const HARMLESS_IN_VARIATION = new Set([
  'price',
  'cost',
  'imageId',
  'lengthCm',
  'widthCm',
  'heightCm',
  'netWeightKg',
]);

const DELETED = msg('What it had before has been deleted');

/** An amount means something else once its currency has changed. */
function isRelabelled(
  { id, record }: StoredVariation,
  earlier: Partial<VariationRecord>,
  facts: Facts,
): boolean {
  const { earlier: then } = stepOf<VariationRecord>(facts.laterChanges.get(id) ?? [], (fields) =>
    followInVariation(fields, facts.merges),
  );
  return (
    ('price' in earlier && (then.currency ?? record.currency) !== record.currency) ||
    ('cost' in earlier && (then.costCurrency ?? record.costCurrency) !== record.costCurrency)
  );
}

function reverseVariation(
  variation: StoredVariation,
  changes: ChangeRecord[],
  facts: Facts,
  obstacles: Obstacle[],
): VariationRevision | 'removal' | null {
  const { id, record } = variation;
  const step = stepOf<VariationRecord>(changes, (fields) => followInVariation(fields, facts.merges));
  const refuse = (reason: string, ofProduct = reason) => (obstacles.push({ id, reason, ofProduct }), null);
  // Undoing the later change would bring this one back, so it must not pass for undone.
  if (isBackAlready(step, record) && !facts.unsettled.has(id)) return null;
  if (!facts.isRestore) {
    const edited = editedField(step, record);
    if (edited)
      return refuse(
        t('{label} has been edited since', { label: labelOf(edited) }),
        t('{label} of {sku} has been edited since', { label: labelOf(edited), sku: record.sku }),
      );
    if (isRelabelled(variation, step.earlier, facts))
      return refuse(
        t('Currency has been edited since'),
        t('The currency of {sku} has been edited since', { sku: record.sku }),
      );
    if (step.isAddition)
      return facts.used.has(id)
        ? refuse(t('{sku} is in a bundle or has an agreed price', { sku: record.sku }))
        : 'removal';
  }
  const revision = revisedVariation(variation, {
    ...step.earlier,
    ...(step.isAddition && { status: 'archived' }),
  });
  if (revision.after.imageId !== null && facts.isDeleted('image', revision.after.imageId)) {
    revision.after.imageId = record.imageId;
    refuse(facts.isRestore ? t('A variation’s picture has been deleted since.') : t(DELETED));
  }
  return revision;
}

/** Leaves out what an earlier state refers to and the catalogue no longer has. Returns the fields that lost something. */
function dropDeleted(wanted: ProductFields, current: ProductFields, { isDeleted }: Facts): string[] {
  const fields: string[] = [];
  for (const [table, field] of productReferences) {
    const ids = idsIn(wanted[field]).filter((id) => !isDeleted(table, id));
    // Without one of its types a product's variations do not fit either, which `keepWhatFits` sees to.
    if (ids.length === idsIn(wanted[field]).length || field === 'typeIds') continue;
    fields.push(field);
    Object.assign(wanted, {
      [field]: field === 'unitId' ? current.unitId : Array.isArray(wanted[field]) ? ids : null,
    });
  }
  const translations = Object.entries(wanted.translations).filter(
    ([id]) => !isDeleted('language', Number(id)),
  );
  if (translations.length < Object.keys(wanted.translations).length) fields.push('translations');
  wanted.translations = Object.fromEntries(translations);
  return fields;
}

/** As much as can go back of these changes to one product, and the obstacles to the rest. */
export async function reverseProduct(
  queries: Queries,
  { id, record }: StoredProduct,
  stored: StoredVariation[],
  changes: ChangeRecord[],
  facts: Facts,
) {
  const obstacles: Obstacle[] = [];
  const changesOf = groupBy(changes, ({ entityId }) => entityId);
  const step = stepOf<ProductFields>(changesOf.get(String(id)) ?? [], (fields) =>
    followInProduct(fields, facts.merges),
  );
  const isBack = isBackAlready(step, record) && !facts.unsettled.has(String(id));
  const edited = !facts.isRestore && !isBack && editedField(step, record);
  if (edited) obstacles.push({ id, reason: t('{label} has been edited since', { label: labelOf(edited) }) });
  const product = { id, before: record, after: { ...record, ...(!edited && step.earlier) } };

  const variations: VariationRevision[] = [];
  const removed: StoredVariation[] = [];
  const remaining: StoredVariation[] = [];
  for (const variation of stored) {
    const own = changesOf.get(variation.id);
    const outcome = own ? reverseVariation(variation, own, facts, obstacles) : null;
    (outcome === 'removal' ? removed : remaining).push(variation);
    if (outcome !== null && outcome !== 'removal') variations.push(outcome);
  }
  const reversal = { product, isRemoved: step.isAddition, variations, removed, obstacles };
  if (step.isAddition) {
    if (remaining[0])
      obstacles.push({ id, reason: t('{sku} has been added since', { sku: remaining[0].record.sku }) });
    return reversal;
  }

  for (const field of dropDeleted(product.after, record, facts))
    obstacles.push({
      id,
      reason: facts.isRestore
        ? t('{label}: what has been deleted since could not be put back.', { label: labelOf(field) })
        : t(DELETED),
    });
  if (!edited && ('attributes' in step.earlier || 'templateId' in step.earlier)) {
    const { templateId: templateThen = record.templateId } = stepOf<ProductFields>(
      [...(changesOf.get(String(id)) ?? []), ...(facts.laterChanges.get(String(id)) ?? [])],
      (fields) => fields,
    ).earlier;
    const { attributes, notes } = await attributesToday(queries, {
      wanted: product.after,
      current: record,
      since: facts.since,
      templateThen,
    });
    product.after.attributes = attributes;
    obstacles.push(...notes.map((reason) => ({ id, reason })));
  }

  const isHarmless = changes.every(({ entity, before }) => {
    const harmless = entity === 'product' ? HARMLESS_IN_PRODUCT : HARMLESS_IN_VARIATION;
    return before !== null && Object.keys(fromJson<object>(before)).every((field) => harmless.has(field));
  });
  if (!isHarmless)
    for (const { id: ofRecord, reason } of await keepWhatFits(queries, product, remaining, variations))
      obstacles.push({
        id: ofRecord,
        reason: facts.isRestore
          ? t('{reason}. It stays as it is now.', { reason })
          : t('What it had before no longer fits: {reason}', { reason }),
      });
  return reversal;
}
