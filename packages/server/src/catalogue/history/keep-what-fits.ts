import { isDeepStrictEqual } from 'node:util';
import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { checkProduct } from '../products/check-product.ts';
import { checkVariations } from '../products/check-variations.ts';
import type { ProductRevision } from '../stored/products.ts';
import type { StoredVariation, VariationRevision } from '../stored/variations.ts';

/** Why a field of a product or variation cannot go back. */
interface Misfit {
  id: number | string;
  reason: string;
}

/** The fields that mean nothing without each other, and so stay together. */
const COMPANIONS: Record<string, string[]> = {
  currency: ['price'],
  costCurrency: ['cost'],
  templateId: ['attributes'],
  exclusiveCustomerId: ['isExclusive'],
  valueIds: ['status'],
};

/** Gives fields of a revision today's values again. Says whether that changed anything. */
function keepToday({ before, after }: { before: object | null; after: object }, fields: string[]): boolean {
  const differing = fields.filter(
    (field) =>
      before && field in before && !isDeepStrictEqual(Reflect.get(before, field), Reflect.get(after, field)),
  );
  for (const field of differing) Reflect.set(after, field, Reflect.get(before ?? {}, field));
  return differing.length > 0;
}

/**
 * Holds revisions to the checks of any save, and gives each field that fails them today's value again, until all
 * of it fits. It changes the revisions in place, and returns what it had to leave.
 */
export async function keepWhatFits(
  queries: Queries,
  product: ProductRevision & { before: ProductFields },
  stored: readonly StoredVariation[],
  variations: readonly VariationRevision[],
): Promise<Misfit[]> {
  const misfits: Misfit[] = [];
  for (;;) {
    const errors: FieldErrors = {};
    await checkProduct(queries, product, errors);
    await checkVariations(queries, product.after.typeIds, stored, variations, errors);
    const known = misfits.length;
    const hasOtherTypes = !isDeepStrictEqual(product.before.typeIds, product.after.typeIds);
    let ofStructure: string | undefined;
    for (const [path, reason] of Object.entries(errors)) {
      const [first = '', place, own = ''] = path.split('.');
      const variation = first === 'variations' ? variations[Number(place)] : undefined;
      const [revision, field] = variation ? [variation, own] : [product, first];
      const isStructural =
        field === 'variations' || field === 'typeIds' || (field === 'valueIds' && hasOtherTypes);
      if (!isStructural && keepToday(revision, [field, ...(COMPANIONS[field] ?? [])])) {
        const subject = [variation?.before?.sku, labelOf(field)].filter(Boolean).join(' › ');
        misfits.push({ id: revision.id, reason: `${subject}: ${reason}` });
      } else if (isStructural || field === 'valueIds') ofStructure ??= reason;
    }
    if (ofStructure !== undefined && misfits.length === known) {
      // The types, and which variations are active with which values, only fit as a whole.
      const isKept = [
        keepToday(product, ['typeIds', 'leftOut']),
        ...variations.map((variation) => keepToday(variation, ['valueIds', 'status'])),
      ];
      if (isKept.includes(true))
        misfits.push({
          id: product.id,
          reason: t('Variation types and values: {ofStructure}', { ofStructure }),
        });
    }
    // Any error that remains is in today's state too, so going back does not cause it.
    if (misfits.length === known) return misfits;
  }
}
