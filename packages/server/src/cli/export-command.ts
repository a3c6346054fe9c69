import { formatCount } from '@varia/core/formats/numbers.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { openInstallation } from '../platform/installation/installation.ts';
import { readLocation } from '../platform/installation/location.ts';
import { writeProducts } from '../spreadsheets/export/products.ts';
import { dataOption, readArguments, refuseMissingDatabase } from './arguments.ts';
import { formatOf, save } from './files.ts';

export async function exportCommand(args: string[]): Promise<void> {
  const { values, positionals } = readArguments({ args, allowPositionals: true, options: dataOption });
  const [file, extra] = positionals;
  if (file === undefined || extra !== undefined) throw new UserError('Name one file: varia export FILE');
  const format = formatOf(file);
  refuseMissingDatabase(values.data);
  const installation = await openInstallation(readLocation(values.data));
  const made = await writeProducts({ format }, { ...installation, report() {} }).finally(() =>
    installation.database.close(),
  );
  await save(file, made);
  console.log(`Wrote ${formatCount(made.rows, 'variation')} to ${file}.`);
}
