import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf } from '@varia/core/api/api-error.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { readLocation } from '../platform/installation/location.ts';

export const dataOption = { data: { type: 'string', default: 'varia-data' } } as const;

export function readArguments<const Config extends ParseArgsConfig>(config: Config) {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new UserError(`${messageOf(cause).split('. ')[0]}. See "varia --help".`, { cause });
  }
}

export const lacksDatabase = (folder: string) =>
  !readLocation(folder).databaseUrl && !existsSync(join(folder, 'varia.db'));

/** A command that needs a catalogue must not make an empty database out of a mistyped folder. */
export function refuseMissingDatabase(folder: string): void {
  if (lacksDatabase(folder))
    throw new UserError(`There is no database in ${folder}. Name its folder with --data.`);
}
