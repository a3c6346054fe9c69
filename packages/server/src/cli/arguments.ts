import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf } from '@varia/core/api/api-error.ts';
import { UserError } from '../user-error.ts';

export const dataOption = { data: { type: 'string', default: 'varia-data' } } as const;

export function readArguments<const Config extends ParseArgsConfig>(config: Config) {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new UserError(`${messageOf(cause).split('. ')[0]}. See "varia --help".`, { cause });
  }
}
