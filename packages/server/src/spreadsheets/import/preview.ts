import type { Attribute } from '@varia/core/catalogue/attributes.ts';
import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import type { ImportPreview, PreviewEntry } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { lookupTables } from '../../catalogue/plan/lookups.ts';
import type { Plan } from '../../catalogue/plan/plan.ts';
import { loggedFields } from '../../catalogue/stored/change-rules.ts';
import { type Caller } from '../../platform/callers/caller.ts';
import { describeRecords } from '../../platform/changes/describe.ts';
import { difference } from '../../platform/changes/difference.ts';
import { isChange } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { plainProblem, reportOn } from '../tables/file-problems.ts';
import type { Attempt } from './import-file.ts';
import { fingerprintOf, summaryOf } from './summary.ts';

export const MOST_LISTED = 500;
const MOST_NAMES = 50;

function plannedNames({ lookups, images }: Plan): Map<string, string> {
  const entries = [
    ...lookupTables.map((table) => [table, lookups[table]] as const),
    ['image', images] as const,
    ['attribute', lookups.template.flatMap(({ attributes }) => fromJson<Attribute[]>(attributes))] as const,
  ];
  return new Map(
    entries.flatMap(([table, rows]) => rows.map(({ id, name }) => [`${table} ${id}`, name] as const)),
  );
}

interface Listed {
  entity: PreviewEntry['entity'];
  label: string;
  revision: { row: number; before: object | null; after: object };
}

/** The plan's records in words, in the order of the file, and at most `most` of each kind. */
export async function describePlan(queries: Queries, plan: Plan, caller: Caller, most = Infinity) {
  const all = [
    ...plan.products.map((product) => ({
      entity: 'product' as const,
      label: product.after.name,
      revision: product,
    })),
    ...plan.variations.map((variation) => ({
      entity: 'variation' as const,
      label: variation.after.sku,
      revision: variation,
    })),
  ].toSorted((a, b) => a.revision.row - b.revision.row);
  const byKind = groupBy(all, ({ revision }) =>
    revision.before === null ? 'created' : isChange(revision) ? 'updated' : 'unchanged',
  );
  const names = plannedNames(plan);
  async function described(entries: Listed[] = []): Promise<PreviewEntry[]> {
    const records = entries
      .slice(0, most)
      .map(({ revision, ...entry }) => ({ ...entry, row: revision.row, ...difference(revision) }));
    return (await describeRecords(queries, { caller, fields: loggedFields }, records, names)).map(
      ({ row, entity, label, fields }) => ({
        row,
        entity,
        label,
        fields,
      }),
    );
  }
  return {
    created: await described(byKind.get('created')),
    updated: await described(byKind.get('updated')),
    unchanged: await described(byKind.get('unchanged')),
    outdated: await described(
      plan.outdated
        .toSorted((a, b) => a.row - b.row)
        .map(({ entity, label, ...revision }) => ({ entity, label, revision })),
    ),
  };
}

function lookupsOf({ lookups, images }: Plan): ImportPreview['lookups'] {
  return [
    ...lookupTables.map((table) => [labelOf(table), lookups[table]] as const),
    [labelOf('image'), images] as const,
  ]
    .filter(([, rows]) => rows.length > 0)
    .map(([kind, rows]) => ({
      kind,
      count: rows.length,
      names: rows.slice(0, MOST_NAMES).map(({ name }) => name),
    }));
}

export async function previewOf(
  { file, outcome, warnings, errors }: Attempt,
  queries: Queries,
  caller: Caller,
): Promise<ImportPreview> {
  return {
    ...summaryOf(outcome),
    ...reportOn(file, { warnings, errors }),
    ...(outcome
      ? await describePlan(queries, outcome.plan, caller, MOST_LISTED)
      : { created: [], updated: [], unchanged: [], outdated: [] }),
    outdatedCount: outcome?.plan.outdated.length ?? 0,
    refused: outcome?.refused.slice(0, MOST_LISTED).map(plainProblem) ?? [],
    lookups: outcome ? lookupsOf(outcome.plan) : [],
    fingerprint: outcome ? fingerprintOf(outcome) : '',
  };
}
