import { setFlagsFromString } from 'node:v8';
import { ApiError } from '@varia/core/api/api-error.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { version } from '../platform/installation/version.ts';

const USAGE = `Usage: varia <command> [--data DIR]

  serve [--port N] [--host H] [--demo]
      Serve the back office, the picker and the API, on 127.0.0.1:4600 unless told otherwise.
      Port 0 picks a free one. --demo loads the demo catalogue into an empty database.

  import FILE [--dry-run] [--json] [--skip-refused] [--refused FILE] [--changes FILE]
              [--sheet NAME] [--header-row N] [--encoding NAME] [--decimal [HEADER=]point|comma]...
              [--column "HEADER=FIELD"]... [--price HEADER|none] [--currency CODE]
              [--supplier NAME] [--price-is cost|price] [--afresh] [--separate] [--take-back]
      Import a .xlsx, .csv or .tsv file: all of it or nothing, unless refused rows are skipped.

  import --undo NUMBER
      Take an import back.

  export FILE
      Write the whole catalogue as .xlsx or .csv.

  backup FILE
      Copy the database and the images, also while the server runs.

  restore FILE [--replace]
      Bring a backup back. Only --replace overwrites an installation that holds data.

  passwd USER [--stdin]
      Give a user a new password, and print it. --stdin reads one instead.

  --data DIR   The folder of the database and the images (default: ./varia-data).`;

// Loaded on demand, so that no command pays for another's libraries.
const commands = new Map([
  ['serve', async () => (await import('./serve-command.ts')).serveCommand],
  ['import', async () => (await import('./import-command.ts')).importCommand],
  ['export', async () => (await import('./export-command.ts')).exportCommand],
  ['backup', async () => (await import('./backup-commands.ts')).backupCommand],
  ['restore', async () => (await import('./backup-commands.ts')).restoreCommand],
  ['passwd', async () => (await import('./passwd-command.ts')).passwdCommand],
]);

// V8 lets a heap grow to four times what is alive in it. This halves a large import's peak, at a tenth of its speed.
setFlagsFromString('--heap-growing-percent=12');

async function main(args: string[]): Promise<void> {
  const [name = '', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (name === '--version') return console.log(version);
  const load = commands.get(name);
  if (!load) throw new UserError(name === '' ? USAGE : `There is no command "${name}".\n\n${USAGE}`);
  await (
    await load()
  )(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof UserError || error instanceof ApiError ? error.message : error);
  process.exitCode = 1;
}
