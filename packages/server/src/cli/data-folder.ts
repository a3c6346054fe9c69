import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../platform/errors/user-error.ts';
import { readLocation } from '../platform/installation/location.ts';

export interface DataFlag {
  data: string;
}

export const lacksDatabase = (folder: string) =>
  !readLocation(folder).databaseUrl && !existsSync(join(folder, 'varia.db'));

/** A command that needs a catalogue must not make an empty database out of a mistyped folder. */
export function refuseMissingDatabase(folder: string): void {
  if (lacksDatabase(folder))
    throw new UserError(`There is no database in ${folder}. Name its folder with --data.`);
}
