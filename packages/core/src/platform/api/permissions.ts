import * as v from 'valibot';
import { msg } from '../i18n/translate.ts';

/** What a member of staff may do besides reading, and working on customers, orders and packing lists. An admin may do all of it. */
export const PermissionsSchema = v.object({
  seesCosts: v.boolean(),
  editsPrices: v.boolean(),
  editsCatalogue: v.boolean(),
});
export type StaffPermissions = v.InferOutput<typeof PermissionsSchema>;
export type Permission = keyof StaffPermissions;

export const permissionLabels: Record<Permission, string> = {
  seesCosts: msg('Sees costs'),
  editsPrices: msg('Edits prices'),
  editsCatalogue: msg('Edits the catalogue'),
};
export const permissionNames = ['seesCosts', 'editsPrices', 'editsCatalogue'] as const;
export const allPermissions: StaffPermissions = { seesCosts: true, editsPrices: true, editsCatalogue: true };

/** `editsAnything` is for what changes prices or the rest of the catalogue, according to its input. */
export type Need = Permission | 'editsAnything';

export const lacking = (permissions: StaffPermissions, needs: readonly Need[] = []) =>
  needs.find(
    (need) =>
      !(need === 'editsAnything' ? permissions.editsPrices || permissions.editsCatalogue : permissions[need]),
  );

export const noPermissions: StaffPermissions = {
  seesCosts: false,
  editsPrices: false,
  editsCatalogue: false,
};
