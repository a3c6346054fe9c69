import type { Group, MergeRules } from '../../platform/form/merge-rules.ts';
import { figure, money, sides, withUnit } from '../../platform/form/usual-groups.ts';
import type { ProductDraft } from './product-draft.ts';

const NAMED_SKUS = 4;

const activeOf = ({ variations }: ProductDraft) => variations.filter(({ status }) => status === 'active');

/** Variations made for one set of types do not fit another, so the user chooses between the two whole sets. */
const typesAndVariations: Group<ProductDraft> = {
  fields: ['typeIds', 'variations'],
  dependOnFirst: true,
  entered: (draft) => [draft.typeIds, activeOf(draft).map(({ valueIds }) => valueIds)],
  describe(draft) {
    const skus = activeOf(draft).map(({ sku }) => sku);
    return (skus.length > NAMED_SKUS ? [...skus.slice(0, NAMED_SKUS), '…'] : skus).join(', ');
  },
  overruling(mine, theirs) {
    const known = new Set(mine.variations.map(({ id }) => id));
    const added = theirs.variations.filter(({ id }) => !known.has(id));
    const archived = added.map((row) => ({ ...row, status: 'archived' as const }));
    return { ...mine, variations: [...mine.variations, ...archived] };
  },
};

export const productMergeRules: MergeRules<ProductDraft> = {
  together: [{ fields: ['isExclusive', 'exclusiveCustomerId'] }, typesAndVariations, { fields: ['typeIds'] }],
  within: {
    variations: {
      together: [
        money('price', 'currency'),
        money('cost', 'costCurrency'),
        sides('cm', 'lengthCm', 'widthCm', 'heightCm'),
        figure('netWeightKg', 'kg'),
        // The pieces in a carton hold only for that carton's size and weight.
        { fields: ['packing'] },
        { fields: ['materialWeights'] },
        { fields: ['tareMaterials'] },
        { fields: ['valueIds'] },
      ],
      within: {
        priceRows: {
          // A row is a cell of the grid, in the column of its currency and quantity. Neither can be edited.
          idOf: ({ currency, minQuantity = 0 }) => `${currency} ${minQuantity}`,
          together: [money('price', 'currency')],
          describe: ({ price, currency }) => withUnit(price, currency),
        },
      },
    },
  },
};
