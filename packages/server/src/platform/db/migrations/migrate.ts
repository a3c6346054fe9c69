import { UserError } from '../../errors/user-error.ts';
import type { Database, Dialect, Queries } from '../dialect.ts';
import { createAccounts } from './0001-accounts.ts';
import { createCatalogue } from './0002-catalogue.ts';
import { createListing } from './0003-listing.ts';
import { createCustomers } from './0004-customers.ts';
import { createManagement } from './0005-management.ts';
import { createPacking } from './0006-packing.ts';
import { createRegistration } from './0007-registration.ts';
import { createLinkGroups } from './0008-link-groups.ts';
import { createImports } from './0009-imports.ts';
import { createCatalogues } from './0010-catalogues.ts';
import { createSafeguards } from './0011-safeguards.ts';
import { addImportChoices } from './0012-import-choices.ts';
import { addPriceRows } from './0013-price-rows.ts';
import { addOrderStages } from './0014-order-stages.ts';
import { addLoadPlans } from './0015-load-plans.ts';
import { addKeysAndFeed } from './0016-keys-and-feed.ts';
import { addProductFiles } from './0017-product-files.ts';
import { addCombinations } from './0018-combinations.ts';
import { addListingSets } from './0019-listing-sets.ts';
import { addMemberships } from './0020-memberships.ts';
import { addNameIndex } from './0021-name-index.ts';
import { addRowIdsAndPriceSources } from './0022-row-ids-and-price-sources.ts';
import { addActionCodes } from './0023-action-codes.ts';
import { completeSnapshots } from './0024-whole-snapshots.ts';
import { addSafeDefaults } from './0025-safe-defaults.ts';
import { createOrderBook } from './0026-order-book/migration.ts';
import { addTradePapers } from './0027-trade-papers.ts';
import { addFilling } from './0028-filling.ts';
import { addOffers } from './0029-offers.ts';
import { addToday } from './0030-today.ts';
import { addFiveYears } from './0031-five-years.ts';
import { dropIndexedCovers } from './0032-covers.ts';

type Migration = (queries: Queries, dialect: Dialect) => Promise<void>;

/** A database's schema version is the number of these that it has had. Append; never edit a released one. */
const migrations: Migration[] = [
  createAccounts,
  createCatalogue,
  createListing,
  createCustomers,
  createManagement,
  createPacking,
  createRegistration,
  createLinkGroups,
  createImports,
  createCatalogues,
  createSafeguards,
  addImportChoices,
  addPriceRows,
  addOrderStages,
  addLoadPlans,
  addKeysAndFeed,
  addProductFiles,
  addCombinations,
  addListingSets,
  addMemberships,
  addNameIndex,
  addRowIdsAndPriceSources,
  addActionCodes,
  completeSnapshots,
  addSafeDefaults,
  createOrderBook,
  addTradePapers,
  addFilling,
  addOffers,
  addToday,
  addFiveYears,
  dropIndexedCovers,
];

export const latestSchema = migrations.length;

export async function schemaVersion(queries: Queries): Promise<number> {
  const tables = await queries.introspection.getTables();
  if (!tables.some(({ name }) => name === 'setting')) return 0;
  const row = await queries
    .selectFrom('setting')
    .select('value')
    .where('name', '=', 'schemaVersion')
    .executeTakeFirstOrThrow();
  const version = Number(row.value);
  if (version > migrations.length) {
    throw new UserError(
      `This database has schema version ${version}, from a newer Varia; this one knows up to ${migrations.length}. Upgrade Varia to open it.`,
    );
  }
  return version;
}

/**
 * Kysely's own migrator takes no transaction on SQLite, so a crash could leave half a schema. Here all
 * pending migrations are one write, which also lets several processes start at once.
 */
export async function migrate(
  database: Database,
  finish?: (queries: Queries, earlierSchema: number) => Promise<void>,
): Promise<void> {
  if ((await database.read(schemaVersion)) === latestSchema) return;
  const wasInUse = await database.write(async (queries) => {
    const earlierSchema = await schemaVersion(queries);
    await migrateTo(queries, database.dialect, latestSchema);
    await finish?.(queries, earlierSchema);
    return earlierSchema > 0 && earlierSchema < latestSchema;
  });
  if (wasInUse) await database.compact?.();
}

export async function migrateTo(queries: Queries, dialect: Dialect, version: number): Promise<void> {
  for (const migration of migrations.slice(await schemaVersion(queries), version))
    await migration(queries, dialect);
  const value = String(version);
  await queries
    .insertInto('setting')
    .values({ name: 'schemaVersion', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
