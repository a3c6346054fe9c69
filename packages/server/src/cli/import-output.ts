import type { Counts, ImportPreview } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatCount, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { type Problem, describeProblem } from '../catalogue/plan/problems.ts';
import { someOf } from '../platform/errors/refusals.ts';
import type { CommandReport } from '../spreadsheets/import/command-report.ts';

const SHOWN_CHANGES = 40;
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

/** A mapping is a guess, so it is shown. */
export function printMapping({ layout, columns }: NonNullable<ImportPreview['file']>): void {
  const lines = columns.flatMap(({ name, target }) =>
    target && (layout !== 'own' || target !== name) ? `${name} → ${target}` : [],
  );
  if (lines.length > 0) console.log(`${['Columns:', ...lines].join('\n  ')}\n`);
}

export function printPreview({ updated, lookups, products, variations }: ImportPreview): void {
  const shown = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
  const changes = updated
    .slice(0, SHOWN_CHANGES)
    .flatMap(({ row, label, fields }) =>
      fields.map(
        ({ fieldLabel, before, after }) =>
          `Row ${row}, ${label}, ${fieldLabel}: ${shown(before)} → ${shown(after)}`,
      ),
    );
  if (products.updated + variations.updated > SHOWN_CHANGES)
    changes.push('… and more. --changes FILE lists them all.');
  if (changes.length > 0) console.log(`${['Would change:', ...changes].join('\n  ')}\n`);
  const added = lookups.map(({ kind, names, count }) => `${kind}: ${someOf(names, count)}`);
  if (added.length > 0) console.log(`${['Would add:', ...added].join('\n  ')}\n`);
}

export function printReport({ products, variations, warnings, errors, refused = [] }: CommandReport): void {
  if (errors.length > 0) return console.error(`${listProblems('error', errors)}\n\nNothing was imported.`);
  const counted = ({ created, updated, unchanged }: Counts) =>
    `${formatNumber(created)} created, ${formatNumber(updated)} updated, ${formatNumber(unchanged)} unchanged`;
  if (warnings.length > 0) console.log(`${listProblems('warning', warnings)}\n`);
  if (refused.length > 0) console.log(`${listProblems('refusal', refused)}\n`);
  console.log(`Products:   ${counted(products)}\nVariations: ${counted(variations)}`);
}
