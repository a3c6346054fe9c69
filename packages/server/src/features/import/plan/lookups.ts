import { firstFree, valueCodeOf } from '@varia/core/catalogue/codes.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import type { Queries } from '../../../db/dialect.ts';
import type { IdSource } from '../../../db/ids.ts';
import type { Lookup, Tables } from '../../../db/tables.ts';
import { describeCurrency } from '../../lookups/iso-currencies.ts';
import { newLookup } from '../../lookups/store.ts';

/** In an order in which they can be inserted. */
export const lookupTables = ['currency', 'category', 'material', 'variationType', 'variationValue'] as const;
export type NewLookups = { [Table in (typeof lookupTables)[number]]: Tables[Table][] };

function finder<Row extends Lookup>(
  stored: Row[],
  added: Row[],
  scopeOf: (row: Row) => number | null = () => null,
) {
  const rows = new Map(stored.map((row) => [`${scopeOf(row)} ${row.nameKey}`, row]));
  return (scope: number | null, name: string, create: () => Row): Row => {
    const key = `${scope} ${nameKey(name)}`;
    let row = rows.get(key);
    if (!row) {
      rows.set(key, (row = create()));
      added.push(row);
    }
    return row;
  };
}

/** Finds lookup entries by name, and plans those that are missing. */
export async function planLookups(queries: Queries, ids: IdSource) {
  const added: NewLookups = {
    currency: [],
    category: [],
    material: [],
    variationType: [],
    variationValue: [],
  };
  const currencies = await queries.selectFrom('currency').select('code').execute();
  const values = await queries.selectFrom('variationValue').selectAll().orderBy('position').execute();
  const findCategory = finder(
    await queries.selectFrom('category').selectAll().execute(),
    added.category,
    (row) => row.parentId,
  );
  const findMaterial = finder(await queries.selectFrom('material').selectAll().execute(), added.material);
  const findType = finder(
    await queries.selectFrom('variationType').selectAll().execute(),
    added.variationType,
  );
  const findValue = finder(values, added.variationValue, (row) => row.typeId);

  const valueCodes = new Set(values.map(({ typeId, code }) => `${typeId} ${code}`));
  const lastPositions = new Map(
    [...groupBy(values, ({ typeId }) => typeId)].map(([typeId, ofType]) => [
      typeId,
      ofType.at(-1)?.position ?? 0,
    ]),
  );

  return {
    added,

    currency(code: string): void {
      if ([...currencies, ...added.currency].some((known) => known.code === code)) return;
      const { name, digits } = describeCurrency(code);
      added.currency.push({
        ...newLookup(ids.next('currency'), name, code),
        code,
        digits,
        isBase: 0,
        rate: null,
        rateDate: null,
      });
    },

    category(path: readonly string[]): number[] {
      let parentId: number | null = null;
      for (const name of path) {
        const scope: number | null = parentId;
        parentId = findCategory(scope, name, () => ({
          ...newLookup(ids.next('category'), name),
          parentId: scope,
        })).id;
      }
      return parentId === null ? [] : [parentId];
    },

    material: (name: string) => findMaterial(null, name, () => newLookup(ids.next('material'), name)).id,

    type: (name: string) => findType(null, name, () => newLookup(ids.next('variationType'), name)).id,

    value(typeId: number, name: string, given?: { code: string; swatch: string | null }) {
      return findValue(typeId, name, () => {
        const wanted = given?.code ?? valueCodeOf(name);
        const { code } = firstFree(wanted, (candidate) => valueCodes.has(`${typeId} ${candidate}`));
        const position = (lastPositions.get(typeId) ?? 0) + 1;
        valueCodes.add(`${typeId} ${code}`);
        lastPositions.set(typeId, position);
        return {
          ...newLookup(ids.next('variationValue'), name),
          typeId,
          code,
          swatch: given?.swatch ?? null,
          position,
        };
      });
    },
  };
}

export type LookupPlanner = Awaited<ReturnType<typeof planLookups>>;
