import type { Queries } from '../dialect.ts';

/** A container type's clearance, and a packing list's load plan. */
export async function addLoadPlans({ schema }: Queries): Promise<void> {
  await schema
    .alterTable('containerType')
    .addColumn('clearanceMm', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('packingList')
    .addColumn('loadPlan', 'text', (column) => column.notNull().defaultTo('null'))
    .execute();
}
