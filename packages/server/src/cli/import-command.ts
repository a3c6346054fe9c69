import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf } from '@varia/core/api/api-error.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { importFile, reportOf, type Counts, type ImportReport } from '../features/import/import-file.ts';
import { describeProblem, type Problem } from '../features/import/problems.ts';
import type { ReadOptions } from '../features/import/read/read-file.ts';
import { isCurrencyCode } from '../features/lookups/iso-currencies.ts';
import { openInstallation } from '../installation.ts';
import { UserError } from '../user-error.ts';
import { dataOption, readArguments } from './arguments.ts';

const SHOWN_OF_A_KIND = 5;

function listProblems(title: string, problems: Problem[]): string {
  const lines = [...groupBy(problems, ({ code }) => code).values()].flatMap((ofKind) => {
    const hidden = ofKind.length - SHOWN_OF_A_KIND;
    const shown = ofKind.slice(0, SHOWN_OF_A_KIND).map(describeProblem);
    return hidden > 0
      ? [...shown, `… and ${formatNumber(hidden)} more like these. --json lists them all.`]
      : shown;
  });
  return [`${formatCount(problems.length, title)}:`, ...lines].join('\n  ');
}

function printReport({ products, variations, warnings, errors }: ImportReport, isDryRun: boolean): void {
  if (errors.length > 0) return console.error(`${listProblems('error', errors)}\n\nNothing was imported.`);
  const counted = ({ created, updated, unchanged }: Counts) =>
    `${formatNumber(created)} created, ${formatNumber(updated)} updated, ${formatNumber(unchanged)} unchanged`;
  if (warnings.length > 0) console.log(`${listProblems('warning', warnings)}\n`);
  console.log(`Products:   ${counted(products)}\nVariations: ${counted(variations)}`);
  if (isDryRun) console.log('This was a dry run: nothing was written.');
}

function readOptionsOf(values: { currency?: string; decimal?: string; encoding?: string }): ReadOptions {
  const currency = values.currency?.toUpperCase();
  if (currency !== undefined && !isCurrencyCode(currency)) {
    throw new UserError(`--currency takes a code such as EUR, not "${values.currency}".`);
  }
  const decimalMark = values.decimal === 'point' ? '.' : values.decimal === 'comma' ? ',' : undefined;
  if (values.decimal !== undefined && !decimalMark) {
    throw new UserError(`--decimal takes point or comma, not "${values.decimal}".`);
  }
  return { currency, decimalMark, encoding: values.encoding };
}

async function readWithinLimit(file: string): Promise<Buffer | Problem> {
  try {
    if ((await stat(file)).size <= limits.importMegabytes * 1e6) return await readFile(file);
    return {
      code: 'file_too_large',
      message: `${file} is larger than ${limits.importMegabytes} MB. Split it and import the parts.`,
    };
  } catch (error) {
    return { code: 'file_unreadable', message: `Cannot read ${file} (${messageOf(error)}).` };
  }
}

export async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = readArguments({
    args,
    allowPositionals: true,
    options: {
      ...dataOption,
      'dry-run': { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      currency: { type: 'string' },
      decimal: { type: 'string' },
      encoding: { type: 'string' },
    },
  });
  const [file, extra] = positionals;
  if (file === undefined || extra !== undefined) throw new UserError('Name one file: varia import FILE');
  const options = {
    ...readOptionsOf(values),
    dryRun: values['dry-run'],
    author: { actor: 'command line', action: `import ${basename(file)}` },
  };

  const content = await readWithinLimit(file);
  let report: ImportReport;
  if (Buffer.isBuffer(content)) {
    const { database } = await openInstallation(values.data);
    report = await importFile(database, content, options).finally(() => database.close());
  } else {
    report = reportOf(null, { warnings: [], errors: [content] });
  }

  if (values.json) console.log(JSON.stringify(report, null, 2));
  else printReport(report, options.dryRun);
  if (report.errors.length > 0) process.exitCode = 1;
}
