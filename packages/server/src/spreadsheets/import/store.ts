import type { Counts, listImports } from '@varia/core/contract/imports.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { selectPage } from '../../platform/db/paging.ts';
import { fromJson } from '../../platform/db/rows.ts';

export interface Summary {
  products: Counts;
  variations: Counts;
  customers?: Counts;
  refusedRows: number;
}

export async function recordImport(queries: Queries, id: number, summary: Summary): Promise<void> {
  await queries
    .insertInto('importRun')
    .values({ id, summary: JSON.stringify(summary), undoneAt: null })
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
  return {
    items: items.map(({ summary, ...run }) => ({
      ...run,
      fileName: run.fileName ?? '',
      ...fromJson<Summary>(summary),
    })),
    total,
  };
}
