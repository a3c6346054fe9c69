import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export async function createAccounts({ schema }: Queries): Promise<void> {
  const statements = [
    schema.createTable('setting').addColumn('name', 'text', key).addColumn('value', 'text', notNull),
    schema.createTable('counter').addColumn('name', 'text', key).addColumn('value', 'integer', notNull),

    schema
      .createTable('account')
      .addColumn('id', 'text', key)
      .addColumn('username', 'text', notNull)
      .addColumn('usernameKey', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', notNull)
      .addColumn('passwordHash', 'text')
      .addColumn('mayBeAdmin', 'integer', notNull)
      .addColumn('fromErp', 'integer', notNull)
      .addColumn('version', 'integer', notNull)
      .addColumn('createdAt', 'text', notNull)
      .addColumn('updatedAt', 'text', notNull),
    schema
      .createTable('session')
      .addColumn('id', 'text', key)
      .addColumn('accountId', 'text', (column) => column.notNull().references('account.id'))
      .addColumn('createdAt', 'text', notNull)
      .addColumn('expiresAt', 'text', notNull),
    schema
      .createTable('loginAttempt')
      .addColumn('address', 'text', notNull)
      .addColumn('usernameHash', 'text', notNull)
      .addColumn('at', 'text', notNull),
    schema.createIndex('loginAttemptByAddress').on('loginAttempt').columns(['address', 'at']),

    schema
      .createTable('changeSet')
      .addColumn('id', 'integer', key)
      .addColumn('at', 'text', notNull)
      .addColumn('actor', 'text', notNull)
      .addColumn('action', 'text', notNull)
      .addColumn('canUndo', 'integer', notNull),
    schema
      .createTable('changeRecord')
      .addColumn('id', 'integer', key)
      .addColumn('changeSetId', 'integer', (column) => column.notNull().references('changeSet.id'))
      .addColumn('entity', 'text', notNull)
      .addColumn('entityId', 'text', notNull)
      .addColumn('productId', 'integer')
      .addColumn('label', 'text', notNull)
      .addColumn('searchText', 'text', notNull)
      .addColumn('before', 'text')
      .addColumn('after', 'text'),
    schema.createIndex('changeRecordBySet').on('changeRecord').column('changeSetId'),
    schema.createIndex('changeRecordByProduct').on('changeRecord').columns(['productId', 'changeSetId']),
    schema.createIndex('changeRecordByEntity').on('changeRecord').columns(['entity', 'entityId']),
  ];
  for (const statement of statements) await statement.execute();
}
