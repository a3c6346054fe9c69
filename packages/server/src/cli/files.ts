import { existsSync, statSync } from 'node:fs';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { writeWhole } from '../platform/files/write-whole.ts';

export function formatOf(file: string): 'xlsx' | 'csv' {
  const format = (['xlsx', 'csv'] as const).find((ending) => file.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new UserError(`Name a file that ends in .xlsx or .csv, not "${file}".`);
  return format;
}

export async function save(file: string, { content }: { content: Uint8Array }): Promise<void> {
  // A file that only its owner may read stays so.
  const mode = existsSync(file) ? statSync(file).mode : undefined;
  await writeWhole(file, content, mode).catch((cause: unknown) => {
    throw new UserError(`Cannot write ${file} (${messageOf(cause)}).`, { cause });
  });
}
