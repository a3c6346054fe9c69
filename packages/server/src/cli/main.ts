import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { version } from '../platform/installation/version.ts';
import { withImportFlags } from './import-flags.ts';

const program = new Command('varia').version(version).showHelpAfterError('See "varia --help".');

const command = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .option('--data <dir>', 'the folder of the database and the images', 'varia-data');

function readPort(given: string): number {
  if (!/^\d+$/.test(given) || Number(given) > 65_535)
    throw new InvalidArgumentError('It takes a number from 0 to 65535.');
  return Number(given);
}

// Each command's code is loaded on demand, so that none pays for another's libraries.
command('serve', 'Serve the back office, the picker and the API.')
  .option('--port <number>', '0 picks a free one', readPort, 4600)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--demo', 'load the demo catalogue into an empty database', false)
  .action(async (flags) => (await import('./serve-command.ts')).serveCommand(flags));

withImportFlags(command('import', 'Import a .xlsx, .csv or .tsv file, or take an import back.'))
  .argument('[file]')
  .action(async (file, flags) => (await import('./import-command.ts')).importCommand(file, flags));

command('export', 'Write the whole catalogue as .xlsx or .csv.')
  .argument('<file>')
  .action(async (file, flags) => (await import('./export-command.ts')).exportCommand(file, flags));

command('backup', 'Copy the database and the images, also while the server runs.')
  .argument('<file>')
  .action(async (file, flags) => (await import('./backup-commands.ts')).backupCommand(file, flags));

command('restore', 'Bring a backup back.')
  .argument('<file>')
  .option('--replace', 'overwrite an installation that holds data', false)
  .action(async (file, flags) => (await import('./backup-commands.ts')).restoreCommand(file, flags));

command('passwd', 'Give a user a new password, and print it.')
  .argument('<user>')
  .option('--stdin', 'read the password instead', false)
  .action(async (user, flags) => (await import('./passwd-command.ts')).passwdCommand(user, flags));

command('reindex', 'Build the search index again, also while the server runs.').action(async (flags) =>
  (await import('./reindex-command.ts')).reindexCommand(flags),
);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError || error instanceof ApiError ? error.message : error);
  process.exitCode = 1;
}
