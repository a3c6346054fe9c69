import { t, tAs } from '../i18n/translate.ts';

/** The log stores an action as one of these codes, which are also its English name. */
const labels = () => ({
  create: tAs('log', 'create'),
  edit: tAs('log', 'edit'),
  delete: tAs('log', 'delete'),
  duplicate: tAs('log', 'duplicate'),
  merge: tAs('log', 'merge'),
  upload: tAs('log', 'upload'),
  undo: tAs('log', 'undo'),
  restore: tAs('log', 'restore'),
  issue: tAs('log', 'issue'),
  upsert: tAs('log', 'upsert'),
  'bulk action': tAs('log', 'bulk action'),
  'price from cost': tAs('log', 'price from cost'),
  'attach images': tAs('log', 'attach images'),
  registration: tAs('log', 'registration'),
  'rejected registration': tAs('log', 'rejected registration'),
  'new user': tAs('log', 'new user'),
  'new password': tAs('log', 'new password'),
  'new API key': tAs('log', 'new API key'),
  'revoked API key': tAs('log', 'revoked API key'),
  approved: tAs('log', 'approved'),
  enabled: tAs('log', 'enabled'),
  disabled: tAs('log', 'disabled'),
  'marked as an ERP user': tAs('log', 'marked as an ERP user'),
  'stopped single sign-on': tAs('log', 'stopped single sign-on'),
  login: tAs('log', 'login'),
  logout: tAs('log', 'logout'),
  'failed login': tAs('log', 'failed login'),
  'single sign-on': tAs('log', 'single sign-on'),
  'first start': tAs('log', 'first start'),
  'demo catalogue': tAs('log', 'demo catalogue'),
});

export type Action = keyof ReturnType<typeof labels> | `import ${string}` | `undo import ${string}`;

/** A code that is no longer written is shown as it was stored. */
export function actionLabel(action: string): string {
  const [, undo, file] = /^(undo )?import (.*)$/s.exec(action) ?? [];
  if (file !== undefined) return undo ? t('undo import {file}', { file }) : t('import {file}', { file });
  return new Map(Object.entries(labels())).get(action) ?? action;
}
