import type { Database, Queries } from '../../db/dialect.ts';
import { isChange, type Author, type Revision } from '../changes/store.ts';
import { loadDefaults } from '../lookups/store.ts';
import { applyPlan } from './apply-plan.ts';
import { planImport, type Plan } from './plan/plan-import.ts';
import type { Problem, Problems } from './problems.ts';
import { readCatalogueFile, type ReadOptions } from './read/read-file.ts';

export interface Counts {
  created: number;
  updated: number;
  unchanged: number;
}

/** With any error nothing was written, and the counts are all zero. */
export interface ImportReport extends Problems {
  products: Counts;
  variations: Counts;
}

function countsOf(revisions: readonly Revision<unknown, object>[] = []): Counts {
  const created = revisions.filter(({ before }) => before === null).length;
  const changed = revisions.filter(isChange).length;
  return { created, updated: changed - created, unchanged: revisions.length - changed };
}

export function reportOf(plan: Plan | null, { warnings, errors }: Problems): ImportReport {
  const byRow = (problems: Problem[]) => problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return {
    products: countsOf(plan?.products),
    variations: countsOf(plan?.variations),
    warnings: byRow(warnings),
    errors: byRow(errors),
  };
}

/** The whole pipeline: read the file into rows, plan them against the catalogue, apply the plan. */
export async function importFile(
  database: Database,
  content: Buffer,
  { author, dryRun, ...options }: ReadOptions & { author: Author; dryRun?: boolean },
): Promise<ImportReport> {
  const problems: Problems = { warnings: [], errors: [] };
  const { currency: baseCurrency } = await database.read(loadDefaults);
  const rows = readCatalogueFile(content, options, baseCurrency, problems);
  if (!rows) return reportOf(null, problems);

  // Planned inside the write, so that nothing can change between the plan and its application.
  const run = async (queries: Queries) => {
    const plan = await planImport(queries, rows, problems);
    if (problems.errors.length > 0) return null;
    if (!dryRun) await applyPlan({ queries, dialect: database.dialect, author }, plan);
    return plan;
  };
  return reportOf(await (dryRun ? database.read(run) : database.write(run)), problems);
}
