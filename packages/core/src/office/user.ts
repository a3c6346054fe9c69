import * as v from 'valibot';

export const RoleSchema = v.picklist(['ADMIN', 'USER']);
export type Role = v.InferOutput<typeof RoleSchema>;

export const UserInfoSchema = v.object({
  id: v.string(),
  username: v.string(),
  name: v.string(),
  role: RoleSchema,
  fromErp: v.boolean(),
});
export type UserInfo = v.InferOutput<typeof UserInfoSchema>;

export function isAdminRole(role: string | null): boolean {
  return role?.toLowerCase() === 'admin';
}
