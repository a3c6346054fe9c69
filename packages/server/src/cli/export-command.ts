import { formatCount } from '@varia/core/platform/formats/numbers.ts';
import { openInstallation } from '../platform/installation/installation.ts';
import { readLocation } from '../platform/installation/location.ts';
import { writeProducts } from '../spreadsheets/export/products.ts';
import { refuseMissingDatabase, type DataFlag } from './data-folder.ts';
import { formatOf, save } from './files.ts';

export async function exportCommand(file: string, flags: DataFlag): Promise<void> {
  const format = formatOf(file);
  refuseMissingDatabase(flags.data);
  const installation = await openInstallation(readLocation(flags.data));
  const made = await writeProducts({ format }, { ...installation, report() {} }).finally(() =>
    installation.database.close(),
  );
  await save(file, made);
  console.log(`Wrote ${formatCount(made.rows, 'variation')} to ${file}.`);
}
