import { writeFile } from 'node:fs/promises';
import { messageOf } from '@varia/core/api/api-error.ts';
import { UserError } from '../user-error.ts';

export function formatOf(file: string): 'xlsx' | 'csv' {
  const format = (['xlsx', 'csv'] as const).find((ending) => file.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new UserError(`Name a file that ends in .xlsx or .csv, not "${file}".`);
  return format;
}

export async function save(file: string, { content }: { content: Uint8Array }): Promise<void> {
  await writeFile(file, content).catch((cause: unknown) => {
    throw new UserError(`Cannot write ${file} (${messageOf(cause)}).`, { cause });
  });
}
