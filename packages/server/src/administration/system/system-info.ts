import type { countedRecords, getSystemInfo } from '@varia/core/contract/administration.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { countRows } from '../../platform/db/count.ts';
import { schemaVersion } from '../../platform/db/migrations/migrate.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Settings } from '../../platform/installation/settings.ts';
import { version } from '../../platform/installation/version.ts';

const counted = {
  Products: 'product',
  Variations: 'variation',
  Images: 'image',
  Files: 'productFile',
  Categories: 'category',
  Bundles: 'bundle',
  Orders: 'savedOrder',
  'Packing lists': 'packingList',
  Customers: 'customer',
  Suppliers: 'supplier',
  Users: 'account',
  'Log entries': 'changeSet',
} as const satisfies Record<(typeof countedRecords)[number], string>;

export async function findSystemInfo({
  database,
  files,
  settings,
}: Installation & { settings: Settings }): Promise<OutputOf<typeof getSystemInfo>> {
  const stored = await database.read(async (queries) => {
    const records: Record<string, number> = {};
    for (const [name, table] of Object.entries(counted))
      records[name] = await countRows(queries.selectFrom(table));
    return {
      records,
      database: {
        ...(await database.dialect.describe(queries)),
        schemaVersion: await schemaVersion(queries),
      },
    };
  });
  // By name, so that a new setting, which may be a secret, does not show by itself.
  const { embedOrigins, adminNames, trustedProxies, isRegistrationOpen } = settings;
  const kept = await files.list('');
  return {
    version,
    nodeVersion: process.versions.node,
    uptimeSeconds: Math.floor(process.uptime()),
    ...stored,
    storage: {
      kind: files.kind,
      files: kept.length,
      bytes: kept.reduce((sum, { bytes }) => sum + bytes, 0),
    },
    embedOrigins,
    adminNames,
    trustedProxies,
    hasSingleSignOn: settings.erpKey !== undefined,
    isRegistrationOpen,
    limits,
  };
}
