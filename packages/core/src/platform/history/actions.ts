import { t, tAs } from '../i18n/translate.ts';

/** The log stores an action as one of these codes. */
const labels = (file: string) => ({
  import: t('import {file}', { file }),
  importCustomers: t('import {file}', { file }),
  upsertCustomers: tAs('log', 'upsert'),
  undoImport: t('undo import {file}', { file }),
  setUp: tAs('log', 'set-up'),
  create: tAs('log', 'create'),
  edit: tAs('log', 'edit'),
  delete: tAs('log', 'delete'),
  duplicate: tAs('log', 'duplicate'),
  merge: tAs('log', 'merge'),
  upload: tAs('log', 'upload'),
  undo: tAs('log', 'undo'),
  restore: tAs('log', 'restore'),
  issue: tAs('log', 'issue'),
  void: tAs('log', 'void'),
  close: tAs('log', 'close the remainder'),
  reopen: tAs('log', 'reopen'),
  upsert: tAs('log', 'upsert'),
  bulkAction: tAs('log', 'bulk action'),
  priceFromCost: tAs('log', 'price from cost'),
  attachImages: tAs('log', 'attach images'),
  registration: tAs('log', 'registration'),
  rejectedRegistration: tAs('log', 'rejected registration'),
  newUser: tAs('log', 'new user'),
  newPassword: tAs('log', 'new password'),
  newApiKey: tAs('log', 'new API key'),
  revokedApiKey: tAs('log', 'revoked API key'),
  revoke: tAs('log', 'revoke'),
  accept: tAs('log', 'accept'),
  decline: tAs('log', 'decline'),
  approved: tAs('log', 'approved'),
  enabled: tAs('log', 'enabled'),
  disabled: tAs('log', 'disabled'),
  markedAsAnErpUser: tAs('log', 'marked as an ERP user'),
  stoppedSingleSignOn: tAs('log', 'stopped single sign-on'),
  login: tAs('log', 'login'),
  logout: tAs('log', 'logout'),
  failedLogin: tAs('log', 'failed login'),
  singleSignOn: tAs('log', 'single sign-on'),
  firstStart: tAs('log', 'first start'),
  demoCatalogue: tAs('log', 'demo catalogue'),
});

export type Action = keyof ReturnType<typeof labels>;

export function actionLabel({ action, fileName }: { action: string; fileName: string | null }): string {
  return new Map(Object.entries(labels(fileName ?? ''))).get(action) ?? action;
}
