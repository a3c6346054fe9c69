import { withStacking } from '@varia/core/catalogue/packing/packing-fields.ts';
import type { Carton } from '@varia/core/catalogue/packing/packing.ts';
import type { BulkAction } from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { isChange } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { given } from '../../platform/db/rows.ts';
import { loadStoredVariations, revisedVariation, type VariationRecord } from '../stored/variations.ts';

const rulesOf = ({ mayLie, maxOnTop }: Carton) =>
  [
    mayLie ? t('may lie') : t('upright'),
    maxOnTop === undefined ? t('any number on top') : t('{maxOnTop} on top', { maxOnTop }),
  ].join(', ');

/** Gives every carton of these products' active variations the same rules. Those without packing are counted as skipped. */
export async function planStacking(
  queries: Queries,
  ids: number[],
  action: Extract<BulkAction, { kind: 'stacking' }>,
  mostExamples: number,
) {
  const active = (await loadStoredVariations(queries, 'productId', ids)).filter(
    ({ record }) => record.status === 'active',
  );
  const rules = given({ mayLie: action.mayLie, maxOnTop: action.maxOnTop });
  const packed = active.flatMap((variation) => {
    const { packing } = variation.record;
    return packing
      ? revisedVariation(variation, {
          packing: {
            ...packing,
            cartons: packing.cartons.map((carton) => withStacking({ ...carton, ...rules })),
          },
        })
      : [];
  });
  const variations = packed.filter(isChange);
  const described = (record: VariationRecord | null) => record?.packing?.cartons.map(rulesOf).join('; ');
  return {
    revisions: { variations },
    summary: {
      products: new Set(variations.map(({ productId }) => productId)).size,
      variations: variations.length,
      skipped: active.length - packed.length,
      examples: variations
        .slice(0, mostExamples)
        .map(({ before, after }) => `${after.sku}: ${described(before)} → ${described(after)}`),
    },
  };
}
