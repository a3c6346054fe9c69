/** Local storage keys. What users have stored under them must stay readable: never rename one. */
export const storageKeys = {
  token: 'token',
  userRole: 'userRole',
  userInfo: 'userInfo',
  drawer: 'drawer',
  pakd: 'pakd',
  bundle: 'bundle',
  order: 'orderForErp',
  searchObject: 'searchObject',
  xt: 'XT',
  drafts: 'orderDrafts',
} as const;

/** An order made for one of the host's documents is kept apart from every other. */
export function orderKey(userId: string, contextId: string | null): string {
  return contextId === null ? storageKeys.order : `${storageKeys.order}:${userId}:${contextId}`;
}
