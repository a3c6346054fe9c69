import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { Counts, listImports } from '@varia/core/api/endpoints/imports.ts';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { selectPage } from '../../platform/db/paging.ts';
import { fromJson } from '../../platform/db/rows.ts';
import type { Known, Reading } from '../read/read-file.ts';

export interface Summary {
  products: Counts;
  variations: Counts;
  refusedRows: number;
}

export async function loadKnown(queries: Queries): Promise<Known> {
  const layouts = await queries.selectFrom('importLayout').selectAll().execute();
  return {
    baseCurrency: (await loadDefaults(queries)).currency,
    layouts: new Map(layouts.map(({ signature, targets }) => [signature, fromJson(targets)])),
  };
}

export async function rememberLayout(
  queries: Queries,
  layout: NonNullable<Reading['layout']>,
): Promise<void> {
  const targets = JSON.stringify(layout.targets);
  await queries
    .insertInto('importLayout')
    .values({ signature: layout.signature, targets })
    .onConflict((conflict) => conflict.column('signature').doUpdateSet({ targets }))
    .execute();
}

export async function recordImport(
  queries: Queries,
  id: number,
  fileName: string,
  summary: Summary,
): Promise<void> {
  await queries
    .insertInto('importRun')
    .values({ id, fileName, summary: JSON.stringify(summary), undoneAt: null })
    .execute();
}

export async function findImports(
  queries: Queries,
  page: ParsedInputOf<typeof listImports>,
): Promise<OutputOf<typeof listImports>> {
  const { items, total } = await selectPage(
    queries
      .selectFrom('importRun')
      .innerJoin('changeSet', 'changeSet.id', 'importRun.id')
      .select(['importRun.id', 'at', 'actor', 'fileName', 'summary', 'undoneAt'])
      .orderBy('importRun.id', 'desc'),
    page,
  );
  return { items: items.map(({ summary, ...run }) => ({ ...run, ...fromJson<Summary>(summary) })), total };
}
