import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '@varia/core/api/api-error.ts';
import { t } from '@varia/core/i18n/translate.ts';
import {
  lacking,
  type Need,
  type Permission,
  permissionLabels,
  permissionNames,
  type StaffPermissions,
} from '@varia/core/session/permissions.ts';
import { changedNames } from './difference.ts';

/* Every write passes here with its changes, whatever its way in, so no path can go round a user's permissions. */

interface Judged {
  entity: string;
  label: string;
  before: object | null;
  after: object | null;
}

const needing = (permission: string) => t('This needs the permission {permission}.', { permission });

export function notPermitted(need: Need, sentenceOf = needing): ApiError {
  const names =
    need === 'editsAnything'
      ? t('“Edits prices” or “Edits the catalogue”')
      : `“${t(permissionLabels[need])}”`;
  return new ApiError(403, {
    code: 'not_permitted',
    message: `${sentenceOf(names)} ${t('An admin can give it.')}`,
  });
}

/** The fields that are prices, each with the value that sets none. */
const PRICE_FIELDS: Partial<Record<string, Record<string, unknown>>> = {
  variation: { price: null, priceRows: [], currency: undefined },
  customer: { pricePercent: '0', agreedPrices: [] },
  bundle: { pricing: 'sum', discountPercent: null, fixedPrice: null, currency: undefined },
  currency: { rate: null, perBase: null, isBase: false, rateDate: null, digits: undefined },
  catalogue: { markupPercent: null },
  savedOrder: { discount: null, discountKind: undefined },
};

/** All staff may change these, but for their prices. An order's lines are checked against the catalogue when it is saved. */
const OPEN = new Set([
  'customer',
  'savedOrder',
  'packingList',
  'catalogue',
  'user',
  'linkGroup',
  'apiKey',
  'signIn',
]);

function needsOf({ entity, before, after }: Judged): Permission[] {
  const prices = PRICE_FIELDS[entity] ?? {};
  const other: Permission[] = OPEN.has(entity)
    ? []
    : [entity === 'priceFromCost' || (entity === 'currency' && before) ? 'editsPrices' : 'editsCatalogue'];
  if (before && after) {
    const names = changedNames(before, after);
    // Other parts at a fixed or discounted price are another price.
    const isRepriced =
      entity === 'bundle' && names.includes('parts') && Reflect.get(after, 'pricing') !== 'sum';
    return names.flatMap((name): Permission[] => {
      if (name in prices) return ['editsPrices'];
      if (name === 'cost' || name === 'costCurrency') return ['seesCosts', 'editsCatalogue'];
      return isRepriced ? ['editsPrices', ...other] : other;
    });
  }
  // A customer's agreed prices go with them. Anything else that is deleted is no longer sold at any price.
  const judged = after ?? (entity === 'customer' ? before : null);
  const isPriced = Object.entries(prices).some(([name, none]) => {
    const value: unknown = judged && Reflect.get(judged, name);
    return none !== undefined && Boolean(value) && !isDeepStrictEqual(value, none);
  });
  if (entity === 'currency' && isPriced) return ['editsPrices'];
  // An import adds the currencies that it names, without a rate.
  if (entity === 'currency' && after) return [];
  return isPriced ? ['editsPrices', ...other] : other;
}

/** The refusal of the first of these changes that is not permitted, if there is one. */
export function permissionRefusal(
  permissions: StaffPermissions | undefined,
  changes: Iterable<Judged>,
): ApiError | undefined {
  if (!permissions || !lacking(permissions, permissionNames)) return undefined;
  for (const change of changes) {
    const need = lacking(permissions, needsOf(change));
    if (need)
      return notPermitted(need, (permission) =>
        t('Nothing was changed. This change to “{label}” needs the permission {permission}.', {
          label: change.label,
          permission,
        }),
      );
  }
  return undefined;
}
