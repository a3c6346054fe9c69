import type { Queries } from '../dialect.ts';

/** A layout remembers its supplier, currency and the like, as it does its columns. */
export async function addImportChoices({ schema }: Queries): Promise<void> {
  await schema
    .alterTable('importLayout')
    .addColumn('choices', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();
}
