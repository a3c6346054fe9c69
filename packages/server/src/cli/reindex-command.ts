import { formatCount } from '@varia/core/platform/formats/numbers.ts';
import { rebuildIndex } from '../catalogue/listing/reindex.ts';
import { openInstallation } from '../platform/installation/installation.ts';
import { readLocation } from '../platform/installation/location.ts';
import { refuseMissingDatabase, type DataFlag } from './data-folder.ts';

export async function reindexCommand({ data }: DataFlag): Promise<void> {
  refuseMissingDatabase(data);
  const { database } = await openInstallation(readLocation(data));
  const count = await database
    .write((queries) => rebuildIndex(queries, database.dialect))
    .finally(() => database.close());
  console.log(`Indexed ${formatCount(count, 'product')}.`);
}
