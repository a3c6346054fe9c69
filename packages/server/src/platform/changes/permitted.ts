import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import {
  lacking,
  type Need,
  type Permission,
  permissionLabels,
  permissionNames,
  type StaffPermissions,
} from '@varia/core/platform/api/permissions.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { changedNames } from './difference.ts';

/* Every write passes here with its changes, whatever its way in, so no path can go round a user's permissions. */

export interface Sides {
  /** Null for a new record. */
  before: object | null;
  /** Null for a deletion. */
  after: object | null;
}

/** The permissions that a change to a record of one kind needs. */
export type Needs = (change: Sides) => Permission[];

interface Judged extends Sides {
  rules: { needs: Needs };
  label: string;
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

export const always =
  (...permissions: Permission[]): Needs =>
  () =>
    permissions;

/** Whether a record has a price. `prices` are the fields that are one, each with the value that sets none. */
export const hasPrices = (record: object | null, prices: Record<string, unknown>) =>
  Object.entries(prices).some(([name, none]) => {
    const value: unknown = record && Reflect.get(record, name);
    return none !== undefined && Boolean(value) && !isDeepStrictEqual(value, none);
  });

/**
 * For a record with prices among its fields: those need "Edits prices", and the rest need `others`. A record that
 * is deleted is no longer sold at any price, so that needs only `others`.
 */
export function pricesApart(prices: Record<string, unknown>, others: Permission[] = []): Needs {
  return ({ before, after }) => {
    if (before && after)
      return changedNames(before, after).flatMap((name): Permission[] =>
        name in prices ? ['editsPrices'] : others,
      );
    return hasPrices(after, prices) ? ['editsPrices', ...others] : others;
  };
}

/** The refusal of the first of these changes that is not permitted, if there is one. */
export function permissionRefusal(
  permissions: StaffPermissions | undefined,
  changes: Iterable<Judged>,
): ApiError | undefined {
  if (!permissions || !lacking(permissions, permissionNames)) return undefined;
  for (const change of changes) {
    if (change.before && change.after && changedNames(change.before, change.after).length === 0) continue;
    const need = lacking(permissions, change.rules.needs(change));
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
