import type { customers } from '@varia/core/contract/lookups.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { MergeRules } from '../../platform/form/merge-rules.ts';
import { figure, tradeTerm, withUnit } from '../../platform/form/usual-groups.ts';

export const customerMergeRules: MergeRules<DraftOf<typeof customers>> = {
  together: [tradeTerm, figure('pricePercent', '%')],
  within: {
    agreedPrices: {
      together: [
        {
          fields: ['price', 'currency', 'minQuantity'],
          describe: ({ price, currency, minQuantity }) =>
            minQuantity
              ? t('{price} from {minQuantity}', {
                  price: withUnit(price, currency),
                  minQuantity: withUnit(minQuantity, ''),
                })
              : withUnit(price, currency),
        },
      ],
    },
    // A row belongs to its variation, which has one number.
    itemNumbers: { idOf: ({ sku }) => nameKey(sku) },
  },
};
