import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { catalogueRules, recordChanges, type Change, type Write } from '../../platform/changes/store.ts';
import { relink } from '../../platform/records/relink.ts';
import { refreshColumns } from '../../platform/records/rows.ts';
import { removeTranslations } from '../../platform/records/translations.ts';
import { deleteUnusedImage } from '../images/library.ts';
import { deleteUnusedEntry, type Lookup } from '../lookups/lookup.ts';
import { variationTypeLookup } from '../lookups/variation-types.ts';
import { loadValueUsers } from '../stored/users.ts';

async function deleteValue(write: Write, id: number, label: string): Promise<Change | null> {
  const { queries } = write;
  const deleted = await queries
    .deleteFrom('variationValue')
    .where('id', '=', id)
    .returning('typeId')
    .executeTakeFirst();
  if (!deleted) return null;
  await refreshColumns(queries, variationTypeLookup, [deleted.typeId]);
  await removeTranslations(queries, 'variationValue', [id]);
  await relink(write, 'variationValue', new Map([[id, null]]));
  return {
    entity: 'variationValue',
    rules: catalogueRules,
    entityId: id,
    label,
    before: { name: label },
    after: null,
  };
}

/** Removes what an import or an upsert added beside products, unless it is in use or has been edited. Returns the images' files. */
export async function removeAdded(
  write: Write,
  changeSetId: number,
  lookups: readonly Lookup[],
): Promise<string[]> {
  const { queries } = write;
  const added = await queries
    .selectFrom('changeRecord')
    .select(['entity', 'entityId', 'label'])
    .where('changeSetId', '=', changeSetId)
    .where('productId', 'is', null)
    .orderBy('id')
    .execute();
  const changes: (Change | null)[] = [];
  const fileNames: string[] = [];
  const valueUsers = await loadValueUsers(
    queries,
    added.flatMap(({ entity, entityId }) => (entity === 'variationValue' ? Number(entityId) : [])),
  );
  for (const { entity, entityId, label } of added.toReversed()) {
    const id = Number(entityId);
    const lookup = lookups.find(({ table }) => table === entity);
    try {
      if (entity === 'image') {
        const { change, fileName } = await deleteUnusedImage(queries, id);
        changes.push(change);
        fileNames.push(fileName);
      } else if (!lookup) changes.push(valueUsers.has(id) ? null : await deleteValue(write, id, label));
      else if (
        await queries
          .selectFrom(lookup.table)
          .select('id')
          .where('id', '=', id)
          .where('version', '=', 1)
          .executeTakeFirst()
      )
        changes.push(await deleteUnusedEntry(write, lookup, id));
    } catch (error) {
      // It is in use, or gone already.
      if (!(error instanceof ApiError)) throw error;
    }
  }
  await recordChanges(
    queries,
    write.author,
    changes.filter((change) => change !== null),
  );
  return fileNames;
}
