import type { Queries } from '../dialect.ts';

export async function createRegistration({ schema }: Queries): Promise<void> {
  await schema.alterTable('account').addColumn('lastLoginAt', 'text').execute();
  await schema
    .createTable('registrationAttempt')
    .addColumn('address', 'text', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .execute();
}
