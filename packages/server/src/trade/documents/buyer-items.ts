import type { Write } from '../../platform/changes/store.ts';
import { rememberItemNumbers } from '../../pricing/customers/customer-lookup.ts';

interface Numbered {
  id: string;
  buyerItem?: string;
}

/** Remembers the item numbers that are new to a document. Saving an old one again must not bring back an old number. */
export async function rememberNewNumbers(
  write: Write,
  customerId: number,
  lines: readonly Numbered[],
  before: readonly Numbered[],
): Promise<void> {
  const known = new Set(before.map(({ id, buyerItem }) => `${id} ${buyerItem}`));
  const added = lines.flatMap(({ id, buyerItem }) =>
    buyerItem && !known.has(`${id} ${buyerItem}`) ? [[id, buyerItem] as const] : [],
  );
  if (added.length > 0) await rememberItemNumbers(write, customerId, new Map(added));
}
