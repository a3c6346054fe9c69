import { reindexProducts } from '../catalogue/listing/reindex.ts';
import type { Plan } from '../catalogue/plan/plan.ts';
import { productRules } from '../catalogue/stored/change-rules.ts';
import { catalogueRules, recordChanges, type Author } from '../platform/changes/store.ts';
import { insertAll } from '../platform/db/batches.ts';
import type { Dialect, Queries } from '../platform/db/dialect.ts';
import { lookupNames, productKinds } from './german-words.ts';

/** "Oslo chair" becomes "Stuhl Oslo". */
function productName(english: string): string | undefined {
  const [range, ...words] = english.split(' ');
  const kind = productKinds[words.join(' ')];
  return kind && `${kind} ${range}`;
}

/** Translates the names in the demo that `plan` has just added. */
export async function addGerman(
  queries: Queries,
  dialect: Dialect,
  author: Author,
  languageId: number,
  plan: Plan,
): Promise<void> {
  const rows = [
    ...plan.products.map(({ id, after }) => ({
      entity: 'product' as const,
      entityId: id,
      name: productName(after.name),
    })),
    ...(['category', 'material', 'variationType', 'variationValue'] as const).flatMap((entity) =>
      plan.lookups[entity].map(({ id, name }) => ({ entity, entityId: id, name: lookupNames[name] })),
    ),
  ].flatMap(({ name, ...row }) =>
    name === undefined ? [] : { ...row, name, languageId, description: null },
  );

  await insertAll(queries, 'translation', rows);
  await reindexProducts(
    queries,
    dialect,
    plan.products.map(({ id }) => id),
  );
  await recordChanges(
    queries,
    author,
    rows.map(({ entity, entityId, name }) => ({
      entity,
      rules: entity === 'product' ? productRules : catalogueRules,
      entityId,
      label: name,
      before: { 'name.de': null },
      after: { 'name.de': name },
    })),
  );
}
