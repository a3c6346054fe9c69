import type { Plan } from '../catalogue/plan/plan.ts';
import type { Write } from '../platform/changes/store.ts';
import { addRecord } from '../platform/records/edit.ts';
import { catalogueKind } from '../print/catalogues/store.ts';
import type { DemoCustomers } from './demo-trade.ts';

/** A lookbook for one customer, and a trade catalogue in another's language and currency. */
export async function addCatalogues(
  write: Write,
  { products }: Plan,
  { idByCode }: DemoCustomers,
): Promise<void> {
  const open = products.filter(({ after }) => after.status === 'active' && !after.isExclusive);
  await addRecord(write, catalogueKind, {
    name: 'Guest rooms for Harbour Street',
    title: 'For your guest rooms',
    productIds: open
      .filter(({ after }) => /(armchair|club chair|pouf|bed|nightstand|lamp|vase)$/.test(after.name))
      .map(({ id }) => id),
    customerId: idByCode.get('HARBOUR'),
    greeting: {
      message:
        'Thank you for showing us the new floor. These are the pieces that we talked about, and a few more that would suit its light.\n\nWe are glad to send a sample of any finish or fabric.',
      sender: 'The export team',
    },
  });
  await addRecord(write, catalogueKind, {
    name: 'Whole range for Nordlicht',
    title: 'Gesamtsortiment',
    template: 2,
    productIds: open.map(({ id }) => id),
    customerId: idByCode.get('NORDLICHT'),
    accent: '#27405c',
    greeting: {
      message: 'Hier finden Sie unser ganzes Sortiment, mit Ihren Preisen und allen Angaben zur Verpackung.',
      sender: 'Ihr Exportteam',
    },
  });
}
