import { formatCount } from '@varia/core/formats/numbers.ts';
import { writeProducts } from '../features/export/products.ts';
import { openInstallation } from '../installation.ts';
import { readLocation } from '../location.ts';
import { UserError } from '../user-error.ts';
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
