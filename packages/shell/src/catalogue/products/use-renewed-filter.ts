import {
  ProductFilterSchema,
  renewProductFilter,
  type ProductFilter,
} from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import { isSame } from '../../platform/form/values.ts';

type Ids = Omit<ProductFilter, 'q' | 'status' | 'missing'>;

function idsOf(filter: object): Ids {
  const { q: _q, status: _status, missing: _missing, ...ids } = v.parse(ProductFilterSchema, filter);
  return ids;
}

/** A remembered or bookmarked search may name entries that have been merged or deleted since. This mends it. */
export function useRenewedFilter(filter: object, onRenewed: (ids: Ids) => void): void {
  const ids = idsOf(filter);
  const { data } = useAnswer(renewProductFilter, Object.values(ids).flat().length > 0 ? ids : null);
  const renew = useEffectEvent((renewed: Ids) => {
    if (isSame(renewed, ids)) return;
    notify(t('A filter named something that has been merged or deleted since, and was brought up to date.'));
    onRenewed(renewed);
  });
  useEffect(() => data && renew(idsOf(data)), [data]);
}
